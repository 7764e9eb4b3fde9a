// Which method a board gets.
#include "schedule.h"
#include "solver.h"

#include <string.h>

static void solve_small(const pz_sliding *solver, const pz_sliding_puzzle *puzzle,
                        best_answer *best) {
    frame board;
    frame_puzzle(puzzle, &board);
    char moves[SMALL_LONGEST];
    best_raise_bound(best, small_solve(solver->small, &board, moves));
    best_offer_moves(best, moves, best->lower_bound);
}

static void solve_by_search(pz_sliding *solver, const pz_sliding_puzzle *puzzle, best_answer *best,
                            pz_budget *budget) {
    prover proof;
    prover_begin(&proof, &solver->shelf, puzzle, best, budget);
    schedule_search(&proof, puzzle);
    prover_end(&proof);
}

static bool is_small(const pz_sliding_puzzle *puzzle) {
    return puzzle->rows * puzzle->cols <= SMALL_CELLS;
}

bool pz_sliding_is_instant(const pz_sliding_puzzle *puzzle) {
    return is_small(puzzle) || !pz_sliding_solvable(puzzle);
}

void pz_sliding_solve(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget,
                      pz_sliding_answer *answer) {
    *answer = (pz_sliding_answer){.verdict = {.status = PZ_UNSOLVABLE, .length = -1}};
    if (!pz_sliding_solvable(puzzle)) {
        answer->verdict.reason_code = "parity";
        strcpy(answer->verdict.reason,
               "No sliding can reach the goal: half of all arrangements cannot, and this is one. "
               "Lift out any two tiles and swap them, and it can be solved.");
        return;
    }
    best_answer best = best_begin(&budget->lease);
    if (puzzle->known) best_offer_moves(&best, puzzle->known, (int)puzzle->known_length);
    if (is_small(puzzle))
        solve_small(solver, puzzle, &best);
    else
        solve_by_search(solver, puzzle, &best, budget);
    answer->moves = best.moves;
    answer->verdict.status = best.moves ? PZ_SOLVED : PZ_TIMEOUT;
    answer->verdict.limit = best.moves        ? PZ_LIMIT_NONE
                            : budget->stopped ? budget->stopped
                                              : PZ_LIMIT_MEMORY;
    answer->verdict.length = best.length;
    answer->verdict.lower_bound = best.lower_bound;
}
