// Iterative-deepening depth-first search (IDDFS): draws strokes cell by cell, as a player would,
// for ever greater lengths.
//
// It prunes far less than branch and bound, but takes any level and needs no memory but the stack.
#ifndef SAMEWORLD_EXACT_IDDFS_H
#define SAMEWORLD_EXACT_IDDFS_H

#include "core/meter.h"
#include "sameworld/answer_set.h"
#include "sameworld/best.h"

// Works until `best` is settled, the budget is spent, or the meter reads `until`. A length that it
// had not finished is begun again by the next call.
void iddfs_search(best_answer *best, meter *work, int64_t until);

// Adds every answer of the set's length, which is the shortest. False if it stopped for one of the
// reasons above, or the set is closed, or the length is beyond its stack.
bool iddfs_enumerate(answer_set *set, meter *work, int64_t until);

#endif
