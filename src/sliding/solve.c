// Which method a board gets.
#include "sliding/schedule.h"
#include "sliding/solver.h"

#include <string.h>

static void solve_small(const sliding_solver *solver, const pz_tile_puzzle *puzzle,
                        best_answer *best) {
    frame board;
    frame_puzzle(puzzle, &board);
    char moves[SMALL_LONGEST];
    best_raise_bound(best, small_solve(solver->small, &board, moves));
    best_offer_moves(best, moves, best->lower_bound);
}

static void solve_by_search(sliding_solver *solver, const pz_tile_puzzle *puzzle, best_answer *best,
                            pz_budget *budget) {
    prover proof;
    prover_begin(&proof, &solver->shelf, puzzle, best, budget);
    schedule_search(&proof, puzzle);
    prover_end(&proof);
}

static bool is_small(const pz_tile_puzzle *puzzle) {
    return puzzle->rows * puzzle->cols <= SMALL_CELLS;
}

bool sliding_is_instant(const pz_tile_puzzle *puzzle) {
    return is_small(puzzle) || !sliding_solvable(puzzle);
}

void sliding_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                   const observer *watcher, sliding_answer *answer) {
    *answer = (sliding_answer){.verdict = {.status = PZ_UNSOLVABLE, .length = -1}};
    if (!sliding_solvable(puzzle)) {
        answer->verdict.reason_code = "parity";
        strcpy(answer->verdict.reason,
               "No sliding can reach the goal: half of all arrangements cannot, and this is one. "
               "Lift out any two tiles and swap them, and it can be solved.");
        return;
    }
    best_answer best = best_begin(&budget->lease);
    if (puzzle->known.letters) best_offer_moves(&best, puzzle->known.letters, puzzle->known.length);
    if (is_small(puzzle))
        solve_small(solver, puzzle, &best);
    else
        solve_by_search(solver, puzzle, &best, budget);
    answer->moves.letters = best.moves;
    answer->moves.length = best.moves ? best.length : 0;
    answer->verdict.status = best.moves ? PZ_SOLVED : PZ_TIMEOUT;
    answer->verdict.limit = best.moves        ? PZ_LIMIT_NONE
                            : budget->stopped ? budget->stopped
                                              : PZ_LIMIT_MEMORY;
    answer->verdict.length = best.length;
    answer->verdict.lower_bound = best.lower_bound;
}
