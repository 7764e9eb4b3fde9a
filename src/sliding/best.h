// The best answer so far and the proven bound, which the exact search and the improver share.
// For one thread at a time. Begin with `best_begin(&budget->lease)`.
#ifndef SLIDING_BEST_H
#define SLIDING_BEST_H

#include <puzzled/memory.h>

typedef struct {
    pz_lease *lease; // holds `moves`
    char *moves;     // letters, for the puzzle as the caller gave it
    int length;      // -1 until there is an answer
    int lower_bound; // proven: no answer is shorter
} best_answer;

static inline best_answer best_begin(pz_lease *lease) {
    return (best_answer){.lease = lease, .length = -1};
}

// Copies moves that win, if they are the first or are shorter than the best; says whether it did.
// Only the first answer takes memory, so a shorter one is never lost. `moves` may point into
// `best->moves`.
bool best_offer_moves(best_answer *best, const char *moves, int length);

// Records a proof that no answer is shorter than `bound`.
static inline void best_raise_bound(best_answer *best, int bound) {
    if (bound > best->lower_bound) best->lower_bound = bound;
}

static inline bool best_is_proven(const best_answer *best) {
    return best->length == best->lower_bound;
}

#endif
