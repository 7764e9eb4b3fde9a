// The exact search: finds a shortest answer, or proves that there is none.
#ifndef SAMEWORLD_EXACT_H
#define SAMEWORLD_EXACT_H

#include "best.h"

// Searches until `best` is settled, the budget is spent, memory runs out, or `work` units are used
// (a unit is some tens of nanoseconds; INT64_MAX for no limit). It offers what it finds to `best`
// and raises the bound there, and gives back all its memory. Unless the budget or memory stopped
// it, the outcome depends on `best` and `work` alone.
//
// Returns what stopped it: PZ_LIMIT_NONE if `best` is settled or the work is used.
pz_limit exact_search(best_answer *best, pz_budget *budget, int64_t work);

#endif
