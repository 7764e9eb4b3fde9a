// Solves a level: runs the searches and words their outcome.
#include "exact.h"

#include <stdio.h>

// False if there is no memory for the paths.
static bool write_paths(const best_answer *best, pz_lease *lease, pz_sameworld_answer *answer) {
    pz_cell *cells = pz_lease_take(lease, (best->length + 1) * sizeof *cells);
    if (!cells) return false;
    const drawing *strokes = &best->strokes;
    for (int i = 0; i < best->length; i++)
        cells[i] = model_place(best->level, strokes->cells[i]);
    for (int i = 0; i < strokes->count; i++)
        answer->paths[i] = (pz_cells){cells + strokes->begin[i], stroke_length(strokes, i)};
    answer->path_count = strokes->count;
    answer->color = best->color;
    return true;
}

void pz_sameworld_solve(const pz_sameworld_level *level, pz_budget *budget,
                        pz_sameworld_answer *answer) {
    model compiled;
    best_answer best;
    model_build(&compiled, level);
    best_begin(&best, &compiled);
    pz_limit limit = exact_search(&best, budget, INT64_MAX);

    *answer = (pz_sameworld_answer){.verdict = {.length = -1}, .keep = -1};
    pz_verdict *verdict = &answer->verdict;
    if (best.lower_bound == NO_ANSWER) {
        verdict->status = PZ_UNSOLVABLE;
        verdict->reason_code = "exhausted";
        snprintf(verdict->reason, sizeof verdict->reason, "No way of drawing the strokes wins.");
        return;
    }
    verdict->lower_bound = best.lower_bound;
    if (best.length != NO_ANSWER && write_paths(&best, &budget->lease, answer)) {
        verdict->status = PZ_SOLVED;
        verdict->length = best.length;
        return;
    }
    verdict->status = PZ_TIMEOUT;
    verdict->limit = best.length == NO_ANSWER ? limit : PZ_LIMIT_MEMORY;
}
