// The exact search: finds a shortest answer, or proves that there is none. It gives most of its
// work to the planner where that can take the level, and the rest to the trace.
//
// Work is counted in units of some tens of nanoseconds, so that it is the same on every machine.
#ifndef SAMEWORLD_EXACT_EXACT_H
#define SAMEWORLD_EXACT_EXACT_H

#include "sameworld/exact/branch_bound.h"

// A search that is run in turns. It must not be moved once begun.
typedef struct {
    best_answer *best;
    meter work;
    planner *planner;   // NULL if the level does not suit it, or it has run out of memory
    bool starved;       // the lease has refused it memory
    int64_t trace_turn; // the work that the trace must have saved up before its next attempt
    int64_t trace_saved;
} exact;

// The search will offer what it finds to `best` and raise the bound there. It takes at most about
// `memory` bytes, and goes on more slowly if it gets less.
void exact_begin(exact *search, best_answer *best, pz_budget *budget, size_t memory);
// Carries on for about `work` units, or until `best` is settled or the budget is spent. Returns the
// work it used, which can be some way off.
int64_t exact_run(exact *search, int64_t work);
void exact_end(exact *search);

// Whether the search is in the shape in which it usually ends in a proof.
bool exact_promising(const exact *search);

// All three in one: searches until `best` is settled, the budget is spent, or about `work` units
// are used (INT64_MAX for no limit). Returns PZ_LIMIT_NONE if neither the budget nor its memory got
// in the way, and then the outcome depends on `best` and `work` alone.
pz_limit exact_search(best_answer *best, pz_budget *budget, int64_t work);

#endif
