// A scribble is a level in the making: a connected board and strokes drawn on it at random. The
// board is coloured so that those strokes win, so the level is solvable whatever they are.
#ifndef SAMEWORLD_GENERATE_PLANT_H
#define SAMEWORLD_GENERATE_PLANT_H

#include "core/random.h"
#include "sameworld/level.h"

typedef struct {
    int length;
    cell_id cells[PZ_MAX_CELLS];
} trail;

typedef struct {
    rng random;
    int color; // that the strokes win in
    int count;
    trail strokes[PZ_MAX_STARTS];
    uint8_t visits[PZ_MAX_CELLS];

    // The level, for callers and for the solver.
    int8_t board[PZ_MAX_CELLS];
    pz_cell starts[PZ_MAX_STARTS];
    pz_level source;
    compiled_level level;
} scribble;

// Begins again, with up to `holes` holes and `count` strokes of about `length` cells in all. The
// board must keep two cells for each stroke. Only `page->random` need be set.
void scribble_begin(scribble *page, int rows, int cols, int holes, int count, int length);
// Redraws part of a stroke at random.
void scribble_vary(scribble *page, int stroke);
// Puts back a stroke as it was before it was varied.
void scribble_restore(scribble *page, int stroke, const trail *before);
// Colours the board, and brings `source` and `level` up to date.
void scribble_paint(scribble *page);
void scribble_answer(const scribble *page, drawing *strokes);

#endif
