// The exact search: finds a shortest answer, or proves that there is none. It gives most of its
// work to branch and bound where that can take the level, and the rest to IDDFS.
//
// Work is counted in units of some tens of nanoseconds, so that it is the same on every machine.
#ifndef SAMEWORLD_EXACT_EXACT_H
#define SAMEWORLD_EXACT_EXACT_H

#include "sameworld/exact/branch_bound.h"

// A search that is run in slices. It must not be moved once begun.
typedef struct {
    best_answer *best;
    meter work;
    branch_bound *tree;  // NULL if the level does not suit it, or it has run out of memory
    bool starved;        // it has been short of memory
    int64_t iddfs_slice; // the work that IDDFS must have saved up before its next attempt
    int64_t iddfs_saved;
} exact_engines;

// The search will offer what it finds to `best` and raise the bound there. It takes at most about
// `memory` bytes, and goes on more slowly if it gets less.
void exact_begin(exact_engines *search, best_answer *best, pz_budget *budget, size_t memory);
// Carries on for about `work` units, or until `best` is settled or the budget is spent. Returns the
// work it used, which can be some way off.
int64_t exact_run(exact_engines *search, int64_t work);
void exact_end(exact_engines *search);

// Whether the search is in the shape in which it usually ends in a proof.
bool exact_promising(const exact_engines *search);

#endif
