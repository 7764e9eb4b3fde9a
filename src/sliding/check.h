// Following, checking and grading a player's moves. The puzzle must be valid; the play need not be.
#ifndef SLIDING_CHECK_H
#define SLIDING_CHECK_H

#include "core/play.h"
#include "sliding/sliding.h"

// `moves.length` items, given by their letters, by the tiles pushed, or by both. Whatever else is
// given must agree, and what is left out must follow from the board. Where moves slide one tile, an
// item with a count stands for that many moves.
typedef struct {
    pz_moves moves;        // `letters` may be NULL if there are `tiles`
    const uint16_t *tiles; // the tile pushed, the farthest; or NULL
} sliding_play;

// ---- Stepping through a play ----

typedef enum {
    TROUBLE_NONE,
    TROUBLE_UNREADABLE, // not a letter, or a count of none
    TROUBLE_AMBIGUOUS,  // fits more than one legal move
    TROUBLE_BLOCKED,    // leads the blank off the board, or into a wall or another blank
    TROUBLE_NO_MATCH,   // fits no legal move
} play_trouble;

typedef struct {
    uint16_t board[PZ_MAX_CELLS];
    int played; // moves so far

    // The last move played.
    char letter;
    int count; // of tiles that slid
    int from;  // the cell that the tile pushed has left
    int tile;

    play_trouble trouble; // why the play ended early
    int item;             // the item being played, or the one in trouble

    // The cursor's own.
    const pz_tile_puzzle *puzzle;
    sliding_play play;
    bool one_blank;
    pz_cell blank;
    int steps_left; // of the item
} sliding_cursor;

// The puzzle and the play's arrays must outlive the cursor.
void sliding_cursor_begin(sliding_cursor *at, const pz_tile_puzzle *puzzle,
                          const sliding_play *play);
// Plays one move. False, with the board unchanged, at the end of the play or on trouble.
bool sliding_cursor_next(sliding_cursor *at);

enum { TROUBLE_BYTES = 200 };

// Words for the cursor's trouble, which go on from the name of the move, as in "Move 3".
void sliding_cursor_explain(const sliding_cursor *at, char words[TROUBLE_BYTES]);

// ---- Checking and grading ----

// Writes the rows * cols cells in which the play ends, before any illegal move. False, with a fault
// and no verdict, if an item cannot be read or could be two moves. It does not search.
bool sliding_check(const pz_tile_puzzle *puzzle, const sliding_play *play, play_verdict *verdict,
                   uint16_t *board, pz_fault *fault);

// Grades the play up to its first illegal move.
void sliding_grade(sliding_solver *solver, const pz_tile_puzzle *puzzle, const sliding_play *play,
                   pz_budget *budget, play_grade *grade);

#endif
