// Guesses which lines an answer lights and which bombs it sets off: those that leave the fewest
// cells wrong, since each of these needs a stroke to cover it. It is like decoding a linear code.
#ifndef SAMEWORLD_APPROX_DECODE_H
#define SAMEWORLD_APPROX_DECODE_H

#include "core/random.h"
#include "sameworld/lines.h"
#include "sameworld/rules.h"

typedef struct {
    int cost;                      // the cells to cover, and one for each time that a line is lit
    uint32_t covered[PZ_MAX_SIDE]; // for each row, a bit for each of those cells
    uint64_t lit;                  // a bit for each line that some stroke lights
    int margins[LINES]; // by how much the cost would rise if that one line were otherwise
} decoding;

// For so many strokes, drawn from the position `now`. Returns the work that it took.
int64_t decode_effects(const compiled_level *level, const position *now, int strokes, int color,
                       rng *random, decoding *guess);

#endif
