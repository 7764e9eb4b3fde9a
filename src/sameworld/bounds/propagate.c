// Classifies the cells for one colour, then floods from each origin to see who can reach what.
#include "sameworld/bounds/propagate.h"

#include <string.h>

// The cells that can change colour without being covered.
static void mark_exposed(const residual *rest, bool *exposed) {
    const compiled_level *level = rest->level;
    memset(exposed, 0, level->cell_count);
    if (!level->has_effects || !rest->strokes) return;
    uint32_t beam_rows = 0, beam_cols = 0;
    for (int cell = 0; cell < level->cell_count; cell++) {
        if (level->kind[cell] == CELL_SWAP) exposed[cell] = true;
        if (level->kind[cell] == CELL_BEAM) {
            beam_rows |= UINT32_C(1) << level_place(level, cell).row;
            beam_cols |= UINT32_C(1) << level_place(level, cell).col;
        }
        if (level->kind[cell] != CELL_BOMB || rest->now.covered[cell]) continue;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (level->next[cell][direction] != NO_CELL)
                exposed[level->next[cell][direction]] = true;
    }
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            exposed[cell] |= (beam_rows >> row | beam_cols >> col) & 1;
            exposed[cell] &= level_flippable(level, cell);
        }
}

static void strand(survey *map, int cell) {
    if (map->stranded == NO_CELL) map->stranded = cell;
}

static demand link_demand(survey *map, int cell, const bool *grown) {
    int partner = map->level->partner[cell];
    if (!residual_wrong(map->rest, cell, map->color)) return DEMAND_ANY;
    if (!residual_wrong(map->rest, partner, map->color)) strand(map, cell);
    // The growing stroke can complete a link of which it already holds one cell.
    return grown[cell] && !grown[partner] ? DEMAND_ANY : DEMAND_COVER;
}

static void classify(survey *map, const bool *grown) {
    const compiled_level *level = map->level;
    bool exposed[PZ_MAX_CELLS];
    mark_exposed(map->rest, exposed);
    for (int cell = 0; cell < level->cell_count; cell++) {
        bool wrong = residual_wrong(map->rest, cell, map->color);
        if (!level_walkable(level, cell)) {
            map->demand[cell] = DEMAND_AVOID;
            if (wrong) strand(map, cell);
        } else if (level->kind[cell] == CELL_LINK) {
            map->demand[cell] = link_demand(map, cell, grown);
        } else if (exposed[cell]) {
            map->demand[cell] = DEMAND_ANY;
        } else if (wrong) {
            map->demand[cell] = DEMAND_COVER;
        } else {
            map->demand[cell] = map->rest->strokes > 1 ? DEMAND_EVEN : DEMAND_AVOID;
        }
    }
}

static void flood_from(survey *map, int origin, const bool *grown) {
    bool grows = origin == 0 && map->level->growing;
    unsigned bit = 1U << origin;
    cell_id queue[PZ_MAX_CELLS + 1];
    queue[0] = map->rest->origins[origin];
    if (!grows) {
        if (map->demand[queue[0]] == DEMAND_AVOID) return;
        map->entries[queue[0]] |= bit;
        map->reach[queue[0]] |= bit;
    }
    for (int head = 0, tail = 1; head < tail; head++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = survey_next(map, queue[head], direction);
            if (next == NO_CELL || map->reach[next] & bit || (grows && grown[next])) continue;
            if (grows && head == 0) map->entries[next] |= bit;
            map->reach[next] |= bit;
            queue[tail++] = next;
        }
}

// Closes the cells that too few strokes reach, and says whether that may have cut off others.
static bool close_cells(survey *map) {
    bool closed = false;
    for (int cell = 0; cell < map->level->cell_count; cell++) {
        unsigned reach = map->reach[cell];
        bool lone = map->demand[cell] == DEMAND_EVEN && !(reach & (reach - 1));
        if (reach && !lone) continue;
        if (map->demand[cell] == DEMAND_COVER) strand(map, cell);
        map->demand[cell] = DEMAND_AVOID;
        closed |= reach != 0;
    }
    return closed;
}

void survey_take(survey *map, const residual *rest, int color) {
    const compiled_level *level = rest->level;
    map->rest = rest;
    map->level = level;
    map->color = color;
    map->stranded = NO_CELL;

    bool grown[PZ_MAX_CELLS];
    memset(grown, 0, level->cell_count);
    for (int step = 0; step < rest->grown_length; step++)
        grown[rest->grown[step]] = true;
    classify(map, grown);
    do {
        memset(map->entries, 0, level->cell_count);
        memset(map->reach, 0, level->cell_count);
        for (int origin = 0; origin < rest->origin_count; origin++)
            flood_from(map, origin, grown);
    } while (close_cells(map));

    map->cover_count = 0;
    map->exact_parity = true;
    for (int cell = 0; cell < level->cell_count; cell++) {
        map->cover_count += map->demand[cell] == DEMAND_COVER;
        if (map->demand[cell] == DEMAND_ANY ||
            (map->demand[cell] != DEMAND_AVOID && level->kind[cell] == CELL_LINK))
            map->exact_parity = false;
    }
}

int survey_imbalance(const survey *map) {
    const compiled_level *level = map->level;
    int covers[2] = {0};
    unsigned leaders[2] = {0};
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            covers[(row + col) % 2] += map->demand[cell] == DEMAND_COVER;
            leaders[(row + col) % 2] |= map->entries[cell];
        }
    int major = covers[1] > covers[0], lead = __builtin_popcount(leaders[major]);
    if (lead > map->rest->strokes) lead = map->rest->strokes;
    int excess = covers[major] - covers[!major] - lead;
    return excess > 0 ? excess : 0;
}
