// What a win in one colour asks of each cell, and where the strokes that are left can go.
//
// Everything here holds for every winning answer, whatever the special cells do: a cell that a
// beam, bomb or swap could change is simply assumed to look after itself.
#ifndef SAMEWORLD_BOUNDS_PROPAGATE_H
#define SAMEWORLD_BOUNDS_PROPAGATE_H

#include "sameworld/residual.h"

typedef enum {
    DEMAND_AVOID, // no further stroke of a winning answer covers the cell
    DEMAND_COVER, // at least one does
    DEMAND_ANY,   // any number may
    DEMAND_EVEN,  // the cell is right, so a stroke that covers it needs another to undo that
} demand;

typedef struct {
    const residual *rest;
    const compiled_level *level;
    int color;
    uint8_t demand[PZ_MAX_CELLS];
    uint8_t entries[PZ_MAX_CELLS]; // a bit for each origin whose next cell this may be
    uint8_t reach[PZ_MAX_CELLS];   // a bit for each origin whose stroke may get here
    int cover_count;               // cells with DEMAND_COVER
    bool exact_parity;             // no cell a stroke may cover has a choice of odd or even
    cell_id stranded;              // a wrong cell that nothing can put right, or NO_CELL
} survey;

void survey_take(survey *map, const residual *rest, int color);

// The neighbour, if a further stroke may cover it; otherwise NO_CELL.
static inline int survey_next(const survey *map, int cell, int direction) {
    int next = map->level->next[cell][direction];
    return next != NO_CELL && map->demand[next] != DEMAND_AVOID ? next : NO_CELL;
}

// Whether the rules make a stroke begin on the cell.
static inline bool survey_must_begin(const survey *map, int cell) {
    bool all_begin = map->level->game && map->rest->strokes == map->rest->origin_count;
    return all_begin && map->entries[cell] >> map->level->growing;
}

// Raises a bound on the visits to come: where each cell's must be odd or even, so must their sum.
static inline int survey_round_up(const survey *map, int visits) {
    return map->exact_parity ? visits + ((visits ^ map->cover_count) & 1) : visits;
}

// Seen as a chessboard, a stroke covers as many squares of its first cell's shade as of the other,
// or one more. This is how many visits, beyond one to each cell that must be covered, it takes to
// make the two shades come out that even.
int survey_imbalance(const survey *map);

#endif
