// The rules of the game, in one place: which strokes may be drawn, what they do, and what wins.
// Validation, the solver's check of its own answers and the tests all use these.
#ifndef SAMEWORLD_RULES_H
#define SAMEWORLD_RULES_H

#include "sameworld/level.h"

// A game in progress.
typedef struct {
    int8_t color[PZ_MAX_CELLS];
    bool covered[PZ_MAX_CELLS]; // by any stroke so far: a covered bomb is spent
    unsigned used_starts;       // a bit for each of the level's `starts`
} position;

typedef enum {
    STROKE_LEGAL,
    STROKE_NO_START,
    STROKE_START_USED,
    STROKE_BLOCKED, // by a hole or a locked cell
    STROKE_JUMPS,
    STROKE_CROSSES_ITSELF,
} stroke_fault;

// The position before any stroke, those of `drawn` included.
void rules_begin(const compiled_level *level, position *now);

// Whether a stroke of one cell or more may come next. If not, `*step` is the cell at fault.
stroke_fault rules_check(const compiled_level *level, const position *now, const cell_id *cells,
                         int length, int *step);

// Draws a legal stroke.
void rules_draw(const compiled_level *level, position *now, const cell_id *cells, int length);

// The position after the first `count` of these strokes, which must be legal.
void rules_play(const compiled_level *level, const drawing *strokes, int count, position *now);

// The colour the board is won in, or 0. A win in the colour that the level rules out is none.
int rules_won(const compiled_level *level, const position *now);

// The colour a whole answer wins in, or 0 if it does not, or breaks any rule of the level.
int rules_replay(const compiled_level *level, const drawing *strokes);

#endif
