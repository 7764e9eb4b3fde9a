// Which solver a puzzle gets.
#include "sliding/ordinary.h"
#include "sliding/rules.h"
#include "sliding/schedule.h"
#include "sliding/variants/variants.h"

bool sliding_is_instant(const pz_tile_puzzle *puzzle) {
    if (!has_full_set(puzzle)) return false;
    bool plain = puzzle->metric == PZ_METRIC_SINGLE && !puzzle->answers;
    return (plain && schedule_is_instant(puzzle)) || !sliding_solvable(puzzle);
}

void sliding_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                   const observer *watcher, sliding_answer *answer) {
    if (has_full_set(puzzle) && (!puzzle->answers || !sliding_solvable(puzzle)))
        ordinary_solve(solver, puzzle, budget, watcher, answer);
    else
        variants_solve(solver, puzzle, budget, watcher, answer);
    if (puzzle->answers && answer->verdict.status == PZ_UNSOLVABLE) answer->complete = true;
}
