// With beams, bombs, swaps or links, an edit can change cells that it does not touch. The rules
// then say which cells a path set leaves wrong, and the search pays for those as it does for jumps.
#include "sameworld/approx/effects.h"

#include <string.h>

// The price of a wrong cell, in 8ths of the shortest jump's.
enum { WRONG_PRICE = 11 };

static bool is_special(const compiled_level *level, int cell) {
    return level->kind[cell] == CELL_LINK || level->kind[cell] > CELL_START;
}

void effects_begin(annealer *search) {
    const compiled_level *level = search->paths.level;
    search->wrong_count = search->special_count = 0;
    if (!level->has_effects) return;
    for (int cell = 0; cell < level->cell_count; cell++) {
        search->sensitive[cell] = is_special(level, cell);
        if (is_special(level, cell)) search->specials[search->special_count++] = cell;
    }
    for (int i = 0; i < search->special_count; i++) {
        if (level->kind[search->specials[i]] != CELL_BEAM) continue;
        pz_cell beam = level_place(level, search->specials[i]);
        for (int row = 0; row < level->rows; row++)
            search->sensitive[row * level->cols + beam.col] = true;
        for (int col = 0; col < level->cols; col++)
            search->sensitive[beam.row * level->cols + col] = true;
    }
}

int effects_list_wrong(annealer *search, cell_id *wrong) {
    path_set *paths = &search->paths;
    const compiled_level *level = paths->level;
    drawing strokes;
    position now;
    paths_draw(paths, search->order, &strokes);
    rules_play(level, &strokes, strokes.count, &now);
    int count = 0;
    for (int cell = 0; cell < level->cell_count; cell++)
        if (now.color[cell] == -level_wanted(level, cell, search->color)) wrong[count++] = cell;
    paths->work += 100 + 3 * level->cell_count + 10 * drawing_length(&strokes);
    return count;
}

void effects_review(annealer *search) {
    if (search->paths.level->has_effects)
        search->wrong_count = effects_list_wrong(search, search->wrong);
}

static int wrong_cost(const annealer *search, const cell_id *wrong, int count) {
    int cost = count * (search->costs.jump + search->costs.gap) * WRONG_PRICE / 8;
    for (int i = 0; i < count; i++)
        cost += search->wrong_penalty[wrong[i]];
    return cost;
}

bool effects_accept(annealer *search, int slack) {
    cell_id wrong[PZ_MAX_CELLS];
    int count = effects_list_wrong(search, wrong);
    if (wrong_cost(search, wrong, count) - wrong_cost(search, search->wrong, search->wrong_count) >
        slack)
        return false;
    memcpy(search->wrong, wrong, count * sizeof *wrong);
    search->wrong_count = count;
    return true;
}

// A hash of all that the effects depend on, in the endings that the edit replaces. Were it to miss
// a change, the search would only be misled: answers are replayed.
static uint64_t fingerprint(const annealer *search) {
    const path_set *paths = &search->paths;
    uint64_t print = 0;
    for (int path = 0; path < paths->path_count; path++) {
        if (!edit_changes(&search->change, path)) continue;
        for (int at = search->change.kept[path] + 1; at <= paths->visits[path]; at++) {
            int cell = paths->nodes[path][at];
            if (!search->sensitive[cell]) continue;
            int from = paths->level->kind[cell] == CELL_BEAM ? paths->nodes[path][at - 1] : 0;
            print += mix64(((uint64_t)(path + 1) * NODE_COUNT + cell) * NODE_COUNT + from);
        }
    }
    return print;
}

bool effects_commit(annealer *search, int slack, bool keeps_parity) {
    if (!paths_allows(&search->paths, &search->change)) return false;
    uint64_t before = fingerprint(search);
    paths_apply(&search->paths, &search->change);
    if ((keeps_parity && fingerprint(search) == before) || effects_accept(search, slack))
        return true;
    paths_apply(&search->paths, &search->change);
    return false;
}

bool effects_commit_even(annealer *search, int slack) {
    if (search->paths.level->has_effects) return effects_commit(search, slack, true);
    if (!paths_allows(&search->paths, &search->change)) return false;
    paths_apply(&search->paths, &search->change);
    return true;
}
