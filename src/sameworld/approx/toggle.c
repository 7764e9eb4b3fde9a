// Toggling adds a visit to a path or drops one. Done to one cell in two paths, it keeps the cell's
// colour: it hands the cell over, or makes or removes an overlap.
#include "sameworld/approx/toggle.h"

#include "sameworld/approx/effects.h"

enum { IMPOSSIBLE = 1 << 28 };

typedef struct {
    edge where; // a new visit goes
    int cost;
} toggle;

static int visit_cost(annealer *search, int path, int before, int cell, int after) {
    search->paths.work += 15;
    return search->costs.visit + join_cost(search, path, before, cell) +
           join_cost(search, path, cell, after) - join_cost(search, path, before, after);
}

static void consider(annealer *search, int cell, edge where, toggle *best) {
    const cell_id *nodes = &search->paths.nodes[where.path][where.at];
    int cost = visit_cost(search, where.path, nodes[0], cell, nodes[1]);
    if (cost < best->cost || (cost == best->cost && anneal_pick(search, 2)))
        *best = (toggle){where, cost};
}

static toggle cheapest_toggle(annealer *search, int path, int cell) {
    const path_set *paths = &search->paths;
    toggle best = {{path, 0}, IMPOSSIBLE};
    if (paths->barred[cell] >> path & 1) return best;
    if (paths_visits(paths, path, cell)) {
        const cell_id *nodes = &paths->nodes[path][paths->place[path][cell]];
        best.cost = -visit_cost(search, path, nodes[-1], cell, nodes[1]);
        return best;
    }
    consider(search, cell, (edge){path, paths->visits[path]}, &best);
    if (cell == paths->rest->origins[path]) consider(search, cell, (edge){path, 0}, &best);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = paths->level->next[cell][direction];
        if (next == NO_CELL || !paths_visits(paths, path, next)) continue;
        consider(search, cell, (edge){path, paths->place[path][next] - 1}, &best);
        consider(search, cell, (edge){path, paths->place[path][next]}, &best);
    }
    return best;
}

// A cell at the edge or next to it, or NO_CELL.
static int cell_near(annealer *search, edge focus) {
    const path_set *paths = &search->paths;
    int dice = anneal_pick(search, 2 * (DIRECTIONS + 2)), direction = dice / 2;
    int cell = paths->nodes[focus.path][focus.at + dice % 2];
    if (cell == PATH_END) cell = paths->nodes[focus.path][focus.at];
    if (cell >= ANCHOR) cell = paths->rest->origins[focus.path];
    return direction < DIRECTIONS ? paths->level->next[cell][direction] : cell;
}

void toggle_try(annealer *search, edge focus) {
    path_set *paths = &search->paths;
    int cell = cell_near(search, focus);
    if (cell == NO_CELL) return;
    toggle first = cheapest_toggle(search, focus.path, cell), second = {.cost = IMPOSSIBLE};
    int slack = anneal_tolerance(search) - first.cost, least = IMPOSSIBLE;
    if (first.cost == IMPOSSIBLE) return;

    for (int path = 0; path < paths->path_count; path++) {
        // A new visit is hardly ever a gain.
        if (path == focus.path || (slack < 0 && !paths_visits(paths, path, cell))) continue;
        toggle other = cheapest_toggle(search, path, cell);
        if (other.cost > slack) continue;
        int blurred = other.cost + anneal_tolerance(search);
        if (blurred >= least) continue;
        least = blurred;
        second = other;
    }
    if (least == IMPOSSIBLE) return;
    search->change.changed = 0;
    paths_plan_toggle(paths, first.where, cell, &search->change);
    paths_plan_toggle(paths, second.where, cell, &search->change);
    effects_commit_even(search, slack - second.cost);
}

bool toggle_plan_flip(annealer *search, unsigned among, int cell) {
    toggle best = {.cost = IMPOSSIBLE};
    for (; among; among &= among - 1) {
        toggle other = cheapest_toggle(search, __builtin_ctz(among), cell);
        if (other.cost < best.cost) best = other;
    }
    if (best.cost == IMPOSSIBLE) return false;
    search->change.changed = 0;
    paths_plan_toggle(&search->paths, best.where, cell, &search->change);
    return true;
}

void toggle_try_flip(annealer *search, int path, int cell) {
    toggle only = cheapest_toggle(search, path, cell);
    if (only.cost == IMPOSSIBLE) return;
    search->change.changed = 0;
    paths_plan_toggle(&search->paths, only.where, cell, &search->change);
    effects_commit(search, anneal_tolerance(search) - only.cost, false);
}
