// Which methods an ordinary board gets, and how its time is divided between proving and improving.
#ifndef SLIDING_SCHEDULE_H
#define SLIDING_SCHEDULE_H

#include "sliding/best.h"
#include "sliding/sliding.h"

// Whether solving is a walk down a finished table.
bool schedule_is_instant(const pz_tile_puzzle *puzzle);

// Works on a solvable board until `best` is proven or the budget is spent, or all but. Whatever the
// budget, there is an answer afterwards, unless there was no room for one. `best` may already hold
// an answer, or a bound of the answers' parity.
void schedule_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, best_answer *best,
                    pz_budget *budget);

// IDA* alone, from the bound that `best` has. Returns when `best` is proven, when its bound is past
// `most`, when the budget is spent, or when the board is too deep to search.
void schedule_prove_within(sliding_solver *solver, const pz_tile_puzzle *puzzle, int most,
                           best_answer *best, pz_budget *budget);

// Calls `found` once with each answer of `length` letters to a solvable board that has no shorter
// one, until it returns false. Adds to `nodes`. True if every answer was shown, even if none was.
bool schedule_list(sliding_solver *solver, const pz_tile_puzzle *puzzle, int length,
                   bool (*found)(void *context, const char *letters), void *context, int64_t *nodes,
                   pz_budget *budget);

#endif
