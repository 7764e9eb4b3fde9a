// The SAT prover: raises the lower bound until it meets an answer, or shows that there is none. It
// takes every level, whatever its size and its special cells, and is run in slices.
#ifndef SAMEWORLD_SAT_PROVER_H
#define SAMEWORLD_SAT_PROVER_H

#include "core/meter.h"
#include "sameworld/answer_set.h"
#include "sameworld/best.h"

typedef struct sat_prover sat_prover;

// It will offer what it finds to `best`, and takes at most about `memory` bytes. NULL if there is
// no room.
sat_prover *prover_create(best_answer *best, meter *work, size_t memory);
// NULL is ignored.
void prover_destroy(sat_prover *self);

// From now on it puts every answer shorter than `best` in the set, and offers none to `best`. The
// set's length must be the shortest, and one less than `best`'s.
void prover_collect(sat_prover *self, answer_set *set);

// Works until both bounds have reached the best answer's length, or the meter reads about `until`.
// `bounds` are for ending in black and in white, in the sense of best_prove, and it raises them.
// False if the budget is spent or it needs more memory, or its set is closed, and it must not be
// run again.
bool prover_run(sat_prover *self, int bounds[2], int64_t until);

#endif
