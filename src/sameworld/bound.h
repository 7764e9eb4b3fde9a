// A lower bound on the cells still to be drawn.
#ifndef SAMEWORLD_BOUND_H
#define SAMEWORLD_BOUND_H

#include "survey.h"

// The survey must have found no stranded cell.
int bound_remaining(const survey *map);

#endif
