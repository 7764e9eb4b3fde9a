// A planting is a level in the making: a connected board and strokes drawn on it at random. The
// board is coloured so that those strokes win, so the level is solvable whatever they are.
#ifndef SAMEWORLD_GENERATE_PLANT_H
#define SAMEWORLD_GENERATE_PLANT_H

#include "core/random.h"
#include "sameworld/level.h"

typedef struct {
    int length;
    cell_id cells[PZ_MAX_CELLS];
} planted_stroke;

typedef struct {
    rng random;
    int color; // that the strokes win in
    int count;
    planted_stroke strokes[PZ_MAX_STARTS];
    uint8_t visits[PZ_MAX_CELLS];

    // The level, for callers and for the solver.
    int8_t board[PZ_MAX_CELLS];
    pz_cell starts[PZ_MAX_STARTS];
    pz_level source;
    compiled_level level;
} planting;

// Begins again, with up to `holes` holes and `count` strokes of about `length` cells in all. The
// board must keep two cells for each stroke. Only `plant->random` need be set.
void planting_begin(planting *plant, int rows, int cols, int holes, int count, int length);
// Redraws part of a stroke at random.
void planting_vary(planting *plant, int stroke);
// Puts back a stroke as it was before it was varied.
void planting_restore(planting *plant, int stroke, const planted_stroke *before);
// Colours the board, and brings `source` and `level` up to date.
void planting_paint(planting *plant);
void planting_answer(const planting *plant, drawing *strokes);

#endif
