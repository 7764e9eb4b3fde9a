// The one place where a level's lower bound rises.
#include "sameworld/prove.h"

void best_prove(best_answer *best, int bound) {
    if (bound > best->length) bound = best->length;
    if (bound <= best->lower_bound) return;
    best->lower_bound = bound;
    if (best->watcher && best->length != NO_ANSWER) best->watcher->improved(best->watcher->context);
}
