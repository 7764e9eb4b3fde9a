// The improver: finds some answer where a proof is out of reach, and keeps shortening it. It takes
// every kind of level, and can be run in slices. It proves nothing.
#ifndef SAMEWORLD_APPROX_IMPROVE_H
#define SAMEWORLD_APPROX_IMPROVE_H

#include "sameworld/best.h"

typedef struct improver improver;

// NULL if there is no memory: it takes about 150 KB, and up to 1 MB more on the largest boards.
improver *improve_begin(const compiled_level *level, pz_lease *lease);

// Carries on until `best` is settled, the budget is spent, or `work` more units are used (a unit
// is about 30 ns; INT64_MAX for no limit), offering what it finds to `best`, and going on
// from any shorter answer that others have put there. What it finds on its own does not depend on
// how the work is sliced. Returns false if there is nothing for it to try.
bool improve_run(improver *self, best_answer *best, pz_budget *budget, int64_t work);

// Tells it that no answer in this colour is shorter than `bound`, so that it favours the other.
void improve_advise(improver *self, int color, int bound);

// NULL is ignored.
void improve_end(improver *self, pz_lease *lease);

#endif
