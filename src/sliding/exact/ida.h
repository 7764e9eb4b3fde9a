// Proving an answer shortest by iterative deepening (Korf, 1985), in spells.
//
// It searches to the best answer's lower bound. Finding the goal gives a shortest answer; finding
// nothing raises the bound by two, since all of a board's answers have one parity. It uses the best
// tables on the shelf, changes to better ones when they appear, and does without if there are none.
#ifndef SLIDING_EXACT_IDA_H
#define SLIDING_EXACT_IDA_H

#include "sliding/best.h"
#include "sliding/exact/ida_conflicts.h"
#include "sliding/exact/parallel.h"
#include "sliding/pdb/cache.h"

typedef struct {
    pdb_cache *cache;
    best_answer *best;
    pz_budget *budget;
    canonical_board board;

    int bound;          // of the iteration under way; 0 between iterations
    int64_t asks_at;    // when the search counts as hard
    cached_pdb *tables; // NULL: the plain search is in use
    terrain ground;
    crew team;

    conflict_search plain;
    int64_t plain_expanded[2]; // by the ends of the last two iterations, the latest first
} ida_search;

// The puzzle must be solvable. Gives `best` its first lower bound.
void ida_begin(ida_search *proof, pdb_cache *cache, const pz_tile_puzzle *puzzle, best_answer *best,
               pz_budget *budget);
void ida_end(ida_search *proof);

// Works until `best` is proven, the budget is spent, the board proves too deep to search, or the
// time is `until`. It can be called again, and `best` may be changed in between.
void ida_run(ida_search *proof, int64_t until);

// A rough guess at the nanoseconds that the plain search needs to prove the best answer.
double ida_forecast(const ida_search *proof);

#endif
