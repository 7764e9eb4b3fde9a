// A lower bound by Lagrangian relaxation, which knows that strokes are paths: one that enters a
// cell must leave it or end there. It is usually well above the Steiner bound, and takes about 30
// microseconds a cell.
#ifndef SAMEWORLD_BOUNDS_LAGRANGIAN_H
#define SAMEWORLD_BOUNDS_LAGRANGIAN_H

#include "sameworld/best.h"
#include "sameworld/bounds/propagate.h"

// No fewer cells remain to be drawn; NO_ANSWER if that is more than the strokes could cover.
// Propagation must have found no conflict. The bound is weaker, down to 0, if the budget is spent
// on the way or has no memory (about 400 KB).
int lagrangian_bound(const domains *known, pz_budget *budget);

#endif
