// Iterative deepening over strokes.
//
// A cell is steady if no beam, bomb, swap or link can touch it, so that only covering it flips it.
// Each steady cell of the wrong colour therefore costs one more cell, and the last stroke can never
// enter one of the right colour. The rules themselves draw each finished stroke and judge the win.
#include "sameworld/exact/iddfs.h"

#include "sameworld/prove.h"
#include "sameworld/rules.h"

#include <assert.h>
#include <string.h>

enum { MAX_DEPTH = PZ_MAX_CELLS }; // cells beyond `drawn`, for the stack's sake

// The stroke being drawn.
typedef struct {
    position before;
    bool own[PZ_MAX_CELLS];
    unsigned later_starts; // those open to the strokes after it
} stroke_state;

typedef struct {
    const compiled_level *level;
    best_answer *best;     // takes the first answer,
    answer_set *collected; // or this takes them all
    meter *work;
    int64_t until;
    bool halted, order_matters;
    int color;
    int length, next_length; // the length sought, and the least beyond it that was cut off
    bool steady[PZ_MAX_CELLS];
    drawing strokes;
    stroke_state states[PZ_MAX_STARTS + 1];
} iddfs;

static void find_steady_cells(iddfs *self) {
    const compiled_level *level = self->level;
    uint32_t beam_rows = 0, beam_cols = 0;
    for (int cell = 0; cell < level->cell_count; cell++) {
        self->order_matters |= level->kind[cell] == CELL_SWAP;
        if (level->kind[cell] != CELL_BEAM) continue;
        beam_rows |= UINT32_C(1) << level_place(level, cell).row;
        beam_cols |= UINT32_C(1) << level_place(level, cell).col;
    }
    for (int cell = 0; cell < level->cell_count; cell++) {
        pz_cell place = level_place(level, cell);
        bool touched = level->partner[cell] != NO_CELL ||
                       (beam_rows >> place.row | beam_cols >> place.col) & 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = level->next[cell][direction];
            touched |= next != NO_CELL && level->kind[next] == CELL_BOMB;
        }
        self->steady[cell] = !touched;
    }
}

// How covering a cell changes the number of wrong steady cells.
static int change(const iddfs *self, const position *now, int cell) {
    if (!self->steady[cell]) return 0;
    return now->color[cell] == level_wanted(self->level, cell, self->color) ? 1 : -1;
}

// More than NO_ANSWER if a locked cell is wrong.
static int count_wrong(const iddfs *self, const position *now) {
    int wrong = 0;
    for (int cell = 0; cell < self->level->cell_count; cell++) {
        if (now->color[cell] != -level_wanted(self->level, cell, self->color)) continue;
        wrong += level_walkable(self->level, cell) ? self->steady[cell] : 2 * NO_ANSWER;
    }
    return wrong;
}

static bool within_length(iddfs *self, int cells_to_come) {
    int length = drawing_length(&self->strokes) + cells_to_come;
    if (length > self->length && length < self->next_length) self->next_length = length;
    return length <= self->length;
}

static bool charge(iddfs *self, int units) {
    self->halted = self->halted || !meter_add(self->work, units) || self->work->used >= self->until;
    return !self->halted;
}

static void extend(iddfs *self, int wrong);

static void step_onto(iddfs *self, int cell, int wrong) {
    stroke_state *now = &self->states[self->strokes.count - 1];
    int difference = change(self, &now->before, cell);
    bool is_last = self->strokes.count == self->level->strokes || !now->later_starts;
    if ((is_last && difference > 0) || !within_length(self, 1 + wrong + difference)) return;
    drawing_add(&self->strokes, cell);
    now->own[cell] = true;
    extend(self, wrong + difference);
    now->own[cell] = false;
    self->strokes.begin[self->strokes.count]--;
}

static void take_answer(iddfs *self) {
    if (self->level->game && self->strokes.count < self->level->strokes) return;
    if (self->collected) answer_set_add(self->collected, &self->strokes);
    self->halted |=
        self->collected ? self->collected->closed : best_offer(self->best, &self->strokes);
}

