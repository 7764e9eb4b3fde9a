// One way of taking a request's text as a board and a goal, and whether that makes a puzzle.
#ifndef WIRE_SLIDING_SPLIT_H
#define WIRE_SLIDING_SPLIT_H

#include "sliding/sliding.h"
#include "wire/sliding/written.h"

// What a request says of its tiles.
typedef struct {
    const written_board *board;
    const written_board *goal; // or NULL
    bool has_named_goal;
    pz_goal_name named_goal;
    int rows, cols; // 0 if not given
    bool is_recipe; // `board` is a generator's goal
} written_puzzle;

// One way of taking the text, but for its shape.
typedef struct {
    tile_run board;
    tile_run goal;      // no tiles if there is none
    bool is_pair;       // both are halves of the board's text
    bool lacks_half;    // a label names a goal, but the text is taken for one board
    int rows, cols;     // of a size before the tiles, or 0
    bool may_be_turned; // that size may be columns first
} tile_split;

// The same with a shape, and numbered as the solver numbers.
typedef struct {
    pz_tile_puzzle puzzle;
    uint16_t board[PZ_MAX_CELLS], goal[PZ_MAX_CELLS];
    bool is_full_set;   // in both boards
    bool borrows_blank; // a board has none, so its highest tile is taken for it
    bool from_zero;
} tile_reading;

// How many of the tiles are repeated or out of range, in a full set however it is numbered.
int count_strays(const tile_run *run);
// False if a tile is negative, or the boards are not numbered alike.
bool make_reading(const written_puzzle *written, const tile_split *split, int cols,
                  tile_reading *reading);
bool is_valid_reading(const written_puzzle *written, const tile_reading *reading, pz_fault *fault);

// The numbers of columns that the split may have.
widths widths_of_split(const written_puzzle *written, const tile_split *split);

#endif
