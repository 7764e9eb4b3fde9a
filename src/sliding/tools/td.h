// What one beam search teaches about the weights that guided it.
#ifndef SLIDING_TOOLS_TD_H
#define SLIDING_TOOLS_TD_H

#include "core/random.h"
#include "sliding/eval/evaluate.h"

enum { LESSON_WIDEST = 128, LESSON_DEEPEST = 2048 };

// The layers of one search. Begin with `(lesson){.lease = lease}`.
typedef struct {
    pz_lease *lease; // holds the layers, until it ends
    int depth;       // how many there are
    beam_layer layers[LESSON_DEEPEST];
} lesson;

// A beam plan's `watch`, with a lesson as its context.
void lesson_watch(void *context, const beam_layer *layer);

// Adds the slope of the lesson's loss to `slopes`, which has an entry for each term of the model.
void lesson_learn(const lesson *seen, const estimate *guide, rng *random, float *slopes);

#endif
