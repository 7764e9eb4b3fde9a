// Solving a board of any size by beam searches, cutting it into windows if it is large.
#ifndef SLIDING_APPROX_DECOMPOSE_H
#define SLIDING_APPROX_DECOMPOSE_H

#include "sliding/approx/partial.h"

typedef struct {
    int bound;      // only an answer shorter than this is wanted
    uint64_t seed;  // for its random choices
    int64_t finish; // it plans to end at this time; if that has passed, it is as quick as it can be
    const _Atomic int64_t
        *give_up; // it stops searching at this time, which another thread may change
} decompose_limits;

// Tries to finish a partial answer within the bound, and says whether it did. The partial answer
// must be of a solvable puzzle, cropped, and have no moves yet. If the bound is loose, whatever a
// stopped search leaves undone is done by construction.
bool decompose_solve(partial_answer *partial, const decompose_limits *limits, pz_budget *budget);

#endif