// With every stroke so far finished: stop there, or begin another on one of `starts`. Unless their
// order matters, strokes are drawn in the order of their starts.
static void begin_stroke(iddfs *self, unsigned starts, int wrong) {
    const compiled_level *level = self->level;
    stroke_state *next = &self->states[self->strokes.count];
    if (!wrong && rules_won(level, &next->before)) take_answer(self);
    if (self->strokes.count == level->strokes) return;
    for (int start = 0; start < level->start_count && !self->halted; start++) {
        if (!(starts >> start & 1)) continue;
        next->later_starts = starts & (self->order_matters ? ~(1U << start) : ~1U << start);
        drawing_open(&self->strokes);
        step_onto(self, level->starts[start], wrong);
        self->strokes.count--;
    }
}

static void finish_stroke(iddfs *self, int wrong) {
    int stroke = self->strokes.count - 1, length = stroke_length(&self->strokes, stroke);
    stroke_state *now = &self->states[stroke];
    bool is_last = self->strokes.count == self->level->strokes || !now->later_starts;
    if ((is_last && wrong) || (self->level->game && length < 2)) return;
    if (!charge(self, 2 + (length + self->level->cell_count / 8) / 8)) return;
    now[1].before = now->before;
    rules_draw(self->level, &now[1].before, stroke_cells(&self->strokes, stroke), length);
    begin_stroke(self, now->later_starts, wrong);
}

static void extend(iddfs *self, int wrong) {
    const stroke_state *now = &self->states[self->strokes.count - 1];
    const cell_id *next =
        self->level->next[self->strokes.cells[drawing_length(&self->strokes) - 1]];
    for (int direction = 0; direction < DIRECTIONS && charge(self, direction == 0); direction++)
        if (next[direction] != NO_CELL && !now->own[next[direction]])
            step_onto(self, next[direction], wrong);
    finish_stroke(self, wrong);
}

// Draws the finished strokes of `drawn`, and goes on with the growing one.
static void resume_drawn(iddfs *self) {
    const compiled_level *level = self->level;
    drawing_copy(&self->strokes, &level->drawn);
    int finished = self->strokes.count - level->growing;
    for (int stroke = finished; stroke < level->strokes; stroke++)
        memset(self->states[stroke].own, 0, level->cell_count);
    stroke_state *now = &self->states[finished];
    rules_play(level, &level->drawn, finished, &now->before);
    now->later_starts = ((1U << level->start_count) - 1) & ~now->before.used_starts;
    if (!level->growing) return;
    const cell_id *prefix = stroke_cells(&self->strokes, finished);
    now->later_starts &= ~(1U << level_start_index(level, prefix[0]));
    for (int step = 0; step < stroke_length(&self->strokes, finished); step++)
        now->own[prefix[step]] = true;
}

static void try_color(iddfs *self, int color) {
    const compiled_level *level = self->level;
    if (level->goal_color == -color || !charge(self, level->cell_count / 8)) return;
    self->color = color;
    resume_drawn(self);
    int finished = self->strokes.count - level->growing;
    const stroke_state *now = &self->states[finished];
    int wrong = count_wrong(self, &now->before);
    for (int at = self->strokes.begin[finished]; at < drawing_length(&self->strokes); at++)
        wrong += change(self, &now->before, self->strokes.cells[at]);
    if (!within_length(self, wrong)) return;
    if (level->growing)
        extend(self, wrong);
    else
        begin_stroke(self, now->later_starts, wrong);
}

void iddfs_search(best_answer *best, meter *work, int64_t until) {
    iddfs self = {.level = best->level, .best = best, .work = work, .until = until};
    find_steady_cells(&self);
    while (!best_settled(best) &&
           best->lower_bound - drawing_length(&self.level->drawn) <= MAX_DEPTH) {
        self.length = best->lower_bound;
        self.next_length = NO_ANSWER;
        try_color(&self, PZ_WHITE);
        try_color(&self, PZ_BLACK);
        if (self.halted) return;
        assert(self.next_length > self.length);
        best_prove(best, self.next_length);
    }
}

bool iddfs_enumerate(answer_set *set, meter *work, int64_t until) {
    if (set->closed || set->length - drawing_length(&set->level->drawn) > MAX_DEPTH) return false;
    iddfs self = {
        .level = set->level, .collected = set, .work = work, .until = until, .length = set->length};
    find_steady_cells(&self);
    try_color(&self, PZ_WHITE);
    try_color(&self, PZ_BLACK);
    return !self.halted;
}
