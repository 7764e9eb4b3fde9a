// The state of the simulated annealing, and its costs.
//
// A path set costs its visits and its jumps. As in guided local search, a jump that stays puts a
// penalty on its two nodes, which makes jumps there dearer, until some detour is worth it or the
// jump moves on to where it can be closed. All costs are integers, so a seed gives the same search
// on every machine.
#ifndef SAMEWORLD_APPROX_ANNEALER_H
#define SAMEWORLD_APPROX_ANNEALER_H

#include "core/random.h"
#include "sameworld/approx/paths.h"

typedef struct {
    int visit;
    int jump, gap;   // of a jump, and of each cell it skips
    int penalty;     // added at each epoch
    int temperature; // an edit that costs this much is kept half of the time
} cost_weights;

typedef struct {
    path_set paths;
    edit change; // the one being tried
    rng random;
    cost_weights costs;
    int penalty[PZ_MAX_STARTS][NODE_COUNT];

    int color;                    // to end in
    uint8_t order[PZ_MAX_STARTS]; // in which the paths are drawn
    int center;                   // the cell to search around, or NO_CELL for everywhere

    // Beams, bombs, swaps and links can leave cells wrong, which are priced like jumps.
    int wrong_count;
    cell_id wrong[PZ_MAX_CELLS];
    int wrong_penalty[PZ_MAX_CELLS];
    edit undo; // of a change in several edits
    int special_count;
    cell_id specials[PZ_MAX_CELLS];
    bool sensitive[PZ_MAX_CELLS]; // which path visits the cell can change some effect
} annealer;

static inline bool anneal_won(const annealer *search) {
    return !search->paths.jump_count && !search->wrong_count;
}

static inline int anneal_pick(annealer *search, int bound) {
    return rng_below(&search->random, bound);
}

// How much the next edit may cost: `temperature` times the binary logarithm of a random fraction.
static inline int anneal_tolerance(annealer *search) {
    uint64_t bits = rng_next(&search->random) | 1;
    int zeros = __builtin_clzll(bits);
    int sixteenths = 16 * zeros + 15 - (int)(bits << zeros >> 59 & 15);
    return search->costs.temperature * sixteenths / 16;
}

// Of one node following another in a path.
static inline int join_cost(annealer *search, int path, int a, int b) {
    int gap = paths_gap(&search->paths, a, b);
    if (!gap) return 0;
    const int *penalty = search->penalty[path];
    return search->costs.jump + gap * search->costs.gap + penalty[a] + penalty[b];
}

#endif
