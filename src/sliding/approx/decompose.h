// One try at a short answer, by beam searches fitted into a given time.
#ifndef SLIDING_APPROX_DECOMPOSE_H
#define SLIDING_APPROX_DECOMPOSE_H

#include "sliding/approx/partial.h"

typedef struct {
    int bound;      // only an answer shorter than this is wanted
    uint64_t salt;  // for its random choices
    int64_t finish; // it plans to end at this time; if that has passed, it is as quick as it can be
    const _Atomic int64_t
        *give_up; // it stops searching at this time, which another thread may change
} attempt_terms;

// Tries to finish a draft within the bound, and says whether it did. The draft must be of a
// solvable puzzle, cropped, and have no moves yet. If the bound is loose, whatever a stopped search
// leaves undone is done by construction.
bool attempt_finish(draft *work, const attempt_terms *terms, pz_budget *budget);

#endif
