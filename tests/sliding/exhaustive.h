// A plain breadth-first search from a goal, for the solvers to be compared with. It shares no code
// with them. Also the random boards that the tests of the exact search use.
#ifndef TESTS_SLIDING_EXHAUSTIVE_H
#define TESTS_SLIDING_EXHAUSTIVE_H

#include "core/random.h"
#include "sliding/sliding.h"

enum { SAMPLE_CELLS = 36 };

typedef struct {
    int rows, cols;
} shape;

typedef struct {
    shape size;
    uint16_t board[SAMPLE_CELLS], goal[SAMPLE_CELLS];
} sample;

// A solved board: the tiles in random order, with the blank in `home`.
sample random_goal(shape size, int home, rng *random);
// Tiles ascending, with the blank first.
sample ascending_goal(shape size);
// False, with no change, if the move would take the blank off the board.
bool slide_blank(sample *position, char letter);
// Makes random moves, none of which undoes the one before.
sample scrambled(sample position, int moves, rng *random);

static inline pz_tile_puzzle puzzle_of(const sample *position) {
    return (pz_tile_puzzle){.rows = position->size.rows,
                            .cols = position->size.cols,
                            .board = position->board,
                            .goal = position->goal};
}

typedef struct {
    uint8_t tiles[SAMPLE_CELLS];
    int depth;
} reached_board;

// The boards nearest a goal, nearest first.
typedef struct {
    sample solved;
    int count;
    reached_board *boards;
    int slot_count, *slots;
} neighbourhood;

// Stops at `most` boards, or when there are no more.
neighbourhood explore(sample solved, int most);
void neighbourhood_free(neighbourhood *near);
sample neighbourhood_board(const neighbourhood *near, int number);
// The board's number, or -1.
int neighbourhood_find(const neighbourhood *near, const sample *position);

#endif
