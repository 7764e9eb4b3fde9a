// Follows the solver's trail, and keeps each stroke's covered cells and possible steps as a word of
// bits for each row, over which a flood fill takes well under a microsecond.
#include "sameworld/sat/theory.h"

#include <string.h>

typedef uint32_t cell_rows[PZ_MAX_SIDE];

// A stroke's layers of bits: the cells that it may yet leave to each side, then these.
enum { MAY_BEGIN = DIRECTIONS, COVERED, LAYERS, NO_LAYER = LAYERS };

// What it means that a literal becomes true: a bit changes, or there is one more visit, or both.
typedef struct {
    uint8_t stroke, row, col;
    uint8_t layer : 3;
    uint8_t visit : 1;
} meaning;

typedef struct {
    literal truth;
    int trail_index;
} event;

struct theory {
    const encoding *formula;
    const best_answer *best;
    meter *work;

    cell_rows layers[PZ_MAX_STARTS][LAYERS + 1];
    unsigned unchecked; // a bit for each stroke that may have lost a connection
    int length;         // of the finished strokes and the visits so far

    int literal_count, event_count;
    meaning *meanings; // by literal
    event *events;     // the trail's literals that have a meaning
    literal *lemma;
    int lemma_size;
};

// ---- Following the trail ----

static void toggle(theory *self, meaning change) {
    self->layers[change.stroke][change.layer][change.row] ^= UINT32_C(1) << change.col;
}

static void follow(theory *self, cdcl_trail trail) {
    while (self->event_count &&
           self->events[self->event_count - 1].trail_index >= trail.unchanged) {
        meaning undone = self->meanings[self->events[--self->event_count].truth];
        toggle(self, undone);
        self->length -= undone.visit;
    }
    for (int i = trail.unchanged; i < trail.count; i++) {
        if (trail.literals[i] >= (literal)self->literal_count) continue;
        meaning change = self->meanings[trail.literals[i]];
        if (change.layer == NO_LAYER && !change.visit) continue;
        self->events[self->event_count++] = (event){trail.literals[i], i};
        toggle(self, change);
        self->length += change.visit;
        if (change.layer != NO_LAYER) self->unchecked |= 1U << change.stroke;
    }
    self->work->used += (trail.count - trail.unchanged) / 8;
}

// ---- Length ----

// Not all of the first visits can be made, that come to the best answer's length.
static void explain_length(theory *self) {
    int allowed = self->best->length - encoding_finished_length(self->formula);
    for (const event *next = self->events; self->lemma_size < allowed; next++)
        if (self->meanings[next->truth].visit)
            self->lemma[self->lemma_size++] = negated(next->truth);
}

// ---- Connectivity ----

// Spreads cells along their row. To the right, the carry of an addition runs through the open
// steps.
static uint32_t spread(uint32_t cells, uint32_t open_left, uint32_t open_right) {
    cells |= ((cells & open_right) + open_right) ^ open_right;
    for (int distance = 1; distance < PZ_MAX_SIDE && cells & open_left; distance *= 2) {
        cells |= (cells & open_left) >> distance;
        open_left &= open_left << distance;
    }
    return cells;
}

// Floods from where the stroke may begin, until it has reached every covered cell or all it can.
// Returns whether any covered cell is left out.
static bool flood(theory *self, int stroke, cell_rows reached) {
    cell_rows *layers = self->layers[stroke];
    int rows = self->formula->level->rows, visited = 0;
    uint32_t pending = 0, lacking = 0; // rows with cells to spread, and with covered cells to reach
    for (int row = 0; row < rows; row++) {
        reached[row] = layers[MAY_BEGIN][row];
        pending |= (uint32_t)(reached[row] != 0) << row;
        lacking |= (uint32_t)(layers[COVERED][row] != 0) << row;
    }
    for (; pending && lacking; visited++) {
        int row = __builtin_ctz(pending);
        uint32_t bit = UINT32_C(1) << row;
        uint32_t cells = reached[row] = spread(reached[row], layers[LEFT][row], layers[RIGHT][row]);
        pending ^= bit;
        if (!(layers[COVERED][row] & ~cells)) lacking &= ~bit;
        for (int side = UP; side <= DOWN; side++) {
            int next = side == UP ? row - 1 : row + 1;
            uint32_t leaving = cells & layers[side][row];
            if (!leaving || !(leaving & ~reached[next])) continue;
            reached[next] |= leaving;
            pending |= UINT32_C(1) << next;
        }
    }
    self->work->used += 1 + visited / 3;
    return lacking;
}

// The covered cell that was not reached and has been covered the longest.
static int first_stranded(const theory *self, int stroke, const cell_rows reached) {
    for (const event *next = self->events;; next++) {
        meaning its = self->meanings[next->truth];
        if (its.stroke == stroke && its.layer == COVERED && !(reached[its.row] >> its.col & 1))
            return its.row * self->formula->level->cols + its.col;
    }
}

