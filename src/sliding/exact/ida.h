// Proving an answer shortest by iterative-deepening A* (Korf, 1985), in slices of time.
//
// It searches depth first to a lower bound. Finding the goal gives a shortest answer; finding
// nothing raises the bound by two, since all of a board's answers have one parity. It uses the
// pattern databases in the cache, takes up more when they appear, and does without if there are
// none.
#ifndef SLIDING_EXACT_IDA_H
#define SLIDING_EXACT_IDA_H

#include "sliding/best.h"
#include "sliding/exact/deepen.h"
#include "sliding/exact/ida_conflicts.h"
#include "sliding/pdb/cache.h"

typedef struct {
    const pz_tile_puzzle *puzzle;
    pdb_cache *cache;
    best_answer *best;
    pz_budget *budget;
    canonical_board board;
    int most;      // it stops once the lower bound is past this
    bool may_leap; // over an iteration, if the deadline leaves time for the next

    unsigned cache_version; // when the tables were borrowed
    pattern_list tables;
    int64_t asks_at;       // the served time at which the search counts as hard
    pdb_search *with_pdb;  // NULL: `with_conflicts` is in use
    bool has_turned_round; // it has been tried from the goal too

    conflict_search with_conflicts;
    int conflict_bound; // of its iteration under way; 0 between iterations

    int64_t served;           // nanoseconds spent on the iteration under way
    int64_t served_before[2]; // and on the last two, the latest first
} ida_search;

// The puzzle must be solvable. Gives `best` its first lower bound.
void ida_begin(ida_search *search, pdb_cache *cache, const pz_tile_puzzle *puzzle,
               best_answer *best, pz_budget *budget);
void ida_end(ida_search *search);

// Works until `best` is proven, the budget is spent, the bound is past `most` or too deep to
// search, or the served time is `until`. It can be called again, and `best` may be changed in
// between.
void ida_run(ida_search *search, int64_t until);

// A rough guess at the served nanoseconds that it needs to prove the best answer.
double ida_forecast(const ida_search *search);

// Returns false to stop the listing.
typedef bool answer_visitor(void *context, const char *letters);

// Shows `visit` every answer of this length, once each; none may be shorter. True if it showed them
// all. Afterwards the search can only be ended.
bool ida_list(ida_search *search, int length, answer_visitor *visit, void *context);

#endif
