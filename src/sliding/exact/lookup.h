// Boards of up to nine cells: a table holds the best move from every one of them.
#ifndef SLIDING_EXACT_LOOKUP_H
#define SLIDING_EXACT_LOOKUP_H

#include "sliding/canonical.h"

enum {
    SMALL_CELLS = 9,
    SMALL_LONGEST = 36, // the deepest board of them all is a 2x4 one
};

typedef struct small_tables small_tables;

// Builds the tables for every shape and goal. NULL if there is no room.
const small_tables *small_build(pz_lease *lease);

// Writes a shortest answer to a solvable board, as letters, and returns its length.
int small_solve(const small_tables *tables, const frame *board, char moves[SMALL_LONGEST]);

#endif
