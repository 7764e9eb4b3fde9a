// Toggling adds a visit to a line or drops one. Done to one cell in two lines, it keeps the cell's
// colour: it hands the cell over, or makes or removes an overlap.
#include "sameworld/approx/anneal.h"

enum { IMPOSSIBLE = 1 << 28 };

typedef struct {
    joint where; // a new visit goes
    int cost;
} toggle;

static int visit_cost(annealer *search, int line, int before, int cell, int after) {
    search->draft.work += 15;
    return search->prices.visit + join_cost(search, line, before, cell) +
           join_cost(search, line, cell, after) - join_cost(search, line, before, after);
}

static void consider(annealer *search, int cell, joint where, toggle *best) {
    const cell_id *nodes = &search->draft.nodes[where.line][where.at];
    int cost = visit_cost(search, where.line, nodes[0], cell, nodes[1]);
    if (cost < best->cost || (cost == best->cost && anneal_pick(search, 2)))
        *best = (toggle){where, cost};
}

static toggle cheapest_toggle(annealer *search, int line, int cell) {
    const sketch *draft = &search->draft;
    toggle best = {{line, 0}, IMPOSSIBLE};
    if (draft->barred[cell] >> line & 1) return best;
    if (sketch_visits(draft, line, cell)) {
        const cell_id *nodes = &draft->nodes[line][draft->place[line][cell]];
        best.cost = -visit_cost(search, line, nodes[-1], cell, nodes[1]);
        return best;
    }
    consider(search, cell, (joint){line, draft->visits[line]}, &best);
    if (cell == draft->rest->origins[line]) consider(search, cell, (joint){line, 0}, &best);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = draft->level->next[cell][direction];
        if (next == NO_CELL || !sketch_visits(draft, line, next)) continue;
        consider(search, cell, (joint){line, draft->place[line][next] - 1}, &best);
        consider(search, cell, (joint){line, draft->place[line][next]}, &best);
    }
    return best;
}

// A cell at the joint or next to it, or NO_CELL.
static int cell_near(annealer *search, joint focus) {
    const sketch *draft = &search->draft;
    int dice = anneal_pick(search, 2 * (DIRECTIONS + 2)), direction = dice / 2;
    int cell = draft->nodes[focus.line][focus.at + dice % 2];
    if (cell == LINE_END) cell = draft->nodes[focus.line][focus.at];
    if (cell >= ANCHOR) cell = draft->rest->origins[focus.line];
    return direction < DIRECTIONS ? draft->level->next[cell][direction] : cell;
}

void try_toggling(annealer *search, joint focus) {
    sketch *draft = &search->draft;
    int cell = cell_near(search, focus);
    if (cell == NO_CELL) return;
    toggle first = cheapest_toggle(search, focus.line, cell), second = {.cost = IMPOSSIBLE};
    int slack = anneal_tolerance(search) - first.cost, least = IMPOSSIBLE;
    if (first.cost == IMPOSSIBLE) return;

    for (int line = 0; line < draft->line_count; line++) {
        // A new visit is hardly ever a gain.
        if (line == focus.line || (slack < 0 && !sketch_visits(draft, line, cell))) continue;
        toggle other = cheapest_toggle(search, line, cell);
        if (other.cost > slack) continue;
        int blurred = other.cost + anneal_tolerance(search);
        if (blurred >= least) continue;
        least = blurred;
        second = other;
    }
    if (least == IMPOSSIBLE) return;
    search->change.lines = 0;
    sketch_plan_toggle(draft, first.where, cell, &search->change);
    sketch_plan_toggle(draft, second.where, cell, &search->change);
    anneal_commit(search, slack - second.cost);
}

bool plan_flip(annealer *search, unsigned lines, int cell) {
    toggle best = {.cost = IMPOSSIBLE};
    for (; lines; lines &= lines - 1) {
        toggle other = cheapest_toggle(search, __builtin_ctz(lines), cell);
        if (other.cost < best.cost) best = other;
    }
    if (best.cost == IMPOSSIBLE) return false;
    search->change.lines = 0;
    sketch_plan_toggle(&search->draft, best.where, cell, &search->change);
    return true;
}

void try_flipping(annealer *search, int line, int cell) {
    toggle only = cheapest_toggle(search, line, cell);
    if (only.cost == IMPOSSIBLE) return;
    search->change.lines = 0;
    sketch_plan_toggle(&search->draft, only.where, cell, &search->change);
    effects_commit(search, anneal_tolerance(search) - only.cost, false);
}
