// Ordinary boards on which one move slides a whole line: see docs/sliding-lines.md.
#ifndef SLIDING_LINES_LINES_H
#define SLIDING_LINES_LINES_H

#include "sliding/sliding.h"

// As sliding_solve, for a solvable board with a full set of tiles, one blank and PZ_METRIC_MULTI.
// It does not list `answers`.
void lines_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                 const observer *watcher, sliding_answer *answer);

#endif
