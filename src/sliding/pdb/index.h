// How the entries of a pattern database are numbered. One index serves every pattern of one size on
// one shape.
//
// An entry is for a layout (the cells that the tiles occupy, and the region that they confine the
// blank to) and an order (which tile is first, second, ... row by row).
#ifndef SLIDING_PDB_INDEX_H
#define SLIDING_PDB_INDEX_H

#include "core/cpu.h"
#include "sliding/pdb/cells.h"

enum {
    PATTERN_TILES = 8, // at most
    SLOT_BITS = 3,     // a pattern's tiles are numbered from 0 in the order of their homes
    ORDER_BITS = SLOT_BITS * PATTERN_TILES,
    HALF_ORDER_BITS = ORDER_BITS / 2,
    HALF_ORDERS = 1 << HALF_ORDER_BITS,
    LOW_CELLS = PATTERN_CELLS / 2,
    // Two neighbours that are both free lie in one region, so they share a field for its number.
    REGION_BITS = 3,
    FIRST_LAYOUT_SHIFT = REGION_BITS * ((PATTERN_CELLS + 1) / 2),
    STEPS = PATTERN_CELLS * MOVE_COUNT, // a step is the blank's cell times MOVE_COUNT, plus a move
    MOST_SLIDES = PATTERN_TILES * MOVE_COUNT,
};

// Where a pattern's tiles are.
typedef struct {
    cell_set occupied;
    uint32_t order; // slots, the first in the lowest bits. Bits above ORDER_BITS are left alone
} placing;

// What one step does to the tile that it moves.
typedef struct {
    cell_set ends;                   // the cell that the tile leaves, and the one it enters
    cell_set before_from, before_to; // the other cells that come before each
    uint32_t blank;                  // where the blank ends
} slide;

// Takes a slot from one place in an order to another: see placing_after.
typedef struct {
    uint64_t multiplier;
    uint32_t span;
} rotation;

typedef struct {
    grid board;
    int size; // tiles
    int layouts;
    size_t stride; // bytes a layout, in whole words
    uint8_t image[SYMMETRIES][PATTERN_CELLS];
    uint8_t region_shift[PATTERN_CELLS];
    slide slides[SYMMETRIES][STEPS]; // of the step's image
    rotation rotations[PATTERN_TILES][PATTERN_TILES];
    // The rank of an order, and that of a set of cells, is the sum of what its halves contribute.
    uint16_t head_rank[HALF_ORDERS], tail_rank[HALF_ORDERS];
    uint16_t low_rank[1 << LOW_CELLS];
    uint32_t high_rank[1 << (PATTERN_CELLS - LOW_CELLS)];
    // For each set of occupied cells: the regions' numbers, and above them the first layout's.
    uint64_t layouts_of[];
} pattern_index;

// NULL if the budget or the room in `keep` ran out.
pattern_index *index_create(int rows, int cols, int size, pz_lease *keep, pz_budget *budget);

// How many sets of `size` there are among `cells`.
uint32_t count_sets(int cells, int size);

static inline int factorial(int n) {
    int product = 1;
    while (n > 1)
        product *= n--;
    return product;
}

// Bytes of a database's entries.
static inline size_t index_table_bytes(const pattern_index *index) {
    return index->layouts * index->stride;
}

// Ranks run through the choices of the first two tiles fastest: this many.
static inline int index_lanes(const pattern_index *index) {
    return index->size * (index->size - 1);
}

ALWAYS_INLINE const uint64_t *index_layouts_of(const pattern_index *index, cell_set occupied) {
    return &index->layouts_of[index->high_rank[occupied >> LOW_CELLS] +
                              index->low_rank[occupied % (1 << LOW_CELLS)]];
}

// Which of a set's layouts has the blank in this cell.
ALWAYS_INLINE size_t index_layout(const pattern_index *index, const uint64_t *layouts,
                                  unsigned blank) {
    return (*layouts >> FIRST_LAYOUT_SHIFT) +
           (*layouts >> index->region_shift[blank]) % (1 << REGION_BITS);
}

ALWAYS_INLINE unsigned index_rank(const pattern_index *index, uint32_t order) {
    return index->head_rank[order % HALF_ORDERS] +
           index->tail_rank[(order >> HALF_ORDER_BITS) % HALF_ORDERS];
}

uint32_t index_order_of_rank(const pattern_index *index, int rank);

// The slots between the two places rotate by one, and one product makes both shifts of a rotation.
ALWAYS_INLINE uint32_t order_after(const pattern_index *index, uint32_t order, int from_place,
                                   int to_place) {
    const rotation *turn = &index->rotations[from_place][to_place];
    uint32_t part = order & turn->span;
    return order ^ part ^ ((uint32_t)(part * turn->multiplier >> ORDER_BITS) & turn->span);
}

// The slide must move one of the tiles.
ALWAYS_INLINE placing placing_after(const pattern_index *index, placing tiles, const slide *move) {
    return (placing){tiles.occupied ^ move->ends,
                     order_after(index, tiles.order,
                                 count_cells(tiles.occupied & move->before_from),
                                 count_cells(tiles.occupied & move->before_to))};
}

// Lists the slides of the tiles into the blank's region, and returns how many there are.
ALWAYS_INLINE int index_slides(const pattern_index *index, cell_set occupied, cell_set region,
                               const slide *slides[MOST_SLIDES]) {
    int count = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        cell_set blanks = grid_step(&index->board, occupied, move_reverse(move)) & region;
        for (; blanks; blanks &= blanks - 1)
            slides[count++] = &index->slides[0][first_cell(blanks) * MOVE_COUNT + move];
    }
    return count;
}

#endif
