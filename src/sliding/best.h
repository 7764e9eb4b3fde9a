// The best answer so far and the proven bound, which the exact search and the improver share.
// For one thread at a time. Begin with `best_begin(&budget->lease)`.
#ifndef SLIDING_BEST_H
#define SLIDING_BEST_H

#include "core/observer.h"

#include <puzzled/memory.h>

typedef struct {
    pz_lease *lease;         // holds `moves`
    char *moves;             // letters, for the puzzle as the caller gave it
    int length;              // -1 until there is an answer
    int lower_bound;         // proven: no answer is shorter. Only exact/bound.h changes it
    int64_t nodes;           // boards expanded; every search adds its own
    const observer *watcher; // told of each improvement once there is an answer; may be NULL
} best_answer;

static inline best_answer best_begin(pz_lease *lease) {
    return (best_answer){.lease = lease, .length = -1};
}

// Copies moves that win, if they are the first or are shorter than the best; says whether it did.
// Only the first answer takes memory, so a shorter one is never lost. `moves` may point into
// `best->moves`.
bool best_offer_moves(best_answer *best, const char *moves, int length);

// Calls the watcher, if there is one and an answer to show it.
void best_report(const best_answer *best);

static inline bool best_is_proven(const best_answer *best) {
    return best->length == best->lower_bound;
}

#endif
