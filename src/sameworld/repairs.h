// Mending an unsolvable level by changing the colour of one cell.
#ifndef SAMEWORLD_REPAIRS_H
#define SAMEWORLD_REPAIRS_H

#include "sameworld/level.h"

// Lists up to `wanted` repairs in the answer, each with a proven length, and sets `complete`. The
// level is changed meanwhile, and put back.
void repairs_find(compiled_level *level, int wanted, pz_budget *budget, sameworld_answer *answer);

#endif
