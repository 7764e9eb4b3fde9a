// Listing a level's shortest answers.
#ifndef SAMEWORLD_EXACT_ENUMERATE_H
#define SAMEWORLD_EXACT_ENUMERATE_H

#include "sameworld/answer_set.h"

#include <puzzled/budget.h>

// Adds answers to a set whose length is proven shortest, until it is closed or the budget is spent.
// Returns whether the set is proven to hold them all. Adds its work to `nodes`.
bool enumerate_answers(answer_set *set, pz_budget *budget, int64_t *nodes);

#endif
