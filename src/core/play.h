// What checking and grading say of a player's moves or strokes, in either puzzle.
#ifndef CORE_PLAY_H
#define CORE_PLAY_H

#include <puzzled/common.h>

typedef struct {
    pz_play_status status;
    int length;       // moves, or cells over all strokes, that were sent
    int step;         // the first of them that breaks a rule, from 0; otherwise -1
    char reason[256]; // which rule, in a player's words
} play_verdict;

typedef struct {
    pz_verdict par; // of the puzzle before any move
    // After each legal move or cell, the fewest still needed, PZ_NO_WIN or PZ_UNPROVEN. Held by the
    // budget's lease; NULL if that had no room.
    const int *remaining;
    int count;
    int64_t nodes;
} play_grade;

#endif
