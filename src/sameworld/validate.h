// The part of validating a level that a recipe shares.
#ifndef SAMEWORLD_VALIDATE_H
#define SAMEWORLD_VALIDATE_H

#include "sameworld/sameworld.h"

// Looks only at `rows`, `cols` and `board`.
bool validate_board(const pz_level *level, pz_fault *fault);

#endif
