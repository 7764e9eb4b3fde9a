// The half of the formula that says that the strokes are legal, and which lines they light.
#ifndef SAMEWORLD_SAT_ENCODE_PATHS_H
#define SAMEWORLD_SAT_ENCODE_PATHS_H

#include "sameworld/sat/encoding.h"

// Needs `covers` and `lights`, and fills in `begins` and `steps`.
void encode_paths(encoding *formula);

#endif
