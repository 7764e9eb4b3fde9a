// Tiles alike, partial goals, walls, several blanks and whole lines, in any mix; and lists of
// answers. See docs/sliding-variants.md.
#ifndef SLIDING_VARIANTS_VARIANTS_H
#define SLIDING_VARIANTS_VARIANTS_H

#include "sliding/sliding.h"

// As sliding_solve, for any puzzle.
void variants_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                    const observer *watcher, sliding_answer *answer);

#endif
