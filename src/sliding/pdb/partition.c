// Dividing a board's tiles between two patterns, and building both.
#include "sliding/pdb/partition.h"

#include "core/minmax.h"
#include "sliding/pdb/build.h"

// The first `count` of the free cells, going from `cell` by `step`.
static cell_set take_cells(cell_set free, int count, int cell, int step) {
    cell_set taken = 0;
    for (; __builtin_popcount(taken) < count; cell += step)
        taken |= free & 1U << cell;
    return taken;
}

// Tiles whose homes are close get in each other's way most, so one pattern takes the top of the
// board and the other the bottom. The tile that is least missed is the bottom left corner's.
void pair_divide(goal_class goal, int strength, pattern_spec specs[PAIR_PATTERNS]) {
    int cells = goal.rows * goal.cols, tiles = cells - 1;
    int top = min_int(min_int((strength + 1) / 2, FIRST_PATTERN_TILES), tiles - 2);
    int bottom = min_int(min_int(strength - top, tiles - top), tiles - 2);
    cell_set free = ((1U << cells) - 1) & ~(1U << goal.home);
    if (top + bottom < tiles) free &= ~(1U << (cells - goal.cols));
    specs[0] = (pattern_spec){goal, take_cells(free, top, 0, 1)};
    specs[1] = (pattern_spec){goal, take_cells(free, bottom, cells - 1, -1)};
}

size_t pair_bytes(goal_class goal, int strength, pz_memory *memory) {
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide(goal, strength, specs);
    pz_lease scratch = {.memory = memory};
    const pattern *top = pattern_index(specs[0], &scratch);
    const pattern *bottom = pattern_index(specs[1], &scratch);
    size_t bytes =
        top && bottom ? scratch.held + pattern_bytes(top) + pattern_bytes(bottom) : SIZE_MAX;
    pz_lease_end(&scratch);
    return bytes;
}

bool pair_build(pattern_pair *pair, goal_class goal, int strength, pz_lease *keep,
                pz_budget *budget) {
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide(goal, strength, specs);
    for (int i = 0; i < PAIR_PATTERNS; i++) {
        pattern *table = pattern_index(specs[i], keep);
        uint8_t *entries = table ? pz_lease_take(keep, pattern_bytes(table)) : NULL;
        if (!entries || !pattern_build(table, entries, budget, (build_progress){0})) return false;
        table->entries = entries;
        pair->patterns[i] = table;
    }
    return true;
}
