// The rules of sliding puzzles, as the solvers need them: the four moves, and where the blank is.
#ifndef SLIDING_RULES_H
#define SLIDING_RULES_H

#include "sliding/manhattan.h"
#include "sliding/sliding.h"

// The way the blank goes. Numbered so that a move is undone by `move ^ 1`.
enum { MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_COUNT };

#define MOVE_LETTERS "UDLR"

static inline int move_reverse(int move) {
    return move ^ 1;
}

// -1 if the letter names no move.
int move_of_letter(char letter);

// The cell one move from `cell`, or -1 if that is off the board.
int cell_after_move(int rows, int cols, int cell, int move);

// The first cell that holds a blank. There must be one.
int cell_of_blank(const uint16_t *board);
int count_blanks(const pz_tile_puzzle *puzzle);

// The tile that the puzzle's goal has in `cell`.
static inline int goal_tile(const pz_tile_puzzle *puzzle, int cell) {
    if (puzzle->goal) return puzzle->goal[cell];
    return cell + 1 == puzzle->rows * puzzle->cols ? 0 : cell + 1;
}

// The cell in which the puzzle's goal has the blank.
static inline int goal_blank(const pz_tile_puzzle *puzzle) {
    return puzzle->goal ? cell_of_blank(puzzle->goal) : puzzle->rows * puzzle->cols - 1;
}

// The first cell of `board` that is not as the puzzle's goal wants it, or -1.
int first_wrong_cell(const pz_tile_puzzle *puzzle, const uint16_t *board);

// Whether the cells hold each number from 0 up once.
bool is_permutation(const uint16_t *tiles, int cells);
// Whether a valid puzzle has each tile from 1 up once, one blank, no wall, and a whole goal.
bool has_full_set(const pz_tile_puzzle *puzzle);

static inline bool is_ordinary(const pz_tile_puzzle *puzzle) {
    return puzzle->metric == PZ_METRIC_SINGLE && has_full_set(puzzle);
}

// A move swaps two cells and takes the blank one step. So the swaps that bring everything home, and
// the blank's steps from home, must be both even or both odd. `bound_for` has, for each of `cells`
// cells, the goal cell of the tile or blank in it; it is used up.
bool parity_agrees(uint16_t *bound_for, int cells, int blank_steps);

// The parts of sliding_validate. `field` names the board in a fault.
bool validate_shape(int rows, int cols, const char *field, pz_fault *fault);
bool validate_tiles(int rows, int cols, const uint16_t *tiles, const char *field, pz_fault *fault);

#endif
