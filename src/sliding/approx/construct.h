// A quick answer to any solvable board, by the method people use: one line at a time.
#ifndef SLIDING_APPROX_CONSTRUCT_H
#define SLIDING_APPROX_CONSTRUCT_H

#include "sliding/approx/partial.h"
#include "sliding/best.h"

// Offers an answer to a solvable puzzle; `best` stays empty only if its lease has no room for one.
// It heeds no deadline: time and memory are proportional to the answer's length.
void construct_answer(const pz_tile_puzzle *puzzle, best_answer *best);

// Offers the moves so far, with the rest constructed. `partial` is not changed.
void construct_offer(const partial_answer *partial, best_answer *best);

// Brings the tiles of one line home, and closes it.
void construct_line(partial_answer *partial, line edge);

// Finishes a partial answer of a solvable puzzle.
void construct_rest(partial_answer *partial);

#endif
