// Best-first branch and bound over cases: it always works on the case with the lowest bound, so
// that bound holds for the level. A case is bounded by its flow table, then split by its next
// decision or, if it is complete, given to the frontier search.
#ifndef SAMEWORLD_EXACT_BRANCH_BOUND_H
#define SAMEWORLD_EXACT_BRANCH_BOUND_H

#include "core/meter.h"
#include "sameworld/answer_set.h"
#include "sameworld/best.h"

typedef struct branch_bound branch_bound;

// Whether branch and bound can take the level: some stroke is left, the board is narrow enough, and
// its special cells are not too many.
bool branch_bound_suits(const compiled_level *level);

// For a level that suits. It will take at most about `memory` bytes. NULL if there is no room.
branch_bound *branch_bound_create(best_answer *best, meter *work, size_t memory);
void branch_bound_destroy(branch_bound *self);

// From now on it puts every answer shorter than `best` in the set, and offers none to `best`, which
// is settled when all are listed. It must not have been run.
void branch_bound_collect(branch_bound *self, answer_set *set);

// Works until `best` is settled, the budget is spent, or the meter reads about `until`. False if it
// needs more memory to go on, or its set is closed, and must not be run again.
bool branch_bound_run(branch_bound *self, int64_t until);

// Whether it has had to make do with a smaller flow table, which makes a proof less likely.
bool branch_bound_weakened(const branch_bound *self);
// Whether the lease ever refused it memory.
bool branch_bound_starved(const branch_bound *self);

#endif
