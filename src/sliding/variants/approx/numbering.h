// Making an ordinary board of a variant without walls, so that any answer to it wins the variant.
#ifndef SLIDING_VARIANTS_APPROX_NUMBERING_H
#define SLIDING_VARIANTS_APPROX_NUMBERING_H

#include "sliding/variants/route.h"

// An ordinary puzzle with a variant's shape and metric. One of the variant's blanks is its blank,
// and the others are tiles to it.
typedef struct {
    uint16_t board[PZ_MAX_CELLS], goal[PZ_MAX_CELLS];
    pz_tile_puzzle puzzle;
} numbering;

// `source` has, for each cell, the cell whose tile or blank is to end there. Says whether the
// puzzle can be solved.
bool numbering_begin(numbering *ordinary, const variant_model *model, const uint16_t *source,
                     int blank);

// A solvable numbering of the route's board in which the tiles have little way to go; the route may
// get one more move first. The board must be solvable.
void choose_numbering(numbering *ordinary, route *path, pz_budget *budget);

// Carries the route on by the ordinary puzzle's moves.
void follow_moves(route *path, const numbering *ordinary, const pz_moves *moves);

#endif
