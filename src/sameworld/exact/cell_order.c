// Lays out a search's steps.
#include "sameworld/exact/cell_order.h"

#include <string.h>

// The smallest rectangle that holds every cell a stroke may enter.
typedef struct {
    int top, left, rows, cols;
} extent;

static extent bounding_box(const compiled_level *level) {
    uint32_t rows = 0, cols = 0;
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            rows |= (uint32_t)level_walkable(level, cell) << row;
            cols |= (uint32_t)level_walkable(level, cell) << col;
        }
    int top = __builtin_ctz(rows), left = __builtin_ctz(cols);
    return (extent){top, left, 32 - __builtin_clz(rows) - top, 32 - __builtin_clz(cols) - left};
}

bool cell_order_exists(const compiled_level *level) {
    extent box = bounding_box(level);
    return box.rows <= MAX_WIDTH || box.cols <= MAX_WIDTH;
}

// Early origins pin the strokes down, so a search is usually quicker from the starts' end.
bool cell_order_prefers_backward(const compiled_level *level) {
    extent box = bounding_box(level);
    int lean = 0;
    for (int start = 0; start < level->start_count; start++) {
        pz_cell place = level_place(level, level->starts[start]);
        lean += box.cols > box.rows ? 2 * (place.col - box.left) - (box.cols - 1)
                                    : 2 * (place.row - box.top) - (box.rows - 1);
    }
    return lean > 0;
}

size_t cell_order_bytes(const compiled_level *level) {
    return sizeof(cell_order) + level->cell_count * sizeof(order_step);
}

static uint32_t line_flag(int line) {
    return line == NO_LINE ? 0 : UINT32_C(1) << line;
}

static void flag_beams(cell_order *order, const case_space *space, bool transposed) {
    uint32_t later = 0;
    for (order_step *at = order->steps + order->count; at-- > order->steps;) {
        at->lines_ahead = later;
        at->is_beam = space->level->kind[at->cell] == CELL_BEAM;
        if (!at->is_beam) continue;
        pz_cell place = level_place(space->level, at->cell);
        uint32_t row = line_flag(space->row_line[place.row]);
        uint32_t col = line_flag(space->col_line[place.col]);
        at->lit_along_row = transposed ? row : col;
        at->lit_along_column = transposed ? col : row;
        at->last_chance = (row | col) & ~later;
        later |= row | col;
    }
}

static void flag_pairs(cell_order *order, const case_space *space, const int16_t *rank) {
    int flag = space->line_count;
    for (order_step *at = order->steps; at < order->steps + order->count; at++) {
        int partner = space->level->partner[at->cell];
        if (partner == NO_CELL) continue;
        at->closes_pair = rank[partner] < rank[at->cell];
        at->pair = at->closes_pair ? order->steps[rank[partner]].pair : UINT32_C(1) << flag++;
    }
}

static void flag_prefix(cell_order *order, const case_space *space, const int16_t *rank) {
    for (int step = 1; step < space->prefix_length; step++) {
        int from = rank[space->prefix[step - 1]], to = rank[space->prefix[step]];
        order_step *earlier = &order->steps[from < to ? from : to];
        int later = order->steps[from < to ? to : from].cell;
        earlier->prefix_down |= earlier->next[DOWN] == later;
        earlier->prefix_right |= earlier->next[RIGHT] == later;
    }
}

void cell_order_build(cell_order *order, const case_space *space, bool backward) {
    const compiled_level *level = space->level;
    extent box = bounding_box(level);
    bool transposed = box.cols > box.rows;
    int length = transposed ? box.cols : box.rows, width = transposed ? box.rows : box.cols;
    int row_stride = transposed ? 1 : level->cols, column_stride = transposed ? level->cols : 1;
    int first = box.top * level->cols + box.left;
    int last = first + (box.rows - 1) * level->cols + box.cols - 1;
    int rotation = (transposed ? UP ^ LEFT : 0) ^ (backward ? UP ^ DOWN : 0);

    int16_t rank[PZ_MAX_CELLS];
    order->count = 0;
    for (int row = 0; row < length; row++) {
        for (int column = 0; column < width; column++) {
            int offset = row * row_stride + column * column_stride;
            int cell = backward ? last - offset : first + offset;
            if (!level_walkable(level, cell)) continue;
            rank[cell] = (int16_t)order->count;
            order_step *at = &order->steps[order->count++];
            *at = (order_step){.cell = cell, .column = column};
            for (int direction = 0; direction < DIRECTIONS; direction++)
                at->next[direction] = level->next[cell][direction ^ rotation];
        }
        if (order->count) order->steps[order->count - 1].ends_row = true;
    }
    if (space->line_count) flag_beams(order, space, transposed);
    if (space->pair_count) flag_pairs(order, space, rank);
    flag_prefix(order, space, rank);
}
