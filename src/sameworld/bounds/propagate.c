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

static void note_conflict(domains *known, int cell) {
    if (known->conflict == NO_CELL) known->conflict = cell;
}

static visit_domain link_domain(domains *known, int cell, const bool *grown) {
    int partner = known->level->partner[cell];
    if (!residual_wrong(known->rest, cell, known->color)) return VISITS_ANY;
    if (!residual_wrong(known->rest, partner, known->color)) note_conflict(known, cell);
    // The growing stroke can complete a link of which it already holds one cell.
    return grown[cell] && !grown[partner] ? VISITS_ANY : VISITS_SOME;
}

static void classify(domains *known, const bool *grown) {
    const compiled_level *level = known->level;
    bool exposed[PZ_MAX_CELLS];
    mark_exposed(known->rest, exposed);
    for (int cell = 0; cell < level->cell_count; cell++) {
        bool wrong = residual_wrong(known->rest, cell, known->color);
        if (!level_walkable(level, cell)) {
            known->domain[cell] = VISITS_NONE;
            if (wrong) note_conflict(known, cell);
        } else if (level->kind[cell] == CELL_LINK) {
            known->domain[cell] = link_domain(known, cell, grown);
        } else if (exposed[cell]) {
            known->domain[cell] = VISITS_ANY;
        } else if (wrong) {
            known->domain[cell] = VISITS_SOME;
        } else {
            known->domain[cell] = known->rest->strokes > 1 ? VISITS_EVEN : VISITS_NONE;
        }
    }
}

static void flood_from(domains *known, int origin, const bool *grown) {
    bool grows = origin == 0 && known->level->growing;
    unsigned bit = 1U << origin;
    cell_id queue[PZ_MAX_CELLS + 1];
    queue[0] = known->rest->origins[origin];
    if (!grows) {
        if (known->domain[queue[0]] == VISITS_NONE) return;
        known->entries[queue[0]] |= bit;
        known->reach[queue[0]] |= bit;
    }
    for (int head = 0, tail = 1; head < tail; head++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = domains_next(known, queue[head], direction);
            if (next == NO_CELL || known->reach[next] & bit || (grows && grown[next])) continue;
            if (grows && head == 0) known->entries[next] |= bit;
            known->reach[next] |= bit;
            queue[tail++] = next;
        }
}

// Closes the cells that too few strokes reach, and says whether that may have cut off others.
static bool close_cells(domains *known) {
    bool closed = false;
    for (int cell = 0; cell < known->level->cell_count; cell++) {
        unsigned reach = known->reach[cell];
        bool lone = known->domain[cell] == VISITS_EVEN && !(reach & (reach - 1));
        if (reach && !lone) continue;
        if (known->domain[cell] == VISITS_SOME) note_conflict(known, cell);
        known->domain[cell] = VISITS_NONE;
        closed |= reach != 0;
    }
    return closed;
}

void propagate(domains *known, const residual *rest, int color) {
    const compiled_level *level = rest->level;
    known->rest = rest;
    known->level = level;
    known->color = color;
    known->conflict = NO_CELL;

    bool grown[PZ_MAX_CELLS];
    memset(grown, 0, level->cell_count);
    for (int step = 0; step < rest->grown_length; step++)
        grown[rest->grown[step]] = true;
    classify(known, grown);
    do {
        memset(known->entries, 0, level->cell_count);
        memset(known->reach, 0, level->cell_count);
        for (int origin = 0; origin < rest->origin_count; origin++)
            flood_from(known, origin, grown);
    } while (close_cells(known));

    known->cover_count = 0;
    known->exact_parity = true;
    for (int cell = 0; cell < level->cell_count; cell++) {
        known->cover_count += known->domain[cell] == VISITS_SOME;
        if (known->domain[cell] == VISITS_ANY ||
            (known->domain[cell] != VISITS_NONE && level->kind[cell] == CELL_LINK))
            known->exact_parity = false;
    }
}

int domains_imbalance(const domains *known) {
    const compiled_level *level = known->level;
    int covers[2] = {0};
    unsigned leaders[2] = {0};
    for (int row = 0, cell = 0; row < level->rows; row++)
        for (int col = 0; col < level->cols; col++, cell++) {
            covers[(row + col) % 2] += known->domain[cell] == VISITS_SOME;
            leaders[(row + col) % 2] |= known->entries[cell];
        }
    int major = covers[1] > covers[0], lead = __builtin_popcount(leaders[major]);
    if (lead > known->rest->strokes) lead = known->rest->strokes;
    int excess = covers[major] - covers[!major] - lead;
    return excess > 0 ? excess : 0;
}
