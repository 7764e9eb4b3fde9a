// The first path set of a round: the paths take turns to go to the nearest wrong cell.
#include "sameworld/approx/greedy.h"

#include "core/budget.h"
#include "sameworld/approx/effects.h"

#include <limits.h>

// Each construction draws a leniency up to this: how many more cells may be wrong for setting off a
// special cell. Those cells can be just the bridge that a stroke needs.
enum { LENIENCY = 3 };
enum { TRIES_PER_SPECIAL = 4, MOST_TRIES = 128 };
enum { VISITS_BETWEEN_CHECKS = 8 };

static void toggle_last(annealer *search, int path, int cell) {
    path_set *paths = &search->paths;
    search->change.changed = 0;
    paths_plan_toggle(paths, (edge){path, paths->visits[path]}, cell, &search->change);
    paths_apply(paths, &search->change);
}

static bool may_visit(const path_set *paths, int path, int cell) {
    return cell != NO_CELL && !((paths->visitors[cell] | paths->barred[cell]) >> path & 1);
}

// The paths that come first in the order are the ones to begin with.
static int random_path(annealer *search) {
    return search->order[anneal_pick(search, search->paths.rest->strokes)];
}

static void shuffle_order(annealer *search) {
    int first = search->paths.level->growing;
    for (int path = 0; path < search->paths.path_count; path++) {
        int other = path < first ? path : first + anneal_pick(search, path - first + 1);
        search->order[path] = path;
        search->order[path] = search->order[other];
        search->order[other] = path;
    }
}

// The game's rules ask for two cells in every stroke. A lone stroke gets them from the wrong cells.
static void begin_strokes(annealer *search) {
    const path_set *paths = &search->paths;
    for (int rank = 0; rank < paths->rest->strokes; rank++) {
        int path = search->order[rank], origin = paths->rest->origins[path];
        if (!paths_grows(paths, path))
            toggle_last(search, path, origin);
        else if (paths->rest->grown_length > 1)
            continue;
        for (int i = 0, first = anneal_pick(search, DIRECTIONS); i < DIRECTIONS; i++) {
            int next = paths->level->next[origin][(first + i) % DIRECTIONS];
            if (next == NO_CELL) continue;
            toggle_last(search, path, next);
            break;
        }
    }
}

// Sets off a special cell from a random side, and takes that back if more cells are then wrong.
static void try_special(annealer *search, int cell, int leniency) {
    const path_set *paths = &search->paths;
    const compiled_level *level = paths->level;
    int path = random_path(search), wrong_before = search->wrong_count, helper = NO_CELL;
    if (level->kind[cell] == CELL_LINK) helper = level->partner[cell];
    if (level->kind[cell] == CELL_BEAM) helper = level->next[cell][anneal_pick(search, DIRECTIONS)];
    if (!may_visit(paths, path, cell)) return;
    bool helped = may_visit(paths, path, helper);
    if (helped) toggle_last(search, path, helper);
    toggle_last(search, path, cell);
    effects_review(search);
    if (search->wrong_count < wrong_before + anneal_pick(search, leniency)) return;
    toggle_last(search, path, cell);
    if (helped) toggle_last(search, path, helper);
    effects_review(search);
}

static int list_wrong_cells(annealer *search, cell_id *cells) {
    const path_set *paths = &search->paths;
    int count = 0;
    for (int i = 0; i < search->wrong_count; i++)
        if (paths->level->kind[search->wrong[i]] == CELL_PLAIN ||
            paths->level->kind[search->wrong[i]] == CELL_START)
            cells[count++] = search->wrong[i];
    for (int cell = 0; !paths->level->has_effects && cell < paths->level->cell_count; cell++)
        if (residual_wrong(paths->rest, cell, search->color) !=
            __builtin_parity(paths->visitors[cell]))
            cells[count++] = cell;
    return count;
}

static bool visit_all(annealer *search, cell_id *cells, int count, pz_budget *budget) {
    path_set *paths = &search->paths;
    for (int idle = 0; count > 0 && idle < 8 * PZ_MAX_STARTS;) {
        if (count % VISITS_BETWEEN_CHECKS == 0 && budget_spent(budget)) break;
        int path = random_path(search), tip = paths->nodes[path][paths->visits[path]];
        int nearest = -1, least = INT_MAX;
        for (int i = 0; i < count && least > 0; i++, paths->work += 4) {
            int gap = may_visit(paths, path, cells[i]) ? paths_gap(paths, tip, cells[i]) : INT_MAX;
            if (gap >= least) continue;
            least = gap;
            nearest = i;
        }
        idle = nearest < 0 ? idle + 1 : 0;
        // A path that would have to jump often lets another go first.
        if (nearest < 0 || (least > 0 && anneal_pick(search, 2))) continue;
        toggle_last(search, path, cells[nearest]);
        cells[nearest] = cells[--count];
    }
    return count == 0;
}

bool greedy_construct(annealer *search, pz_budget *budget) {
    const path_set *paths = &search->paths;
    paths_clear(&search->paths);
    shuffle_order(search);
    if (paths->level->game && (paths->rest->strokes > 1 || paths->level->has_effects))
        begin_strokes(search);
    effects_review(search);
    int leniency = 1 + anneal_pick(search, 1 + anneal_pick(search, LENIENCY));
    int tries = TRIES_PER_SPECIAL * search->special_count;
    for (int i = 0; i < tries && i < MOST_TRIES && !budget_spent(budget); i++)
        try_special(search, search->specials[anneal_pick(search, search->special_count)], leniency);

    cell_id cells[PZ_MAX_CELLS];
    bool complete = visit_all(search, cells, list_wrong_cells(search, cells), budget);
    effects_review(search);
    return complete || paths->level->has_effects;
}
