// Numbering a pattern's layouts and orders, and reading a whole distance from one-bit entries.
#include "sliding/pdb/pattern.h"

#include <string.h>

// ---- Layouts ----

static cell_set cell_bit(int cell) {
    return (cell_set)1 << cell;
}

static int count_cells(cell_set cells) {
    cells -= cells >> 1 & 0x5555;
    cells = (cells & 0x3333) + (cells >> 2 & 0x3333);
    cells = (cells + (cells >> 4)) & 0x0f0f;
    return (int)((cells + (cells >> 8)) & 0x1f);
}

static cell_set step_all(const pattern *table, cell_set cells, int move) {
    int step = move == MOVE_UP || move == MOVE_DOWN ? table->spec.goal.cols : 1;
    cells &= table->can_go[move];
    return move == MOVE_UP || move == MOVE_LEFT ? cells >> step : cells << step;
}

cell_set pattern_region(const pattern *table, cell_set occupied, int blank) {
    cell_set region = 0, grown = cell_bit(blank);
    while (grown != region) {
        region = grown;
        for (int move = 0; move < MOVE_COUNT; move++)
            grown |= step_all(table, region, move) & ~occupied;
    }
    return region;
}

int pattern_slides(const pattern *table, cell_set occupied, cell_set region, slide *slides) {
    int count = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        for (cell_set left = step_all(table, region, move) & occupied; left; left &= left - 1) {
            int from = __builtin_ctz(left);
            int to = __builtin_ctz(step_all(table, cell_bit(from), move_reverse(move)));
            slides[count++] =
                (slide){from, to, count_cells(occupied & (cell_bit(from) - 1)),
                        count_cells((occupied ^ cell_bit(from)) & (cell_bit(to) - 1))};
        }
    }
    return count;
}

// On a chequered board, every move takes a tile to the other colour.
bool pattern_is_odd(const pattern *table, cell_set occupied) {
    int cols = table->spec.goal.cols, colours = 0;
    for (cell_set left = occupied ^ table->spec.homes; left; left &= left - 1)
        colours += __builtin_ctz(left) / cols + __builtin_ctz(left) % cols;
    return colours % 2;
}

static void number_layouts(pattern *table, int cells) {
    for (cell_set occupied = 0; occupied < cell_bit(cells); occupied++) {
        if (count_cells(occupied) != table->size) continue;
        uint64_t layouts = (uint64_t)table->layouts << FIRST_LAYOUT_SHIFT, number = 0;
        for (cell_set left = (cell_bit(cells) - 1) ^ occupied; left; number++, table->layouts++) {
            cell_set region = pattern_region(table, occupied, __builtin_ctz(left));
            left ^= region;
            for (; region; region &= region - 1)
                layouts |= number << REGION_BITS * __builtin_ctz(region);
        }
        table->layouts_of[occupied >> 1] = layouts;
    }
}

// ---- Orders ----

// A rank has a digit for each place: how many later tiles are smaller. The first two places' digits
// are the least significant, and the rest follow as in a Cantor rank.
static int digit_weight(const pattern *table, int place) {
    if (place < 2) return place == 0 ? 1 : table->size;
    return pattern_lanes(table) * factorial(table->size - 1 - place);
}

static int digit_of_rank(const pattern *table, int rank, int place) {
    return rank / digit_weight(table, place) % (table->size - place);
}

static uint32_t slots_before(uint32_t order, int place) {
    return order & ((UINT32_C(1) << SLOT_BITS * place) - 1);
}

static uint32_t slot_at(uint32_t order, int place) {
    return order >> SLOT_BITS * place & SLOT_MASK;
}

static uint32_t without_place(uint32_t order, int place) {
    return slots_before(order, place) | order >> SLOT_BITS * (place + 1) << SLOT_BITS * place;
}

uint32_t order_of_rank(const pattern *table, int rank) {
    uint32_t unused = 076543210, order = 0;
    for (int place = 0; place < table->size; place++) {
        int digit = digit_of_rank(table, rank, place);
        order |= slot_at(unused, digit) << SLOT_BITS * place;
        unused = without_place(unused, digit);
    }
    return order;
}

uint32_t order_after_slide(uint32_t order, int from_place, int to_place) {
    uint32_t others = without_place(order, from_place), before = slots_before(others, to_place);
    return before | slot_at(order, from_place) << SLOT_BITS * to_place |
           (others ^ before) << SLOT_BITS;
}

// The first half's digits follow from its own tiles, and so do the second half's.
static void number_orders(pattern *table) {
    for (int rank = 0; rank < factorial(table->size); rank++) {
        int tail = 0;
        for (int place = PATTERN_TILES / 2; place < table->size; place++)
            tail += digit_of_rank(table, rank, place) * digit_weight(table, place);
        uint32_t order = order_of_rank(table, rank);
        table->head_rank[slots_before(order, PATTERN_TILES / 2)] = rank - tail;
        table->tail_rank[order >> HALF_ORDER_BITS] = tail;
    }
}

pattern *pattern_index(pattern_spec spec, pz_lease *lease) {
    int cells = spec.goal.rows * spec.goal.cols;
    pattern *table = pz_lease_take(lease, sizeof *table + (sizeof(uint64_t) << (cells - 1)));
    if (!table) return NULL;
    *table = (pattern){.spec = spec, .size = count_cells(spec.homes)};
    table->stride = (factorial(table->size) + 63) / 64 * sizeof(uint64_t);
    for (int cell = 0; cell < cells; cell++)
        for (int move = 0; move < MOVE_COUNT; move++)
            if (cell_after_move(spec.goal.rows, spec.goal.cols, cell, move) >= 0)
                table->can_go[move] |= cell_bit(cell);
    number_layouts(table, cells);
    number_orders(table);
    return table;
}

// ---- Distances ----

// Makes a move that brings the tiles nearer home, given the distance modulo 4.
static bool step_downhill(const pattern *table, placing *tiles, int *blank, unsigned distance) {
    slide slides[MOST_SLIDES];
    placing after[MOST_SLIDES];
    entry_address entries[MOST_SLIDES];
    cell_set region = pattern_region(table, tiles->occupied, *blank);
    int count = pattern_slides(table, tiles->occupied, region, slides);
    for (int i = 0; i < count; i++) {
        after[i].occupied = tiles->occupied ^ cell_bit(slides[i].from) ^ cell_bit(slides[i].to);
        after[i].order = order_after_slide(tiles->order, slides[i].from_place, slides[i].to_place);
        entries[i] = pattern_find(table, after[i], slides[i].from);
        __builtin_prefetch(entries[i].byte);
    }
    for (int i = 0; i < count; i++) {
        if (entry_is_further(entries[i], distance)) continue;
        *tiles = after[i];
        *blank = slides[i].from;
        return true;
    }
    return false;
}

int pattern_distance(const pattern *table, placing tiles, int blank) {
    entry_address own = pattern_find(table, tiles, blank);
    unsigned low_bits = 2 * (*own.byte >> own.bit & 1) + pattern_is_odd(table, tiles.occupied);
    int steps = 0;
    while (steps < INT8_MAX && step_downhill(table, &tiles, &blank, low_bits - steps))
        steps++;
    bool home = tiles.occupied == table->spec.homes && pattern_rank(table, tiles.order) == 0;
    return home ? steps : -1;
}
