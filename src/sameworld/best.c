// Keeps the shortest answer that has passed a replay, and the highest bound.
#include "sameworld/best.h"

#include "sameworld/rules.h"

void best_begin(best_answer *best, const model *level) {
    best->level = level;
    best->length = NO_ANSWER;
    best->lower_bound = drawing_length(&level->drawn);
    best->color = 0;
    drawing_clear(&best->strokes);
}

bool best_offer(best_answer *best, const drawing *strokes) {
    if (drawing_length(strokes) >= best->length) return false;
    int color = rules_replay(best->level, strokes);
    if (!color) return false;
    drawing_copy(&best->strokes, strokes);
    best->length = drawing_length(strokes);
    best->color = color;
    return true;
}

void best_prove(best_answer *best, int bound) {
    if (bound > best->length) bound = best->length;
    if (bound > best->lower_bound) best->lower_bound = bound;
}
