// Raising the lower bound. Only code that a proof rests on may include this.
#ifndef SLIDING_EXACT_BOUND_H
#define SLIDING_EXACT_BOUND_H

#include "sliding/best.h"

// Records a finished proof that no answer is shorter than `bound`.
void best_raise_bound(best_answer *best, int bound);

#endif
