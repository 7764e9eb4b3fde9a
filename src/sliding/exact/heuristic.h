// What a search prunes by: the greatest of several sums of pattern databases, one for each chosen
// partition. A pattern that is in several partitions is looked up once.
//
// A move changes each sum by exactly one. So a node need only count, for each partition, how many
// more moves away from the goal the bound allows: its slack.
#ifndef SLIDING_EXACT_HEURISTIC_H
#define SLIDING_EXACT_HEURISTIC_H

#include "sliding/pdb/placement.h"

enum {
    LANES = 16,         // partitions, at most
    MOST_PATTERNS = 48, // in them all
    DISTANCE_UNIT = 1 << ORDER_BITS,
};

// A number for each partition.
typedef int8_t lanes __attribute__((vector_size(LANES)));

// A placement, ready to follow a search. Its state is a placing with the distance above the order.
typedef struct {
    pattern table;
    const slide *slides; // for each step
    cell_set tiles;
    placing start;
    int excess; // at the start: half of what it adds to its tiles' Manhattan distance
} tracked_pattern;

// False if the entries are not those of a database.
bool track_pattern(tracked_pattern *tracked, const placement *reading,
                   const canonical_board *board);

// A lookup has three stages, so that memory can be asked ahead twice.
typedef struct {
    entry_address entry; // after the first stage, its word is the layouts of the occupied cells
    unsigned blank;
} lookup;

// Makes a step that moves one of the pattern's tiles, on the hope that it brings them nearer home.
ALWAYS_INLINE lookup track_step(const tracked_pattern *tracked, placing before, unsigned step,
                                placing *after) {
    const pattern_index *index = tracked->table.index;
    const slide *move = &tracked->slides[step];
    placing tiles = placing_after(index, before, move);
    lookup begun = {{index_layouts_of(index, tiles.occupied), tiles.order}, move->blank};
    __builtin_prefetch(begun.entry.word);
    *after = (placing){tiles.occupied, tiles.order - DISTANCE_UNIT};
    return begun;
}

ALWAYS_INLINE void track_find(const tracked_pattern *tracked, lookup *begun) {
    size_t layout = index_layout(tracked->table.index, begun->entry.word, begun->blank);
    begun->entry = pattern_entry(&tracked->table, layout, begun->entry.bit);
    __builtin_prefetch(begun->entry.word);
}

// Reads the entry and corrects the state. 1 if the step took the tiles further from home; else 0.
ALWAYS_INLINE unsigned track_settle(const lookup *found, placing *state) {
    unsigned further = entry_is_further(found->entry, state->order >> ORDER_BITS);
    state->order ^= further * 2 * DISTANCE_UNIT;
    return further;
}

// What moving one tile asks for.
typedef struct {
    lanes loose_in[2];         // nothing, and 1 for each partition that leaves it loose
    cell_set away[MOVE_COUNT]; // the blank's cells from which each move takes it further from home
    uint8_t count;             // of the patterns that hold it
    uint8_t patterns[2 * LANES]; // those, twice over, so that they can be read from any of them on
    uint8_t place[LANES + 1];    // among them, of each partition's
} tile_lookups;

// Read-only during a search.
typedef struct {
    const canonical_board *board;
    int manhattan;   // at the start
    int lower_bound; // at the start
    int lane_count, pattern_count;
    int estimate[LANES];                // at the start
    uint8_t neighbour[STEPS];           // where the blank lands
    uint8_t legal_moves[PATTERN_CELLS]; // a bit for each
    tile_lookups tiles[PATTERN_CELLS];
    tracked_pattern patterns[MOST_PATTERNS];
    lanes part_of[MOST_PATTERNS][2]; // nothing, and 1 for each partition that has the pattern
} pdb_heuristic;

// With no partitions yet. The board must outlive it.
void heuristic_begin(pdb_heuristic *heuristic, const canonical_board *board);
// Adds a partition of these patterns, or returns false if there is no room for it.
bool heuristic_add(pdb_heuristic *heuristic, const tracked_pattern *const *parts, int count);

// 1 if the step takes the tile further from home; else 0.
ALWAYS_INLINE unsigned tile_moves_away(const tile_lookups *tile, unsigned step) {
    return tile->away[step % MOVE_COUNT] >> step / MOVE_COUNT & 1;
}

#endif
