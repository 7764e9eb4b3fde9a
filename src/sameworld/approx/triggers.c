// Reordering strokes, setting off special cells, and flipping the cells that they leave wrong.
#include "sameworld/approx/triggers.h"

#include "sameworld/approx/effects.h"
#include "sameworld/approx/toggle.h"

// Shares of the steps, in 16ths. The rest flip a wrong cell, or a special one if none is wrong.
enum { REORDERINGS = 1, TRIGGERS = 6 };

static void exchange(uint8_t *order, int a, int b) {
    uint8_t path = order[a];
    order[a] = order[b];
    order[b] = path;
}

static void try_reordering(annealer *search) {
    int first = search->paths.level->growing, count = search->paths.path_count - first;
    if (count < 2) return;
    int a = first + anneal_pick(search, count), b = first + anneal_pick(search, count);
    exchange(search->order, a, b);
    if (!effects_accept(search, anneal_tolerance(search))) exchange(search->order, a, b);
}

static int paths_cost(annealer *search) {
    const path_set *paths = &search->paths;
    int cost = paths->length * search->costs.visit;
    for (int i = 0; i < paths->jump_count; i++) {
        edge where = paths_find(paths, paths->jumps[i]);
        const cell_id *nodes = &paths->nodes[where.path][where.at];
        cost += join_cost(search, where.path, nodes[0], nodes[1]);
    }
    return cost;
}

static bool flip(annealer *search, unsigned among, int cell) {
    bool allowed =
        toggle_plan_flip(search, among, cell) && paths_allows(&search->paths, &search->change);
    if (allowed) paths_apply(&search->paths, &search->change);
    return allowed;
}

// A random path: mostly one that visits the cell, if any does.
static int likely_visitor(annealer *search, int cell) {
    const path_set *paths = &search->paths;
    int path;
    do
        path = anneal_pick(search, paths->path_count);
    while (paths->visitors[cell] && !paths_visits(paths, path, cell) && anneal_pick(search, 8));
    return path;
}

// Setting off a special cell, or ceasing to, makes several cells wrong at once, and no single edit
// would pay for that. This one also flips them all back, and is judged as a whole.
static void try_triggering(annealer *search, int special) {
    path_set *paths = &search->paths;
    const compiled_level *level = paths->level;
    int slack = anneal_tolerance(search) + paths_cost(search);
    int partner = level->partner[special];
    unsigned own_path = 1U << likely_visitor(search, special);
    unsigned any_path = (1U << paths->path_count) - 1;
    paths_plan_copy(paths, &search->undo);
    if (!flip(search, own_path, special)) return;
    if (partner != NO_CELL && anneal_pick(search, 2))
        flip(search, level->kind[special] == CELL_LINK ? own_path : any_path, partner);

    cell_id wrong[PZ_MAX_CELLS];
    int count = effects_list_wrong(search, wrong);
    for (int i = 0; i < count; i++)
        if (level_flippable(level, wrong[i]))
            flip(search, wrong[i] == special ? any_path ^ own_path : any_path, wrong[i]);
    if (!effects_accept(search, slack - paths_cost(search))) paths_apply(paths, &search->undo);
}

void triggers_step(annealer *search) {
    int dice = anneal_pick(search, 16);
    int cell = search->specials[anneal_pick(search, search->special_count)];
    if (dice < REORDERINGS) {
        try_reordering(search);
    } else if (dice < REORDERINGS + TRIGGERS) {
        try_triggering(search, cell);
    } else {
        if (search->wrong_count) cell = search->wrong[anneal_pick(search, search->wrong_count)];
        if (level_walkable(search->paths.level, cell))
            toggle_try_flip(search, anneal_pick(search, search->paths.path_count), cell);
    }
}
