// A lower bound on the cells still to be drawn: a Steiner tree joins the wrong cells to the
// origins. It takes a few passes over the board.
#ifndef SAMEWORLD_BOUNDS_STEINER_H
#define SAMEWORLD_BOUNDS_STEINER_H

#include "sameworld/bounds/propagate.h"

// Propagation must have found no conflict.
int steiner_bound(const domains *known);

#endif
