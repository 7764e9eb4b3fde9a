// The planner: always works on the plan with the lowest bound, so that bound holds for the level.
// A plan is rated by its traffic table, then split by its next decision or, if it is complete,
// swept.
#ifndef SAMEWORLD_EXACT_BRANCH_BOUND_H
#define SAMEWORLD_EXACT_BRANCH_BOUND_H

#include "core/meter.h"
#include "sameworld/best.h"

typedef struct planner planner;

// Whether the planner can take the level: some stroke is left, the board is narrow enough, and its
// special cells are not too many.
bool planner_suits(const compiled_level *level);

// For a level that suits. It will take at most about `memory` bytes. NULL if there is no room.
planner *planner_create(best_answer *best, meter *work, size_t memory);
void planner_destroy(planner *self);

// Works until `best` is settled, the budget is spent, or the meter reads about `until`. False if it
// needs more memory to go on, and must not be run again.
bool planner_run(planner *self, int64_t until);

// Whether it has had to make do with a smaller traffic table, which makes a proof less likely.
bool planner_weakened(const planner *self);
// Whether the lease ever refused it memory.
bool planner_starved(const planner *self);

#endif
