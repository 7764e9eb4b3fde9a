// The rules of the game, written to be read rather than to be fast.
#include "sameworld/rules.h"

#include <string.h>

void rules_begin(const compiled_level *level, position *now) {
    memcpy(now->color, level->color, level->cell_count);
    memset(now->covered, 0, level->cell_count);
    now->used_starts = 0;
}

static bool adjacent(const compiled_level *level, int from, int to) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (level->next[from][direction] == to) return true;
    return false;
}

stroke_fault rules_check(const compiled_level *level, const position *now, const cell_id *cells,
                         int length, int *step) {
    *step = 0;
    int start = level_start_index(level, cells[0]);
    if (start < 0) return STROKE_NO_START;
    if (now->used_starts >> start & 1) return STROKE_START_USED;

    bool own[PZ_MAX_CELLS];
    memset(own, 0, level->cell_count);
    own[cells[0]] = true;
    for (*step = 1; *step < length; ++*step) {
        int cell = cells[*step];
        if (!level_walkable(level, cell)) return STROKE_BLOCKED;
        if (own[cell]) return STROKE_CROSSES_ITSELF;
        if (!adjacent(level, cells[*step - 1], cell)) return STROKE_JUMPS;
        own[cell] = true;
    }
    return STROKE_LEGAL;
}

static void flip(position *now, int cell) {
    now->color[cell] = (int8_t)-now->color[cell];
}

static void fire_beams(const compiled_level *level, position *now, const cell_id *cells, int length,
                       const bool *own) {
    uint32_t lit_rows = 0, lit_cols = 0;
    for (int step = 1; step < length; step++) {
        if (level->kind[cells[step]] != CELL_BEAM) continue;
        pz_cell beam = level_place(level, cells[step]);
        if (level_place(level, cells[step - 1]).row == beam.row)
            lit_cols |= UINT32_C(1) << beam.col;
        else
            lit_rows |= UINT32_C(1) << beam.row;
    }
    if (!lit_rows && !lit_cols) return;
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            bool lit = (lit_rows >> row | lit_cols >> col) & 1;
            if (lit && !own[cell] && level_flippable(level, cell)) flip(now, cell);
        }
}

static void set_off_bombs(const compiled_level *level, position *now, const cell_id *cells,
                          int length) {
    for (int step = 0; step < length; step++) {
        int bomb = cells[step];
        if (level->kind[bomb] != CELL_BOMB || now->covered[bomb]) continue;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int cell = level->next[bomb][direction];
            if (cell != NO_CELL && level_flippable(level, cell)) flip(now, cell);
        }
    }
}

static void swap_and_link(const compiled_level *level, position *now, const cell_id *cells,
                          int length, const bool *own) {
    for (int step = 0; step < length; step++) {
        int cell = cells[step], partner = level->partner[cell];
        if (level->kind[cell] == CELL_SWAP && !own[partner] &&
            now->color[cell] != now->color[partner]) {
            flip(now, cell);
            flip(now, partner);
        }
        if (level->kind[cell] == CELL_LINK && own[partner]) flip(now, cell);
    }
}

void rules_draw(const compiled_level *level, position *now, const cell_id *cells, int length) {
    if (level->has_effects) {
        bool own[PZ_MAX_CELLS];
        memset(own, 0, level->cell_count);
        for (int step = 0; step < length; step++)
            own[cells[step]] = true;
        fire_beams(level, now, cells, length, own);
        set_off_bombs(level, now, cells, length);
        swap_and_link(level, now, cells, length, own);
    }
    for (int step = 0; step < length; step++) {
        if (level_flippable(level, cells[step])) flip(now, cells[step]);
        now->covered[cells[step]] = true;
    }
    for (int start = 0; start < level->start_count; start++)
        if (level->starts[start] == cells[0]) now->used_starts |= 1U << start;
}

void rules_play(const compiled_level *level, const drawing *strokes, int count, position *now) {
    rules_begin(level, now);
    for (int stroke = 0; stroke < count; stroke++)
        rules_draw(level, now, stroke_cells(strokes, stroke), stroke_length(strokes, stroke));
}

int rules_won(const compiled_level *level, const position *now) {
    int first = level->starts[0];
    int color = level->hollow[first] ? -now->color[first] : now->color[first];
    if (level->goal_color && color != level->goal_color) return 0;
    for (int cell = 0; cell < level->cell_count; cell++)
        if (now->color[cell] == -level_wanted(level, cell, color)) return 0;
    return color;
}

static bool begins_with_drawn(const compiled_level *level, const drawing *strokes) {
    const drawing *drawn = &level->drawn;
    if (strokes->count < drawn->count) return false;
    for (int stroke = 0; stroke < drawn->count; stroke++) {
        int grown = stroke_length(strokes, stroke) - stroke_length(drawn, stroke);
        bool may_grow = level->growing && stroke == drawn->count - 1;
        if (grown < 0 || (grown > 0 && !may_grow)) return false;
    }
    return memcmp(strokes->cells, drawn->cells, drawing_length(drawn) * sizeof(cell_id)) == 0;
}

int rules_replay(const compiled_level *level, const drawing *strokes) {
    if (strokes->count > level->strokes || (level->game && strokes->count < level->strokes))
        return 0;
    if (!begins_with_drawn(level, strokes)) return 0;

    position now;
    rules_begin(level, &now);
    for (int stroke = 0; stroke < strokes->count; stroke++) {
        const cell_id *cells = stroke_cells(strokes, stroke);
        int length = stroke_length(strokes, stroke), step;
        if (length < (level->game ? 2 : 1)) return 0;
        if (rules_check(level, &now, cells, length, &step) != STROKE_LEGAL) return 0;
        rules_draw(level, &now, cells, length);
    }
    return rules_won(level, &now);
}

int sameworld_replay(const pz_level *level, const pz_cells *paths, int path_count) {
    compiled_level compiled;
    drawing strokes;
    level_compile(&compiled, level);
    if (!drawing_read(&strokes, &compiled, paths, path_count)) return 0;
    return rules_replay(&compiled, &strokes);
}
