// Filling in the tables that number layouts and orders, as docs/table-files.md defines them.
#include "sliding/pdb/index.h"

#include "core/budget.h"
#include "core/minmax.h"

#include <assert.h>
#include <stdlib.h>

enum { SETS_BETWEEN_CHECKS = 4096 };

// ---- Slides ----

static slide describe_slide(int from, int to) {
    return (slide){.ends = cell_bit(from) | cell_bit(to),
                   .before_from = cell_bit(from) - 1,
                   .before_to = (cell_bit(to) - 1) & ~cell_bit(from),
                   .blank = from};
}

static void list_slides(pattern_index *index, int symmetry) {
    int rows = index->board.rows, cols = index->board.cols;
    uint8_t *image = index->image[symmetry];
    for (int cell = 0; cell < rows * cols; cell++)
        image[cell] = symmetry_image(rows, cols, symmetry, cell);
    for (int step = 0; step < rows * cols * MOVE_COUNT; step++) {
        int blank = step / MOVE_COUNT, next = cell_after_move(rows, cols, blank, step % MOVE_COUNT);
        if (next >= 0) index->slides[symmetry][step] = describe_slide(image[next], image[blank]);
    }
}

static rotation describe_rotation(int from_place, int to_place) {
    int width = SLOT_BITS * (abs(from_place - to_place) + 1);
    int left = from_place < to_place ? width - SLOT_BITS : SLOT_BITS;
    return (rotation){.multiplier =
                          (UINT64_C(1) << left << ORDER_BITS) + (1U << (ORDER_BITS - width + left)),
                      .span = ((1U << width) - 1) << SLOT_BITS * min_int(from_place, to_place)};
}

// ---- Layouts ----

uint32_t count_sets(int cells, int size) {
    uint64_t count = 1;
    for (int taken = 0; taken < size; taken++)
        count = count * max_int(cells - taken, 0) / (taken + 1);
    return (uint32_t)count;
}

// What the cells add to the rank of a set that has `earlier` more cells before them.
static uint32_t rank_cells(cell_set cells, int earlier) {
    uint32_t rank = 0;
    for (; cells; cells &= cells - 1)
        rank += count_sets(first_cell(cells), ++earlier);
    return rank;
}

static void rank_sets(pattern_index *index) {
    for (cell_set low = 0; low < 1 << LOW_CELLS; low++)
        if (count_cells(low) <= index->size) index->low_rank[low] = rank_cells(low, 0);
    for (cell_set high = 0; high <= index->board.all >> LOW_CELLS; high++)
        if (count_cells(high) <= index->size)
            index->high_rank[high] = rank_cells(high << LOW_CELLS, index->size - count_cells(high));
}

// Pairs the cells off along a path that snakes through the rows.
static void pair_cells(pattern_index *index) {
    int cols = index->board.cols;
    for (int cell = 0; cell < index->board.rows * cols; cell++) {
        int row = cell / cols, along = row % 2 ? cols - 1 - cell % cols : cell % cols;
        index->region_shift[cell] = REGION_BITS * ((row * cols + along) / 2);
    }
}

static uint64_t number_regions(pattern_index *index, cell_set occupied) {
    uint64_t layouts = (uint64_t)index->layouts << FIRST_LAYOUT_SHIFT, number = 0;
    for (cell_set left = index->board.all ^ occupied; left; number++, index->layouts++) {
        assert(number < 1 << REGION_BITS);
        cell_set region = grid_region(&index->board, occupied, first_cell(left));
        left ^= region;
        for (; number && region; region &= region - 1)
            layouts |= number << index->region_shift[first_cell(region)];
    }
    return layouts;
}

static bool number_layouts(pattern_index *index, pz_budget *budget) {
    cell_set occupied = cell_bit(index->size) - 1;
    for (int rank = 0; occupied <= index->board.all; occupied = next_set_of_its_size(occupied)) {
        index->layouts_of[rank++] = number_regions(index, occupied);
        if (rank % SETS_BETWEEN_CHECKS == 0 && budget_spent(budget)) return false;
    }
    return true;
}

// ---- Orders ----

// A rank has a digit for each place: how many later tiles are smaller. The first two places' digits
// are the least significant, and the rest follow as in a Cantor rank.
static int digit_weight(const pattern_index *index, int place) {
    if (place < 2) return place == 0 ? 1 : index->size;
    return index_lanes(index) * factorial(index->size - 1 - place);
}

static int digit_of_rank(const pattern_index *index, int rank, int place) {
    return rank / digit_weight(index, place) % (index->size - place);
}

// Each digit says which of the slots that are left comes next.
uint32_t index_order_of_rank(const pattern_index *index, int rank) {
    uint32_t order = 076543210 & ((1U << SLOT_BITS * index->size) - 1);
    for (int place = 0; place < index->size; place++)
        order = order_after(index, order, place + digit_of_rank(index, rank, place), place);
    return order;
}

// The first half's digits follow from its own tiles, and so do the second half's.
static void number_orders(pattern_index *index) {
    for (int rank = 0; rank < factorial(index->size); rank++) {
        int tail = 0;
        for (int place = PATTERN_TILES / 2; place < index->size; place++)
            tail += digit_of_rank(index, rank, place) * digit_weight(index, place);
        uint32_t order = index_order_of_rank(index, rank);
        index->head_rank[order % HALF_ORDERS] = rank - tail;
        index->tail_rank[order >> HALF_ORDER_BITS] = tail;
    }
}

pattern_index *index_create(int rows, int cols, int size, pz_lease *keep, pz_budget *budget) {
    assert(rows * cols <= PATTERN_CELLS && size >= 2 && size <= PATTERN_TILES);
    pattern_index *index =
        pz_lease_take(keep, sizeof *index + count_sets(rows * cols, size) * sizeof(uint64_t));
    if (!index) return NULL;
    *index = (pattern_index){.board = grid_of(rows, cols),
                             .size = size,
                             .stride = (factorial(size) + 63) / 64 * sizeof(uint64_t)};
    for (int symmetry = 0; symmetry < symmetry_count(rows, cols); symmetry++)
        list_slides(index, symmetry);
    for (int from = 0; from < size; from++)
        for (int to = 0; to < size; to++)
            index->rotations[from][to] = describe_rotation(from, to);
    rank_sets(index);
    pair_cells(index);
    number_orders(index);
    if (number_layouts(index, budget)) return index;
    pz_lease_give(keep, index);
    return NULL;
}
