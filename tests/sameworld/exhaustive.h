// The search that the solver is tested against. It tries every stroke from every position, and
// shares nothing with the solver but the rules.
#ifndef TESTS_SAMEWORLD_EXHAUSTIVE_H
#define TESTS_SAMEWORLD_EXHAUSTIVE_H

#include "sameworld/best.h"

// The shortest answer's length, or NO_ANSWER. Cells, bombs and starts may number 21 together.
int exhaustive_length(const compiled_level *level);
// How many shortest answers there are, if their strokes may come in any order.
int exhaustive_count(const compiled_level *level);

#endif
