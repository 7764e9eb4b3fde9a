// Constraint propagation: how often a win in one colour may visit each cell, and where the strokes
// that are left can go.
//
// Everything here holds for every winning answer, whatever the special cells do: a cell that a
// beam, bomb or swap could change is simply assumed to look after itself.
#ifndef SAMEWORLD_BOUNDS_PROPAGATE_H
#define SAMEWORLD_BOUNDS_PROPAGATE_H

#include "sameworld/residual.h"

typedef enum {
    VISITS_NONE, // no further stroke of a winning answer covers the cell
    VISITS_SOME, // at least one does
    VISITS_ANY,  // any number may
    VISITS_EVEN, // the cell is right, so a stroke that covers it needs another to undo that
} visit_domain;

typedef struct {
    const residual *rest;
    const compiled_level *level;
    int color;
    uint8_t domain[PZ_MAX_CELLS];
    uint8_t entries[PZ_MAX_CELLS]; // a bit for each origin whose next cell this may be
    uint8_t reach[PZ_MAX_CELLS];   // a bit for each origin whose stroke may get here
    int cover_count;               // cells with VISITS_SOME
    bool exact_parity;             // no cell a stroke may cover has a choice of odd or even
    cell_id conflict;              // a wrong cell that nothing can put right, or NO_CELL
} domains;

void propagate(domains *known, const residual *rest, int color);

// The neighbour, if a further stroke may cover it; otherwise NO_CELL.
static inline int domains_next(const domains *known, int cell, int direction) {
    int next = known->level->next[cell][direction];
    return next != NO_CELL && known->domain[next] != VISITS_NONE ? next : NO_CELL;
}

// Whether the rules make a stroke begin on the cell.
static inline bool domains_must_begin(const domains *known, int cell) {
    bool all_begin = known->level->game && known->rest->strokes == known->rest->origin_count;
    return all_begin && known->entries[cell] >> known->level->growing;
}

// Raises a bound on the visits to come: where each cell's must be odd or even, so must their sum.
static inline int domains_round_up(const domains *known, int visits) {
    return known->exact_parity ? visits + ((visits ^ known->cover_count) & 1) : visits;
}

// Seen as a chessboard, a stroke covers as many squares of its first cell's shade as of the other,
// or one more. This is how many visits, beyond one to each cell that must be covered, it takes to
// make the two shades come out that even.
int domains_imbalance(const domains *known);

#endif