static bool is_false(const theory *self, literal of) {
    return cdcl_holds(self->formula->solver, negated(of));
}

// Takes the cells from which the stranded one can still be reached. The stroke must begin among
// them or step in, or else leave that cell uncovered.
static void explain_cut(theory *self, const stroke_literals *stroke, int stranded) {
    enum { OUTSIDE, INSIDE, NAMED };
    const compiled_level *level = self->formula->level;
    uint8_t place[PZ_MAX_CELLS];
    cell_id inside[PZ_MAX_CELLS];
    memset(place, OUTSIDE, level->cell_count);
    int count = 0;
    place[inside[count++] = stranded] = INSIDE;
    for (int i = 0; i < count; i++)
        for (int side = 0; side < DIRECTIONS; side++) {
            int from = level->next[inside[i]][side];
            if (!is_false(self, step_into(level, stroke, inside[i], side)) && place[from] != INSIDE)
                place[inside[count++] = from] = INSIDE;
        }

    self->lemma[self->lemma_size++] = negated(stroke->covers[stranded]);
    for (int start = 0; start < level->start_count; start++)
        if (place[level->starts[start]] == INSIDE && stroke->begins[start] != LITERAL_FALSE)
            self->lemma[self->lemma_size++] = stroke->begins[start];
    for (int i = 0; i < count; i++)
        for (int side = 0; side < DIRECTIONS; side++) {
            int from = level->next[inside[i]][side];
            literal way_in = step_into(level, stroke, inside[i], side);
            if (way_in == LITERAL_FALSE || place[from] != OUTSIDE) continue;
            if (is_false(self, stroke->covers[from])) { // which stands for all its steps
                way_in = stroke->covers[from];
                place[from] = NAMED;
            }
            self->lemma[self->lemma_size++] = way_in;
        }
    self->work->used += count;
}

static bool is_cut_off(theory *self) {
    for (; self->unchecked; self->unchecked &= self->unchecked - 1) {
        int stroke = __builtin_ctz(self->unchecked);
        cell_rows reached;
        if (!flood(self, stroke, reached)) continue;
        explain_cut(self, &self->formula->strokes[stroke], first_stranded(self, stroke, reached));
        return true;
    }
    return false;
}

static const literal *check(void *context, cdcl_trail trail, int *count) {
    theory *self = context;
    follow(self, trail);
    self->lemma_size = 0;
    if (!is_cut_off(self)) {
        if (self->length < self->best->length) return NULL;
        explain_length(self);
    }
    *count = self->lemma_size;
    return self->lemma;
}

// ---- Setting up ----

// Makes a bit follow a literal: that of COVERED is set while it is true, any other until it is
// false.
static void mirror(theory *self, literal of, int stroke, int layer, int cell) {
    if (of == LITERAL_FALSE) return;
    pz_cell place = level_place(self->formula->level, cell);
    meaning change = {.stroke = stroke, .row = place.row, .col = place.col, .layer = layer};
    self->meanings[layer == COVERED ? of : negated(of)] = change;
    if (layer != COVERED) toggle(self, change);
}

static void give_meanings(theory *self) {
    const encoding *formula = self->formula;
    const compiled_level *level = formula->level;
    for (int i = 0; i < self->literal_count; i++)
        self->meanings[i] = (meaning){.layer = NO_LAYER};
    for (int i = 0; i < formula->stroke_count; i++) {
        const stroke_literals *stroke = &formula->strokes[i];
        for (int start = 0; start < level->start_count; start++)
            mirror(self, stroke->begins[start], i, MAY_BEGIN, level->starts[start]);
        for (int cell = 0; cell < level->cell_count; cell++) {
            mirror(self, stroke->covers[cell], i, COVERED, cell);
            for (int side = 0; side < DIRECTIONS; side++)
                mirror(self, stroke->steps[cell][side], i, side, cell);
        }
    }
    for (int cell = 0; cell < level->cell_count; cell++)
        for (int n = 0; n < formula->stroke_count && level_walkable(level, cell); n++)
            self->meanings[formula->visits[cell][n]].visit = true;
}

theory *theory_attach(const encoding *formula, const best_answer *best, meter *work) {
    size_t variables = cdcl_variable_count(formula->solver);
    size_t each = sizeof(event) + sizeof(literal) + 2 * sizeof(meaning);
    theory *self = pz_lease_take(&work->budget->lease, sizeof *self + variables * each);
    if (!self) return NULL;
    *self = (theory){
        .formula = formula,
        .best = best,
        .work = work,
        .length = encoding_finished_length(formula),
        .literal_count = 2 * variables,
        .events = (event *)(self + 1),
    };
    self->lemma = (literal *)(self->events + variables);
    self->meanings = (meaning *)(self->lemma + variables);
    give_meanings(self);
    cdcl_set_theory(formula->solver, check, self);
    return self;
}
