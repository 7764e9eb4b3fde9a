// The half of the formula that says that every cell ends in the right colour.
#ifndef SAMEWORLD_SAT_ENCODE_COLORS_H
#define SAMEWORLD_SAT_ENCODE_COLORS_H

#include "sameworld/sat/encoding.h"

// Needs `covers`, `lights`, `lit` and `visits`, and fills in `turns`.
void encode_colors(encoding *formula);

#endif
