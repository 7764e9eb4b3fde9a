// Frontier-based search of one complete case: decides what every stroke does at each cell in turn.
//
// It is a depth-first search for an answer within a given length, cut off by the flow bound. What
// can still be drawn after a step depends only on the strokes' frontiers there, so when nothing
// fits, the bound that this proves is stored under them in a transposition table. That merges the
// many ways to reach one state, and lets a search that was paused, or is given a greater length,
// skip all that it has already ruled out.
#ifndef SAMEWORLD_EXACT_SEARCH_H
#define SAMEWORLD_EXACT_SEARCH_H

#include "core/transposition.h"
#include "sameworld/answer_set.h"
#include "sameworld/best.h"
#include "sameworld/exact/flow_bound.h"
#include "sameworld/exact/frontier.h"

// A case made ready for searching along one cell order.
typedef struct {
    uint32_t name; // the same exactly when case and cell order are
    const cell_order *order;
    constraints *required;
    flow_layer *layers;
    uint8_t *table;
    int floor, ceiling; // no answer that obeys the case is shorter, or longer
} prepared_case;

// What one stroke can do at one step.
typedef struct {
    frontier_move moves[MAX_MOVES];
    int count, chosen;
    frontier from; // the moves are this frontier's, and serve again if the next visit brings it too
} choice;

typedef struct {
    const case_space *space;
    meter *work;
    transposition_table bounds; // with keys of frontier_key_words
    choice *choices;            // room for each stroke at each step
    answer_set *collected;      // NULL, or takes each answer while the search goes on
} frontier_search;

enum { SEARCH_FOUND = -1, SEARCH_PAUSED = -2 };

int frontier_key_words(const case_space *space);

// Looks for an answer of at most `length` cells that obeys the case, and writes it to `found`.
// Pauses when the budget is spent or the meter reads `until`. If there is none, returns a greater
// length that every such answer must have.
//
// A search that collects its answers finds one only when that closes the set. Otherwise its bound
// is on those that it has not collected.
int frontier_search_run(frontier_search *search, const prepared_case *prepared, int length,
                        int64_t until, drawing *found);

#endif
