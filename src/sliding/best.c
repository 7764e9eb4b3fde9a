// Keeping the best answer so far.
#include "sliding/best.h"

#include <string.h>

bool best_offer_moves(best_answer *best, const char *moves, int length) {
    if (best->length >= 0 && length >= best->length) return false;
    if (!best->moves) best->moves = pz_lease_take(best->lease, (size_t)length + 1);
    if (!best->moves) return false;
    if (length) memmove(best->moves, moves, length);
    best->moves[length] = '\0';
    best->length = length;
    best_report(best);
    return true;
}

void best_report(const best_answer *best) {
    if (best->watcher && best->moves) best->watcher->improved(best->watcher->context);
}
