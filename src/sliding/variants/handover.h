// Giving a variant without walls to the engines for ordinary boards, by numbering its tiles.
#ifndef SLIDING_VARIANTS_HANDOVER_H
#define SLIDING_VARIANTS_HANDOVER_H

#include "sliding/variants/exact/search.h"

// Solves one good numbering of a solvable board for that long, and returns the length of what that
// gives, or INT_MAX. Whatever the time, there is an answer afterwards unless there was no room.
int handover_improve(sliding_solver *solver, variant_best *best, int64_t nanoseconds);

// With one blank, the answers of a variant are those of all its numberings together.
typedef struct {
    sliding_solver *solver;
    variant_best *best;
    int count;        // 0 if they are of no use: too many, or the variant has walls or more blanks
    uint16_t *bounds; // proven, for each
} numberings;

// Give `bounds` back at the end.
void numberings_begin(numberings *all, sliding_solver *solver, variant_best *best);

// If only one numbering can be solved, gives it the whole budget. Otherwise returns false.
bool numberings_solve_sole(numberings *all, pz_moves known);

// Raises the lower bound for that long, or until the puzzle is settled.
void numberings_prove(numberings *all, int64_t nanoseconds);

// As variant_search_list. Not for whole lines.
bool numberings_list(numberings *all, answer_visitor *visit, void *context);

#endif
