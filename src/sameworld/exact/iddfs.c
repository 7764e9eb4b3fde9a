// Iterative deepening over strokes.
//
// A cell is steady if no beam, bomb, swap or link can touch it, so that only covering it flips it.
// Each steady cell of the wrong colour therefore costs one more cell, and the last stroke can never
// enter one of the right colour. The rules themselves draw each finished stroke and judge the win.
#include "sameworld/exact/iddfs.h"

#include "sameworld/prove.h"
#include "sameworld/rules.h"

#include <string.h>

enum { MAX_DEPTH = PZ_MAX_CELLS }; // cells beyond `drawn`, for the stack's sake

// The stroke being drawn.
typedef struct {
    position before;
    bool own[PZ_MAX_CELLS];
    unsigned later_starts; // those open to the strokes after it
} pen;

typedef struct {
    const compiled_level *level;
    best_answer *best;
    meter *work;
    int64_t until;
    bool halted, order_matters;
    int color;
    int length, next_length; // the length sought, and the least beyond it that was cut off
    bool steady[PZ_MAX_CELLS];
    drawing strokes;
    pen pens[PZ_MAX_STARTS + 1];
} tracer;

static void find_steady_cells(tracer *t) {
    const compiled_level *level = t->level;
    uint32_t beam_rows = 0, beam_cols = 0;
    for (int cell = 0; cell < level->cell_count; cell++) {
        t->order_matters |= level->kind[cell] == CELL_SWAP;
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
        t->steady[cell] = !touched;
    }
}

// How covering a cell changes the number of wrong steady cells.
static int change(const tracer *t, const position *now, int cell) {
    if (!t->steady[cell]) return 0;
    return now->color[cell] == level_wanted(t->level, cell, t->color) ? 1 : -1;
}

// More than NO_ANSWER if a locked cell is wrong.
static int count_wrong(const tracer *t, const position *now) {
    int wrong = 0;
    for (int cell = 0; cell < t->level->cell_count; cell++) {
        if (now->color[cell] != -level_wanted(t->level, cell, t->color)) continue;
        wrong += level_walkable(t->level, cell) ? t->steady[cell] : 2 * NO_ANSWER;
    }
    return wrong;
}

static bool within_length(tracer *t, int cells_to_come) {
    int length = drawing_length(&t->strokes) + cells_to_come;
    if (length > t->length && length < t->next_length) t->next_length = length;
    return length <= t->length;
}

static bool charge(tracer *t, int units) {
    t->halted = t->halted || !meter_add(t->work, units) || t->work->used >= t->until;
    return !t->halted;
}

static void go_on(tracer *t, int wrong);

static void step_onto(tracer *t, int cell, int wrong) {
    pen *now = &t->pens[t->strokes.count - 1];
    int difference = change(t, &now->before, cell);
    bool is_last = t->strokes.count == t->level->strokes || !now->later_starts;
    if ((is_last && difference > 0) || !within_length(t, 1 + wrong + difference)) return;
    drawing_add(&t->strokes, cell);
    now->own[cell] = true;
    go_on(t, wrong + difference);
    now->own[cell] = false;
    t->strokes.begin[t->strokes.count]--;
}

// With every stroke so far finished: stop there, or begin another on one of `starts`. Unless their
// order matters, strokes are drawn in the order of their starts.
static void begin_stroke(tracer *t, unsigned starts, int wrong) {
    const compiled_level *level = t->level;
    pen *next = &t->pens[t->strokes.count];
    if (!wrong && rules_won(level, &next->before) && best_offer(t->best, &t->strokes))
        t->halted = true;
    if (t->strokes.count == level->strokes) return;
    for (int start = 0; start < level->start_count && !t->halted; start++) {
        if (!(starts >> start & 1)) continue;
        next->later_starts = starts & (t->order_matters ? ~(1U << start) : ~1U << start);
        drawing_open(&t->strokes);
        step_onto(t, level->starts[start], wrong);
        t->strokes.count--;
    }
}

static void finish_stroke(tracer *t, int wrong) {
    int stroke = t->strokes.count - 1, length = stroke_length(&t->strokes, stroke);
    pen *now = &t->pens[stroke];
    bool is_last = t->strokes.count == t->level->strokes || !now->later_starts;
    if ((is_last && wrong) || (t->level->game && length < 2)) return;
    if (!charge(t, 2 + (length + t->level->cell_count / 8) / 8)) return;
    now[1].before = now->before;
    rules_draw(t->level, &now[1].before, stroke_cells(&t->strokes, stroke), length);
    begin_stroke(t, now->later_starts, wrong);
}

static void go_on(tracer *t, int wrong) {
    const pen *now = &t->pens[t->strokes.count - 1];
    const cell_id *next = t->level->next[t->strokes.cells[drawing_length(&t->strokes) - 1]];
    for (int direction = 0; direction < DIRECTIONS && charge(t, direction == 0); direction++)
        if (next[direction] != NO_CELL && !now->own[next[direction]])
            step_onto(t, next[direction], wrong);
    finish_stroke(t, wrong);
}

// Draws the finished strokes of `drawn`, and leaves the pen on the growing one.
static void take_up_drawn(tracer *t) {
    const compiled_level *level = t->level;
    drawing_copy(&t->strokes, &level->drawn);
    int finished = t->strokes.count - level->growing;
    for (int stroke = finished; stroke < level->strokes; stroke++)
        memset(t->pens[stroke].own, 0, level->cell_count);
    pen *now = &t->pens[finished];
    rules_play(level, &level->drawn, finished, &now->before);
    now->later_starts = ((1U << level->start_count) - 1) & ~now->before.used_starts;
    if (!level->growing) return;
    const cell_id *stub = stroke_cells(&t->strokes, finished);
    now->later_starts &= ~(1U << level_start_index(level, stub[0]));
    for (int step = 0; step < stroke_length(&t->strokes, finished); step++)
        now->own[stub[step]] = true;
}

static void try_color(tracer *t, int color) {
    const compiled_level *level = t->level;
    if (level->goal_color == -color || !charge(t, level->cell_count / 8)) return;
    t->color = color;
    take_up_drawn(t);
    int finished = t->strokes.count - level->growing;
    const pen *now = &t->pens[finished];
    int wrong = count_wrong(t, &now->before);
    for (int at = t->strokes.begin[finished]; at < drawing_length(&t->strokes); at++)
        wrong += change(t, &now->before, t->strokes.cells[at]);
    if (!within_length(t, wrong)) return;
    if (level->growing)
        go_on(t, wrong);
    else
        begin_stroke(t, now->later_starts, wrong);
}

void trace_search(best_answer *best, meter *work, int64_t until) {
    tracer t = {.level = best->level, .best = best, .work = work, .until = until};
    find_steady_cells(&t);
    while (!best_settled(best) &&
           best->lower_bound - drawing_length(&t.level->drawn) <= MAX_DEPTH) {
        t.length = best->lower_bound;
        t.next_length = NO_ANSWER;
        try_color(&t, PZ_WHITE);
        try_color(&t, PZ_BLACK);
        if (t.halted) return;
        best_prove(best, t.next_length);
    }
}
