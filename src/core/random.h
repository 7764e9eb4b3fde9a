// Seeded random numbers (SplitMix64): the same on every machine, so a seed names one puzzle.
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

// Any state will do: begin with `(rng){seed}`.
typedef struct {
    uint64_t state;
} rng;

// A bijection that spreads every input bit over the output. It also serves as a hash.
static inline uint64_t mix64(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(rng *random) {
    return mix64(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

// From 0 to bound - 1, with a bias of less than bound / 2^32.
static inline int rng_below(rng *random, int bound) {
    return (int)((rng_next(random) >> 32) * (uint64_t)bound >> 32);
}

#endif
