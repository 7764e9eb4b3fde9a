// One search to one bound, shared between its own thread and whichever workers are idle.
//
// All unfinished work is in piles that belong to the search. A worker claims a pile, and puts it
// back as it is when it is withdrawn, so leaving costs nothing and loses nothing. No helper ever
// waits, and between calls there are none.
#ifndef SLIDING_EXACT_PARALLEL_H
#define SLIDING_EXACT_PARALLEL_H

#include "sliding/exact/ida_pdb.h"
#include "sliding/exact/outcome.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_PILES = 64 };

typedef struct {
    pile *piles[MOST_PILES];
    int count;
} pile_list;

typedef struct {
    const terrain *ground;
    pz_lease *lease;
    int piles;            // taken from the lease
    atomic_bool recalled; // helpers must put their piles back and return

    pthread_mutex_t lock; // guards the rest
    pile_list empty, waiting;
    bool helped; // a helper has come at least once
    bool has_found;
    node found;
} crew;

// False if there is no room for one pile; there is then nothing to end.
bool crew_begin(crew *team, pz_lease *lease);
void crew_end(crew *team);

// Drops any unfinished work and sets out from `root`.
void crew_start(crew *team, const terrain *ground, node root);
// Pauses at the time `until`, or when the budget is spent. The goal's node is left in `found`.
search_outcome crew_search(crew *team, pz_budget *budget, int64_t until);

// Nodes expanded since crew_begin.
int64_t crew_expanded(const crew *team);

#endif
