// Solves a level, and says what was found. If `drawn` cannot win, finds how much of it can.
#include "core/budget.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/schedule.h"

#include <stdio.h>

// ---- When there is no answer ----

static void explain(const compiled_level *level, pz_verdict *verdict) {
    *verdict = (pz_verdict){.status = PZ_UNSOLVABLE, .length = -1, .reason_code = "exhausted"};
    if (obstacles_explain(level, verdict)) return;
    snprintf(verdict->reason, sizeof verdict->reason, "%s",
             level->drawn.count ? "No way of going on from the strokes drawn wins."
                                : "No way of drawing the strokes wins.");
}

// Makes the level's `drawn` the first `cells` cells of `drawn`, and lets its last stroke grow.
static void undo_to(compiled_level *level, const drawing *drawn, int cells) {
    drawing_copy(&level->drawn, drawn);
    while (level->drawn.count && drawn->begin[level->drawn.count - 1] >= cells)
        level->drawn.count--;
    level->drawn.begin[level->drawn.count] = cells;
    level->growing = cells > 0;
}

// If some cells of `drawn` lead to a win then so do fewer, so the most is found by halving. Each
// try may take half the time left. If the level cannot be won at all, the verdict then says why.
static int find_keep(compiled_level *level, best_answer *best, pz_budget *budget,
                     pz_verdict *verdict) {
    drawing drawn;
    drawing_copy(&drawn, &level->drawn);
    int wins = -1, fails = drawing_length(&drawn) + !level->growing;
    while (fails - wins > 1 && !budget_spent(budget)) {
        int cells = (wins + fails) / 2;
        undo_to(level, &drawn, cells);
        best_begin(best, level);
        int64_t half = budget->deadline ? budget_time_left(budget) / 2 + 1 : 0;
        schedule_run(best, budget, (stop_rule){.at_any_answer = true, .served = half});
        *(best->length == NO_ANSWER ? &fails : &wins) = cells;
        if (cells == 0 && best->lower_bound == NO_ANSWER) explain(level, verdict);
    }
    return wins > 0 ? wins : 0;
}

// ---- When there is one ----

// False if there is no memory for the paths.
static bool write_paths(const best_answer *best, pz_lease *lease, sameworld_answer *answer) {
    pz_cell *cells = pz_lease_take(lease, (best->length + 1) * sizeof *cells);
    if (!cells) return false;
    const drawing *strokes = &best->strokes;
    for (int i = 0; i < best->length; i++)
        cells[i] = level_place(best->level, strokes->cells[i]);
    for (int i = 0; i < strokes->count; i++)
        answer->strokes.paths[i] = (pz_cells){cells + strokes->begin[i], stroke_length(strokes, i)};
    answer->strokes.path_count = strokes->count;
    answer->strokes.color = best->color;
    return true;
}

void sameworld_solve(const pz_level *level, pz_budget *budget, const observer *watcher,
                     sameworld_answer *answer) {
    compiled_level compiled;
    best_answer best;
    level_compile(&compiled, level);
    best_begin(&best, &compiled);
    schedule_outcome outcome = schedule_run(&best, budget, (stop_rule){0});
    (void)watcher;

    *answer = (sameworld_answer){.verdict.length = -1, .nodes = outcome.work, .keep = -1};
    pz_verdict *verdict = &answer->verdict;
    if (best.lower_bound == NO_ANSWER) {
        explain(&compiled, verdict);
        if (level->drawn_count) answer->keep = find_keep(&compiled, &best, budget, verdict);
        return;
    }
    verdict->lower_bound = best.lower_bound;
    if (best.length != NO_ANSWER && write_paths(&best, &budget->lease, answer)) {
        verdict->status = PZ_SOLVED;
        verdict->length = best.length;
        return;
    }
    verdict->status = PZ_TIMEOUT;
    verdict->limit = best.length == NO_ANSWER ? outcome.limit : PZ_LIMIT_MEMORY;
}
