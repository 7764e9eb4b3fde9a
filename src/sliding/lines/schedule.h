// How a whole-line search's time is divided between proving and improving.
#ifndef SLIDING_LINES_SCHEDULE_H
#define SLIDING_LINES_SCHEDULE_H

#include "sliding/lines/tables.h"

// Works on a solvable board until `best` is proven or the budget is spent, or all but. Whatever the
// budget, there is an answer afterwards, unless there was no room for one. `best` holds the moves
// of lines/moves.h.
void line_schedule_solve(const line_tables *large, const pz_tile_puzzle *puzzle, best_answer *best,
                         pz_budget *budget);

#endif
