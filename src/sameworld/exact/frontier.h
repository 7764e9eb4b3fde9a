// A strand: all that the rest of a sweep needs to know of the part of one stroke already swept.
//
// That part is some pieces of path, whose loose ends cross the sweep's frontier. Pieces cannot
// cross each other, so the ends pair up like brackets; a piece that holds the stroke's origin or
// its tip has only one loose end. Joining ends under that book-keeping gives exactly the simple
// paths from a start (the idea of Knuth's Simpath). A stroke not yet begun is the strand 0.
#ifndef SAMEWORLD_EXACT_FRONTIER_H
#define SAMEWORLD_EXACT_FRONTIER_H

#include "sameworld/exact/cell_order.h"

typedef uint64_t strand;
#define NO_STRAND UINT64_MAX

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
    strand next;
    tally did;
} strand_move;

enum { MAX_MOVES = 8 };

// Lists what stroke number `stroke` can do at a stop, and returns how many moves there are.
int strand_moves(const task *job, const demands *asked, const stop *at, int stroke, strand now,
                 strand_move moves[MAX_MOVES]);

// Whether the task's strands all fit in 32 bits.
static inline bool strands_are_short(const task *job) {
    return !job->line_count && !job->pair_count;
}

// Whether the stroke runs along the edge above the stop.
static inline bool strand_comes_from_above(strand now, const stop *at) {
    return now >> 2 * (at->column + 1) & 3;
}

#endif
