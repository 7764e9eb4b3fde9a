// The SAT finder: gets a first answer where special cells defeat the annealing, and shortens the
// best answer, whoever found it. It takes every level, and is run in slices.
#ifndef SAMEWORLD_SAT_FINDER_H
#define SAMEWORLD_SAT_FINDER_H

#include "core/meter.h"
#include "sameworld/best.h"

typedef struct sat_finder sat_finder;

// These are as the prover's are. The finder raises a bound only when it runs out of answers.
sat_finder *finder_create(best_answer *best, meter *work, size_t memory);
void finder_destroy(sat_finder *self);
bool finder_run(sat_finder *self, int bounds[2], int64_t until);

#endif
