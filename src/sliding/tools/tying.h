// Which terms of the model share a weight: those that mirroring or transposing the board turns into
// each other. Training has fewer weights to learn, and the project fewer to keep.
#ifndef SLIDING_TOOLS_TYING_H
#define SLIDING_TOOLS_TYING_H

#include "sliding/eval/features.h"

enum { MOST_WEIGHTS = 1 << 14 };

typedef struct {
    int weight_count;
    uint16_t weight_of[MODEL_TERMS]; // 0, a weight that stays 0, for a term that cannot occur
    uint16_t
        blank_weight_of[TILE_TERMS]; // for the second tile with a blank in the first one's cell
} sharing;

// Numbers the model's pair classes and the weights. Both must be all zero.
void share_weights(model *classes, sharing *shared);

// Gives each of the model's terms its weight.
void spread_weights(const sharing *shared, const int16_t *weights, model *spread);

// The other way: adds each term's slope to its weight's, and clears it.
void gather_slopes(const sharing *shared, float *by_term, float *by_weight);

#endif
