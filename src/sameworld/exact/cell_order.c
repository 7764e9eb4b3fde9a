// Lays out a sweep's stops.
#include "sameworld/exact/cell_order.h"

#include <string.h>

// The smallest rectangle that holds every cell a stroke may enter.
typedef struct {
    int top, left, rows, cols;
} extent;

static extent measure(const compiled_level *level) {
    uint32_t rows = 0, cols = 0;
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            rows |= (uint32_t)level_walkable(level, cell) << row;
            cols |= (uint32_t)level_walkable(level, cell) << col;
        }
    int top = __builtin_ctz(rows), left = __builtin_ctz(cols);
    return (extent){top, left, 32 - __builtin_clz(rows) - top, 32 - __builtin_clz(cols) - left};
}

bool course_exists(const compiled_level *level) {
    extent box = measure(level);
    return box.rows <= MAX_WIDTH || box.cols <= MAX_WIDTH;
}

// Early origins pin the strokes down, so a sweep is usually quicker from the starts' end.
bool course_prefers_backward(const compiled_level *level) {
    extent box = measure(level);
    int lean = 0;
    for (int start = 0; start < level->start_count; start++) {
        pz_cell place = level_place(level, level->starts[start]);
        lean += box.cols > box.rows ? 2 * (place.col - box.left) - (box.cols - 1)
                                    : 2 * (place.row - box.top) - (box.rows - 1);
    }
    return lean > 0;
}

size_t course_bytes(const compiled_level *level) {
    return sizeof(course) + level->cell_count * sizeof(stop);
}

static uint32_t line_note(int line) {
    return line == NO_LINE ? 0 : UINT32_C(1) << line;
}

static void note_beams(course *route, const task *job, bool transposed) {
    uint32_t later = 0;
    for (stop *at = route->stops + route->count; at-- > route->stops;) {
        at->lines_ahead = later;
        at->is_beam = job->level->kind[at->cell] == CELL_BEAM;
        if (!at->is_beam) continue;
        pz_cell place = level_place(job->level, at->cell);
        uint32_t row = line_note(job->row_line[place.row]);
        uint32_t col = line_note(job->col_line[place.col]);
        at->lit_along_row = transposed ? row : col;
        at->lit_along_column = transposed ? col : row;
        at->last_chance = (row | col) & ~later;
        later |= row | col;
    }
}

static void note_pairs(course *route, const task *job, const int16_t *order) {
    int note = job->line_count;
    for (stop *at = route->stops; at < route->stops + route->count; at++) {
        int partner = job->level->partner[at->cell];
        if (partner == NO_CELL) continue;
        at->closes_pair = order[partner] < order[at->cell];
        at->pair = at->closes_pair ? route->stops[order[partner]].pair : UINT32_C(1) << note++;
    }
}

static void note_stub(course *route, const task *job, const int16_t *order) {
    for (int step = 1; step < job->stub_length; step++) {
        int from = order[job->stub[step - 1]], to = order[job->stub[step]];
        stop *earlier = &route->stops[from < to ? from : to];
        int later = route->stops[from < to ? to : from].cell;
        earlier->stub_down |= earlier->next[DOWN] == later;
        earlier->stub_right |= earlier->next[RIGHT] == later;
    }
}

void course_lay(course *route, const task *job, bool backward) {
    const compiled_level *level = job->level;
    extent box = measure(level);
    bool transposed = box.cols > box.rows;
    int length = transposed ? box.cols : box.rows, width = transposed ? box.rows : box.cols;
    int row_stride = transposed ? 1 : level->cols, column_stride = transposed ? level->cols : 1;
    int first = box.top * level->cols + box.left;
    int last = first + (box.rows - 1) * level->cols + box.cols - 1;
    int turn = (transposed ? UP ^ LEFT : 0) ^ (backward ? UP ^ DOWN : 0);

    int16_t order[PZ_MAX_CELLS];
    route->count = 0;
    for (int row = 0; row < length; row++) {
        for (int column = 0; column < width; column++) {
            int offset = row * row_stride + column * column_stride;
            int cell = backward ? last - offset : first + offset;
            if (!level_walkable(level, cell)) continue;
            order[cell] = (int16_t)route->count;
            stop *at = &route->stops[route->count++];
            *at = (stop){.cell = cell, .column = column};
            for (int direction = 0; direction < DIRECTIONS; direction++)
                at->next[direction] = level->next[cell][direction ^ turn];
        }
        if (route->count) route->stops[route->count - 1].ends_row = true;
    }
    if (job->line_count) note_beams(route, job, transposed);
    if (job->pair_count) note_pairs(route, job, order);
    note_stub(route, job, order);
}
