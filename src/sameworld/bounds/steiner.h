// A lower bound on the cells still to be drawn.
#ifndef SAMEWORLD_BOUNDS_STEINER_H
#define SAMEWORLD_BOUNDS_STEINER_H

#include "sameworld/bounds/propagate.h"

// The survey must have found no stranded cell.
int bound_remaining(const survey *map);

#endif
