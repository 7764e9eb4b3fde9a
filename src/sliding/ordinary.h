// Boards with a full set of tiles, one blank, no walls and a whole goal, in either metric.
#ifndef SLIDING_ORDINARY_H
#define SLIDING_ORDINARY_H

#include "sliding/sliding.h"

#define PARITY_REASON                                                                              \
    "No sliding can reach the goal: half of all arrangements cannot, and this is one. Lift out "   \
    "any two tiles and swap them, and it can be solved."

// As sliding_solve, but it lists no `answers`.
void ordinary_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                    const observer *watcher, sliding_answer *answer);

#endif
