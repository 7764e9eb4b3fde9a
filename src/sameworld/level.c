// Compiles a valid level, and turns strokes from callers' form into cell numbers and back.
#include "sameworld/level.h"

#include <string.h>

static int cell_at(const compiled_level *level, pz_cell place) {
    return place.row * level->cols + place.col;
}

static void mark_cells(compiled_level *level, pz_cells cells, cell_kind kind) {
    for (int i = 0; i < cells.count; i++)
        level->kind[cell_at(level, cells.cells[i])] = kind;
}

static void mark_pairs(compiled_level *level, pz_pairs pairs, cell_kind kind) {
    for (int i = 0; i < 2 * pairs.count; i++) {
        int cell = cell_at(level, pairs.cells[i]);
        level->kind[cell] = kind;
        level->partner[cell] = cell_at(level, pairs.cells[i ^ 1]);
    }
}

static cell_id entered(const compiled_level *level, bool on_board, int cell) {
    return on_board && level_walkable(level, cell) ? cell : NO_CELL;
}

static void join_neighbours(compiled_level *level) {
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            level->next[cell][UP] = entered(level, row > 0, cell - level->cols);
            level->next[cell][DOWN] = entered(level, row + 1 < level->rows, cell + level->cols);
            level->next[cell][LEFT] = entered(level, col > 0, cell - 1);
            level->next[cell][RIGHT] = entered(level, col + 1 < level->cols, cell + 1);
        }
}

void level_compile_board(compiled_level *level, const pz_level *source) {
    level->rows = source->rows;
    level->cols = source->cols;
    level->cell_count = source->rows * source->cols;
    for (int cell = 0; cell < level->cell_count; cell++) {
        level->color[cell] = source->board[cell];
        level->kind[cell] = source->board[cell] == PZ_HOLE ? CELL_HOLE : CELL_PLAIN;
        level->hollow[cell] = false;
        level->partner[cell] = NO_CELL;
    }
    mark_cells(level, source->starts, CELL_START);
    mark_cells(level, source->locked, CELL_LOCKED);
    mark_cells(level, source->beams, CELL_BEAM);
    mark_cells(level, source->bombs, CELL_BOMB);
    mark_pairs(level, source->swaps, CELL_SWAP);
    mark_pairs(level, source->links, CELL_LINK);
    for (int i = 0; i < source->hollow.count; i++)
        level->hollow[cell_at(level, source->hollow.cells[i])] = true;
    join_neighbours(level);
    level->has_effects =
        source->beams.count || source->bombs.count || source->swaps.count || source->links.count;

    level->start_count = source->starts.count;
    for (int i = 0; i < level->start_count; i++)
        level->starts[i] = cell_at(level, source->starts.cells[i]);
    level->strokes = source->strokes ? source->strokes : level->start_count;
    level->game = source->rules == PZ_RULES_GAME;
    level->goal_color = source->color;
    drawing_clear(&level->drawn);
    level->growing = false;
}

void level_compile(compiled_level *level, const pz_level *source) {
    level_compile_board(level, source);
    drawing_read(&level->drawn, level, source->drawn, source->drawn_count);
    level->growing = source->drawn_count > 0 && !source->drawn_finished;
}

void level_resume(compiled_level *level, const drawing *strokes, int cells) {
    drawing_copy(&level->drawn, strokes);
    drawing_truncate(&level->drawn, cells);
    level->growing = cells > 0;
}

int level_start_index(const compiled_level *level, int cell) {
    for (int i = 0; i < level->start_count; i++)
        if (level->starts[i] == cell) return i;
    return -1;
}

void drawing_truncate(drawing *strokes, int cells) {
    while (strokes->count && strokes->begin[strokes->count - 1] >= cells)
        strokes->count--;
    strokes->begin[strokes->count] = cells;
}

int drawing_common_prefix(const drawing *a, const drawing *b) {
    int shared = 0;
    for (int stroke = 0; stroke < a->count && stroke < b->count; stroke++) {
        int a_end = a->begin[stroke + 1], b_end = b->begin[stroke + 1];
        while (shared < a_end && shared < b_end && a->cells[shared] == b->cells[shared])
            shared++;
        if (shared < a_end || shared < b_end) break;
    }
    return shared;
}

void drawing_copy(drawing *to, const drawing *from) {
    to->count = from->count;
    memcpy(to->begin, from->begin, (from->count + 1) * sizeof *to->begin);
    memcpy(to->cells, from->cells, drawing_length(from) * sizeof *to->cells);
}

bool drawing_read(drawing *strokes, const compiled_level *level, const pz_cells *paths,
                  int path_count) {
    drawing_clear(strokes);
    if (path_count < 0 || path_count > PZ_MAX_STARTS) return false;
    for (int stroke = 0; stroke < path_count; stroke++) {
        if (paths[stroke].count > PZ_MAX_CELLS) return false;
        drawing_open(strokes);
        for (int step = 0; step < paths[stroke].count; step++) {
            int cell = level_cell(level, paths[stroke].cells[step]);
            if (cell == NO_CELL) return false;
            drawing_add(strokes, cell);
        }
    }
    return true;
}

bool drawing_write(const drawing *strokes, const compiled_level *level, int color, pz_lease *lease,
                   pz_strokes *written) {
    int length = drawing_length(strokes);
    pz_cell *cells = length ? pz_lease_take(lease, length * sizeof *cells) : NULL;
    if (length && !cells) return false;
    for (int i = 0; i < length; i++)
        cells[i] = level_place(level, strokes->cells[i]);
    *written = (pz_strokes){.color = color, .path_count = strokes->count};
    for (int i = 0; i < strokes->count; i++)
        written->paths[i] = (pz_cells){cells + strokes->begin[i], stroke_length(strokes, i)};
    return true;
}

void strokes_release(pz_strokes *written, pz_lease *lease) {
    pz_lease_give(lease, (void *)written->paths[0].cells);
    *written = (pz_strokes){0};
}
