// A pattern database: for up to eight tiles on a board of up to 16 cells, how many moves of those
// tiles alone bring them home. Other tiles move for nothing, so the distances of patterns that
// share no tile add up to a lower bound (Korf and Felner, 2002).
//
// An entry is for a layout (the cells the tiles occupy, and the region that they confine the blank
// to) and an order (which tile is first, second, ... row by row). Since entries know the blank's
// region, moving one of the tiles changes the distance by exactly one, and one bit an entry tells
// which way: the distance's second-lowest (Clausecker and Reinefeld, 2019).
#ifndef SLIDING_PDB_PATTERN_H
#define SLIDING_PDB_PATTERN_H

#include "sliding/canonical.h"

enum {
    PATTERN_CELLS = 16,
    PATTERN_TILES = 8,
    SLOT_BITS = 3, // a pattern's tiles are numbered from 0 in the order of their homes
    SLOT_MASK = (1 << SLOT_BITS) - 1,
    HALF_ORDER_BITS = SLOT_BITS * PATTERN_TILES / 2,
    REGION_BITS = 3, // eight tiles leave at most eight regions
    FIRST_LAYOUT_SHIFT = REGION_BITS * PATTERN_CELLS,
};

typedef uint32_t cell_set; // a bit for each cell

// At least two tiles are in the pattern, and at least two are not.
typedef struct {
    goal_class goal;
    cell_set homes; // of the pattern's tiles
} pattern_spec;

typedef struct {
    cell_set occupied;
    uint32_t order; // slots, the first in the lowest bits
} placing;

typedef struct {
    pattern_spec spec;
    int size; // tiles
    int layouts;
    cell_set can_go[MOVE_COUNT]; // the cells from which each move stays on the board
    size_t stride;               // bytes a layout, in whole words
    const uint8_t *entries;      // NULL until built or mapped
    // An order's rank is the sum of what its two halves contribute.
    uint16_t head_rank[1 << HALF_ORDER_BITS], tail_rank[1 << HALF_ORDER_BITS];
    // For each set of occupied cells: each cell's region, and above them the first layout's number.
    // The first cell is left out of the index: the number of the others tells whether it is in.
    uint64_t layouts_of[];
} pattern;

// Numbers the layouts and orders, and leaves `entries` to the caller. NULL if there is no room.
pattern *pattern_index(pattern_spec spec, pz_lease *lease);

// Bytes of `entries`.
static inline size_t pattern_bytes(const pattern *table) {
    return table->layouts * table->stride;
}

// The distance itself, found by walking downhill. -1 if the entries are not those of a database.
int pattern_distance(const pattern *table, placing tiles, int blank);

static inline int pattern_layout(const pattern *table, cell_set occupied, int blank) {
    uint64_t layouts = table->layouts_of[occupied >> 1];
    return (int)(layouts >> FIRST_LAYOUT_SHIFT) +
           (int)(layouts >> REGION_BITS * blank & ((1 << REGION_BITS) - 1));
}

static inline unsigned pattern_rank(const pattern *table, uint32_t order) {
    return table->head_rank[order & ((1 << HALF_ORDER_BITS) - 1)] +
           table->tail_rank[order >> HALF_ORDER_BITS];
}

// Where an entry is. Finding it is apart from reading it, so that memory can be asked ahead.
typedef struct {
    const uint8_t *byte;
    unsigned bit;
} entry_address;

static inline entry_address pattern_find(const pattern *table, placing tiles, int blank) {
    unsigned rank = pattern_rank(table, tiles.order);
    size_t layout = pattern_layout(table, tiles.occupied, blank);
    return (entry_address){table->entries + layout * table->stride + rank / 8, rank % 8};
}

// 1 if the entry, which is one move from an entry at `distance`, is further from home; else 0.
static inline unsigned entry_is_further(entry_address entry, unsigned distance) {
    return (*entry.byte >> entry.bit ^ (distance - 1) >> 1) & 1;
}

// ---- For building ----

// A move of one of the pattern's tiles into the blank's region.
typedef struct {
    uint8_t from, to;             // cells; the blank ends in `from`
    uint8_t from_place, to_place; // the tile's place in the order
} slide;

enum { MOST_SLIDES = PATTERN_TILES * MOVE_COUNT };

// The cells that the blank can reach without moving a tile of `occupied`.
cell_set pattern_region(const pattern *table, cell_set occupied, int blank);
// Returns how many there are.
int pattern_slides(const pattern *table, cell_set occupied, cell_set region, slide *slides);
// Whether the distance is odd, which depends on the occupied cells alone.
bool pattern_is_odd(const pattern *table, cell_set occupied);

// Ranks run through the choices of the first two tiles fastest: this many.
static inline int pattern_lanes(const pattern *table) {
    return table->size * (table->size - 1);
}

static inline int factorial(int n) {
    int product = 1;
    while (n > 1)
        product *= n--;
    return product;
}

uint32_t order_of_rank(const pattern *table, int rank);
uint32_t order_after_slide(uint32_t order, int from_place, int to_place);

#endif
