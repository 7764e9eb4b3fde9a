// A stroke's frontier state: all that the rest of a search needs to know of the part of the stroke
// that lies in the cells already decided.
//
// That part is some pieces of path, whose loose ends cross the frontier between decided and
// undecided cells. Pieces cannot cross each other, so the ends pair up like brackets; a piece that
// holds the stroke's origin or its tip has only one loose end. Joining ends under that book-keeping
// gives exactly the simple paths from a start (frontier-based search, as in Knuth's Simpath). A
// stroke not yet begun has the state 0.
#ifndef SAMEWORLD_EXACT_FRONTIER_H
#define SAMEWORLD_EXACT_FRONTIER_H

#include "sameworld/exact/cell_order.h"

typedef uint64_t frontier;
#define NO_FRONTIER UINT64_MAX

// What some strokes do at one cell. Adding two tallies' `all` adds every member.
typedef union {
    uint64_t all;
    struct {
        uint8_t covering;      // how many cover the cell
        uint8_t down, right;   // how many run between it and that neighbour
        uint8_t origins;       // how many begin on it
        uint8_t tips, begun;   // how many have their tip, or any cell, here or earlier
        uint8_t cover;         // the set that covers it
        uint8_t partner_cover; // and the set that covered its partner, if it closes a pair
    };
} tally;

typedef struct {
    frontier next;
    tally did;
} frontier_move;

enum { MAX_MOVES = 8 };

// Lists what stroke number `stroke` can do at a step, and returns how many moves there are.
int frontier_moves(const case_space *space, const constraints *required, const order_step *at,
                   int stroke, frontier now, frontier_move moves[MAX_MOVES]);

// Whether the case space's frontiers all fit in 32 bits.
static inline bool frontiers_are_short(const case_space *space) {
    return !space->line_count && !space->pair_count;
}

// Whether the stroke runs along the edge above the step.
static inline bool frontier_comes_from_above(frontier now, const order_step *at) {
    return now >> 2 * (at->column + 1) & 3;
}

#endif
