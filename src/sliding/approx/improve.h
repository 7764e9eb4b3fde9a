// Shortening an answer, on a board of any size. It proves nothing.
#ifndef SLIDING_APPROX_IMPROVE_H
#define SLIDING_APPROX_IMPROVE_H

#include "sliding/best.h"
#include "sliding/sliding.h"

// Looks for shorter answers than `best`, which must hold one, until the time `until` on the clock
// of pz_now. It plans its search to end then, so one long call does better than several short ones.
// It returns sooner if the budget says stop, if the answer meets its lower bound, or if it has no
// memory to search in.
void improve_answer(const pz_tile_puzzle *puzzle, best_answer *best, int64_t until,
                    pz_budget *budget);

#endif
