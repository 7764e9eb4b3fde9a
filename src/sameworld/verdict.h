// Saying what a search found.
#ifndef SAMEWORLD_VERDICT_H
#define SAMEWORLD_VERDICT_H

#include "sameworld/best.h"

// The verdict on what `best` holds. `limit` is why the search stopped, should it have no result.
pz_verdict verdict_of(const best_answer *best, pz_limit limit);

// Brings the answer's verdict and strokes up to date with `best`. Without the memory for the
// strokes it keeps the longer ones that it has, or is a timeout.
void verdict_write(const best_answer *best, pz_limit limit, pz_lease *lease,
                   sameworld_answer *answer);

#endif
