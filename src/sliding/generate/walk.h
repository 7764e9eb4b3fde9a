// Finding a random board that is an exact number of moves from the goal.
#ifndef SLIDING_GENERATE_WALK_H
#define SLIDING_GENERATE_WALK_H

#include "core/random.h"
#include "sliding/sliding.h"

enum { WALK_LONGEST = 200 };

// Turns `board`, a copy of the recipe's goal, into one whose shortest answer has the recipe's
// length, which must be one that validation accepts. The board depends only on the recipe and
// `random`. Returns what stopped the search, if anything did. `answer` receives
// that many letters, which win.
pz_limit walk_to_length(sliding_solver *solver, const pz_tile_recipe *recipe, rng *random,
                        pz_budget *budget, uint16_t *board, char *answer);

#endif
