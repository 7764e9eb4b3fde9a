// IDA* for whole-line moves on a board of any size, with no tables. It proves shallow boards, and
// gives every other one its lower bound.
#ifndef SLIDING_LINES_EXACT_CROSSINGS_H
#define SLIDING_LINES_EXACT_CROSSINGS_H

#include "sliding/best.h"
#include "sliding/rules.h"

// Raises the lower bound until `best` is proven, the budget is spent, or it has been served this
// long. An unfinished iteration is lost.
void crossings_search(const pz_tile_puzzle *puzzle, best_answer *best, int64_t nanoseconds,
                      pz_budget *budget);

#endif
