// The two pattern databases that serve a class of goals, and how the tiles are divided among them.
#ifndef SLIDING_PDB_PARTITION_H
#define SLIDING_PDB_PARTITION_H

#include "sliding/pdb/pattern.h"

enum {
    PAIR_PATTERNS = 2,
    FIRST_PATTERN_TILES = 7, // at most
    // A pair's strength is the most tiles that it may cover, about half in each pattern.
    WEAKEST_PAIR = 4,
    STRONGEST_PAIR = FIRST_PATTERN_TILES + PATTERN_TILES,
};

// The patterns share no tile. Tiles in neither are called loose.
typedef struct {
    const pattern *patterns[PAIR_PATTERNS];
} pattern_pair;

static inline goal_class pair_goal(const pattern_pair *pair) {
    return pair->patterns[0]->spec.goal;
}

static inline int pair_strength(const pattern_pair *pair) {
    return pair->patterns[0]->size + pair->patterns[1]->size;
}

// Chooses the patterns for a board of 6 to 16 cells.
void pair_divide(goal_class goal, int strength, pattern_spec specs[PAIR_PATTERNS]);

// The bytes that pair_build would keep; SIZE_MAX if there is no room even to work that out.
size_t pair_bytes(goal_class goal, int strength, pz_memory *memory);

// The pair lives in `keep`. False if the budget or the memory ran out.
bool pair_build(pattern_pair *pair, goal_class goal, int strength, pz_lease *keep,
                pz_budget *budget);

#endif
