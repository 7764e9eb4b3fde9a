// Recording what has been proven of a variant. Only code that a proof rests on may include this.
#ifndef SLIDING_VARIANTS_EXACT_VERDICT_H
#define SLIDING_VARIANTS_EXACT_VERDICT_H

#include "sliding/variants/route.h"

// Records a finished proof that no answer is shorter than `bound`.
void variant_raise_bound(variant_best *best, int bound);

// Records that a finished search has met no win.
void variant_declare_exhausted(variant_best *best);

// Looks, with no search, for a reason why the board cannot be won, and records it. Wherever no two
// blanks can reach each other, and on any board without walls, finding none proves that it can.
void variant_seek_obstacle(variant_best *best);

#endif
