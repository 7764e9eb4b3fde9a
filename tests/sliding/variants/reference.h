// Random variants, and a plain breadth-first search to compare the solver with. It shares no code
// with the solver.
#ifndef TESTS_SLIDING_VARIANTS_REFERENCE_H
#define TESTS_SLIDING_VARIANTS_REFERENCE_H

#include "core/random.h"
#include "sliding/sliding.h"

typedef struct {
    int rows, cols;
    pz_metric metric;
    uint16_t board[PZ_MAX_CELLS], goal[PZ_MAX_CELLS];
} variant;

static inline pz_tile_puzzle variant_puzzle(const variant *any) {
    return (pz_tile_puzzle){.rows = any->rows,
                            .cols = any->cols,
                            .board = any->board,
                            .goal = any->goal,
                            .metric = any->metric};
}

// Rows parted by '/', a character a cell: a digit or a lower-case letter for a tile, '#' or '?'.
variant drawn_variant(const char *board, const char *goal, pz_metric metric);

typedef struct {
    int rows, cols, walls, blanks;
    int kinds;     // of tile; 0 for no two alike
    int any_cells; // in the goal
    pz_metric metric;
} variant_mix;

// The board is the goal shuffled, and so may be unsolvable.
variant shuffled_variant(variant_mix mix, rng *random);
// The board is the goal after that many random moves.
variant scrambled_variant(variant_mix mix, int moves, rng *random);

// Any mix on up to 20 cells, with at most `most_boards` arrangements. Half are scrambled.
variant small_variant(int most_boards, rng *random);

typedef struct {
    int length;  // -1 if there is no answer
    int answers; // of that length, counted up to a million
} reference;

// For a small_variant.
reference search_plainly(const variant *any);

#endif
