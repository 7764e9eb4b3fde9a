// Tries every drawing, shortest first.
#include "exact.h"

#include "budget.h"

typedef struct {
    best_answer *best;
    pz_budget *budget;
    int64_t work;
    int length;
    bool reached, stopped;
    drawing strokes;
} search;

static bool has(const cell_id *cells, int count, int cell) {
    for (int i = 0; i < count; i++)
        if (cells[i] == cell) return true;
    return false;
}

static void extend(search *s, bool growing) {
    const model *level = s->best->level;
    drawing *strokes = &s->strokes;
    s->stopped = s->stopped || --s->work < 0 || budget_spent(s->budget);
    if (s->stopped || best_settled(s->best)) return;
    if (drawing_length(strokes) == s->length) {
        s->reached = true;
        best_offer(s->best, strokes);
        return;
    }
    for (int direction = 0; growing && direction < DIRECTIONS; direction++) {
        int last = strokes->count - 1;
        int cell = level->next[strokes->cells[drawing_length(strokes) - 1]][direction];
        if (cell == NO_CELL || has(stroke_cells(strokes, last), stroke_length(strokes, last), cell))
            continue;
        drawing_add(strokes, cell);
        extend(s, true);
        strokes->begin[strokes->count]--;
    }
    for (int start = 0; start < level->start_count && strokes->count < level->strokes; start++) {
        bool used = false;
        for (int stroke = 0; stroke < strokes->count; stroke++)
            used |= stroke_cells(strokes, stroke)[0] == level->starts[start];
        if (used) continue;
        drawing_open(strokes);
        drawing_add(strokes, level->starts[start]);
        extend(s, true);
        strokes->count--;
    }
}

pz_limit exact_search(best_answer *best, pz_budget *budget, int64_t work) {
    search s = {.best = best, .budget = budget, .work = work};
    drawing_copy(&s.strokes, &best->level->drawn);
    while (!best_settled(best)) {
        s.length = best->lower_bound;
        s.reached = false;
        extend(&s, best->level->growing);
        if (s.stopped) return budget->stopped;
        best_prove(best, s.reached ? s.length + 1 : NO_ANSWER);
    }
    return PZ_LIMIT_NONE;
}
