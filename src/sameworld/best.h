// What is known about a level so far: the shortest answer found, and a proven bound below it.
// The exact search and the improver share one, and nothing enters it without being replayed.
#ifndef SAMEWORLD_BEST_H
#define SAMEWORLD_BEST_H

#include "sameworld/level.h"

// Longer than any answer. As a lower bound, it says that the level is unsolvable.
enum { NO_ANSWER = PZ_MAX_STARTS * PZ_MAX_CELLS + 1 };

typedef struct {
    const model *level;
    int length;      // of `strokes`, or NO_ANSWER
    int lower_bound; // proven: no answer is shorter
    int color;
    drawing strokes; // the level's `drawn` included
} best_answer;

void best_begin(best_answer *best, const model *level);

// Keeps `strokes` if they win and are shorter than the best so far, and says whether it did.
bool best_offer(best_answer *best, const drawing *strokes);

// Records a proof that no answer is shorter than `bound`.
void best_prove(best_answer *best, int bound);

// Whether nothing is left to find: the answer is proven shortest, or there is proven to be none.
static inline bool best_settled(const best_answer *best) {
    return best->lower_bound >= best->length;
}

#endif
