// A lower bound on the cells still to be drawn: a Steiner tree joins the wrong cells to the
// origins. It takes a few passes over the board.
#ifndef SAMEWORLD_BOUNDS_STEINER_H
#define SAMEWORLD_BOUNDS_STEINER_H

#include "sameworld/bounds/propagate.h"

enum { STEINER_CLOSED = UINT8_MAX };

typedef struct {
    const compiled_level *level;
    int strokes;
    // The fewest visits to a cell that is covered at all: 0 in its place for a needed cell, which
    // every answer covers, and STEINER_CLOSED for one that none does.
    uint8_t cost[PZ_MAX_CELLS];
    bool entries[PZ_MAX_CELLS]; // a stroke may begin there
} steiner_problem;

// A bound on the visits to cells that are not needed.
int steiner_cost(const steiner_problem *problem);

// A bound on all visits. Recipes without a picture choose their levels by it, so it must not
// change. Propagation must have found no conflict.
int steiner_bound(const domains *known);

#endif
