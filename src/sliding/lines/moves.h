// A whole-line move in one byte. A best_answer holds these in place of letters when whole lines
// slide, so that its length counts what the caller counts.
#ifndef SLIDING_LINES_MOVES_H
#define SLIDING_LINES_MOVES_H

#include "sliding/rules.h"

static inline char line_move(int direction, int tiles) {
    return (char)(tiles * MOVE_COUNT + direction);
}

static inline int line_move_direction(char move) {
    return move % MOVE_COUNT;
}

static inline int line_move_tiles(char move) {
    return move / MOVE_COUNT;
}

// Joins neighbours along one axis, in place, and drops those that cancel. Returns the new length.
int line_moves_merge(char *moves, int length);

// Turns the letters of single moves into merged line moves, in place. Returns the new length.
int line_moves_from_letters(char *moves, int length);

#endif
