// How a search's time is divided between proving and improving.
#ifndef SLIDING_SCHEDULE_H
#define SLIDING_SCHEDULE_H

#include "sliding/exact/ida.h"

// Works until the prover's best answer is proven or its budget is spent, or all but. Whatever the
// budget, there is an answer afterwards, unless there was no room for one.
void schedule_search(prover *proof, const pz_tile_puzzle *puzzle);

#endif
