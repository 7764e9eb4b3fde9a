// A puzzle in canonical form, so that one table serves many goals.
//
// Naming each tile after its goal cell leaves goals that differ only in the blank's cell. Flipping
// and transposing the board leaves few of those: three on 3x3, and three on 4x4. Neither changes
// the length of any answer.
#ifndef SLIDING_CANONICAL_H
#define SLIDING_CANONICAL_H

#include "sliding/rules.h"

// A symmetry of the board has a bit for each of these. The flips come first.
enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

// The symmetries numbered below this keep the board's shape.
static inline int symmetry_count(int rows, int cols) {
    return rows == cols ? SYMMETRIES : TRANSPOSE;
}

int symmetry_image(int rows, int cols, int symmetry, int cell);

// A class of goals. There are no more columns than rows; `home`, the blank's goal cell, is in the
// top left quarter, and on a square it is not below the diagonal.
typedef struct {
    int rows, cols, home;
} goal_class;

goal_class goal_class_of(int rows, int cols, int home);

typedef struct {
    goal_class goal;
    int blank;                    // the blank's cell
    char letter[MOVE_COUNT];      // what each move is called on the caller's board
    uint16_t tiles[PZ_MAX_CELLS]; // each cell's tile, named after its goal cell; the blank too
} canonical_board;

void canonical_form(const pz_tile_puzzle *puzzle, canonical_board *canonical);
// Whether reflecting both board and goal in the main diagonal gives the same puzzle again.
bool canonical_is_own_mirror(const canonical_board *board);

static inline bool same_shape(goal_class a, goal_class b) {
    return a.rows == b.rows && a.cols == b.cols;
}

static inline bool same_goal_class(goal_class a, goal_class b) {
    return same_shape(a, b) && a.home == b.home;
}

#endif
