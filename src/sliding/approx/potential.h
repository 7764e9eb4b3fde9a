// Guides for areas too large for the learned estimate. They score a move by the one tile that
// slides, so they cost the same for any size of area.
#ifndef SLIDING_APPROX_POTENTIAL_H
#define SLIDING_APPROX_POTENTIAL_H

#include "sliding/approx/beam.h"

// Begin with `{0}`. It can then be aimed any number of times, at one draft with one open area.
typedef struct {
    beam_guide guide;
    uint16_t spot_of[PZ_MAX_CELLS];     // by cell
    int cost[PZ_MAX_SIDE][PZ_MAX_SIDE]; // of a tile, by its rows and columns from home
    float toll[PZ_MAX_CELLS + 1];       // of the blank, by its spot; the last stays zero
    bool has_tolls;
    int start, push; // what the blank gains by each step away from a spot

    area natives, window; // a fetch brings tiles that belong in the first into the second
    int wanted;           // the tile that it is after; -1 for the blank
} haul_guide;

// Leads to the goal by the tiles' distances alone. It suits a board that few moves have scrambled.
void haul_straight(haul_guide *haul, const draft *work);

// Takes all tiles nearer home, the farthest first. It must be aimed again every so many moves, and
// gets nowhere once tiles are a step or two from home. It can also be caught where they
// are in order for now: each of `setbacks` pushes the blank harder to leave.
void haul_all(haul_guide *haul, const draft *work, int setbacks);

// Leads to a board on which the tile at `spot`, or the blank, is in the window, or other natives
// have come as much nearer to it. Its moves do the rest of the tiles some good too.
void haul_fetch(haul_guide *haul, const draft *work, area natives, area window, int spot);

#endif
