// A first path set for the annealing.
#ifndef SAMEWORLD_APPROX_GREEDY_H
#define SAMEWORLD_APPROX_GREEDY_H

#include "sameworld/approx/annealer.h"

#include <puzzled/budget.h>

// Begins a new path set, quickly and greedily. False if this attempt led nowhere.
bool greedy_construct(annealer *search, pz_budget *budget);

#endif
