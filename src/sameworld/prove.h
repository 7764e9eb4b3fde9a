// Raising the proven lower bound. Only a finished argument may, so nothing under approx/ includes
// this header.
#ifndef SAMEWORLD_PROVE_H
#define SAMEWORLD_PROVE_H

#include "sameworld/best.h"

// Records a proof that no answer shorter than the best so far is shorter than `bound`. NO_ANSWER
// therefore says that the best is shortest or, without one, that the level is unsolvable.
void best_prove(best_answer *best, int bound);

#endif
