// The one place where a sliding puzzle's lower bound changes.
#include "sliding/exact/bound.h"

#include <assert.h>

void best_raise_bound(best_answer *best, int bound) {
    assert(best->length < 0 || bound <= best->length);
    if (bound <= best->lower_bound) return;
    best->lower_bound = bound;
    best_report(best);
}
