// Guesses which lines an answer lights and which bombs it sets off: those that leave the fewest
// cells wrong, since each of these needs a stroke to cover it. It is like decoding a linear code.
#ifndef SAMEWORLD_APPROX_DECODE_H
#define SAMEWORLD_APPROX_DECODE_H

#include "core/random.h"
#include "sameworld/rules.h"

// Row r is line r, and column c is line PZ_MAX_SIDE + c.
typedef struct {
    int cost; // cells to cover
    uint64_t lit;
    int margins[2 * PZ_MAX_SIDE];  // by how much it would rise if that one line were otherwise
    uint32_t covered[PZ_MAX_SIDE]; // for each row, a bit for each of the cells
} decoding;

// Returns the work that it took.
int64_t decode_effects(const compiled_level *level, const position *now, int color, rng *random,
                       decoding *guess);

#endif
