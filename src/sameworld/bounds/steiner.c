// An answer covers once each cell that must be covered, and pays a cost for any other: two visits
// if the cell is already right, one if an effect could see to it. This file bounds the costs.
//
// Each argument below finds a set of costs of which every answer pays one, adds the least of them
// to the bound, and lowers them all by that much, so that no cost is counted twice.
#include "sameworld/bounds/steiner.h"

#include "core/minmax.h"

#include <assert.h>

// Besides the four directions, a cell can be entered by beginning a stroke there.
enum { FROM_ORIGIN = DIRECTIONS, WAYS_IN };

typedef struct {
    const steiner_problem *problem;
    uint8_t reduced_cost[PZ_MAX_CELLS][WAYS_IN]; // what is left of it, for each way into each cell
    bool active[PZ_MAX_CELLS];                   // needed, and its cut can still raise the bound
    bool joined[PZ_MAX_CELLS];                   // an origin gets here with no cost left to pay
    int cut_of[PZ_MAX_CELLS];                    // the last cut that held the cell
    int cut_count;
} dual_ascent;

// The neighbour, if a stroke may cover it; otherwise NO_CELL.
static int open_neighbour(const steiner_problem *problem, int cell, int direction) {
    int next = problem->level->next[cell][direction];
    return next != NO_CELL && problem->cost[next] != STEINER_CLOSED ? next : NO_CELL;
}

static void begin_ascent(dual_ascent *dual, const steiner_problem *problem) {
    dual->problem = problem;
    dual->cut_count = 0;
    for (int cell = 0; cell < problem->level->cell_count; cell++) {
        int cost = problem->cost[cell];
        dual->active[cell] = cost == 0;
        dual->joined[cell] = false;
        dual->cut_of[cell] = 0;
        for (int way = 0; way < DIRECTIONS; way++)
            dual->reduced_cost[cell][way] =
                open_neighbour(problem, cell, way) == NO_CELL ? STEINER_CLOSED : cost;
        dual->reduced_cost[cell][FROM_ORIGIN] = problem->entries[cell] ? cost : STEINER_CLOSED;
    }
}

// Lists the cells from which `terminal` is reached for free. Returns 0 instead if they include an
// origin, or another active cell, whose own cut will do for both.
static int find_cut(dual_ascent *dual, int terminal, cell_id *cells) {
    int cut = ++dual->cut_count, count = 0;
    dual->cut_of[terminal] = cut;
    cells[count++] = terminal;
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        if (dual->joined[cell] || dual->reduced_cost[cell][FROM_ORIGIN] == 0) {
            dual->joined[terminal] = true;
            return 0;
        }
        if (i > 0 && dual->active[cell]) return 0;
        for (int way = 0; way < DIRECTIONS; way++) {
            int from = dual->problem->level->next[cell][way];
            if (dual->reduced_cost[cell][way] || dual->cut_of[from] == cut) continue;
            dual->cut_of[from] = cut;
            cells[count++] = from;
        }
    }
    return count;
}

static bool crosses_cut(const dual_ascent *dual, int cell, int way) {
    if (dual->reduced_cost[cell][way] == STEINER_CLOSED) return false;
    return way == FROM_ORIGIN ||
           dual->cut_of[dual->problem->level->next[cell][way]] != dual->cut_count;
}

// Some stroke must enter the cut around `terminal`. Returns the least that costs, or 0 when done.
static int ascend(dual_ascent *dual, int terminal) {
    cell_id cells[PZ_MAX_CELLS];
    int count = find_cut(dual, terminal, cells), least = STEINER_CLOSED;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (crosses_cut(dual, cells[i], way))
                least = min_int(least, dual->reduced_cost[cells[i]][way]);
    if (least == STEINER_CLOSED) return 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (crosses_cut(dual, cells[i], way)) dual->reduced_cost[cells[i]][way] -= least;
    return least;
}

// The covered cells hold a forest that leads from the origins to every needed cell, and enters
// each cell one way. This is Wong's dual ascent for such Steiner trees.
static int cost_of_joining(dual_ascent *dual) {
    int cost = 0;
    for (bool rose = true; rose;) {
        rose = false;
        for (int cell = 0; cell < dual->problem->level->cell_count; cell++) {
            if (!dual->active[cell]) continue;
            int gain = ascend(dual, cell);
            dual->active[cell] = gain > 0;
            rose |= gain > 0;
            cost += gain;
        }
    }
    return cost;
}

// A stroke that passes through `cell` covers two of its neighbours. If fewer are needed anyway,
// charges for the cheapest other one.
static int charge_for_passing(dual_ascent *dual, int cell) {
    cell_id others[DIRECTIONS];
    int count = 0, needed = 0, least = 2;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = open_neighbour(dual->problem, cell, direction);
        if (next == NO_CELL) continue;
        if (dual->problem->cost[next] == 0)
            needed++;
        else
            others[count++] = next;
    }
    if (needed >= 2) return 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            least = min_int(least, dual->reduced_cost[others[i]][way]);
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (dual->reduced_cost[others[i]][way] != STEINER_CLOSED)
                dual->reduced_cost[others[i]][way] -= least;
    return least;
}

// Each stroke can end in one dead end, and so be spared its charge.
static int cost_of_dead_ends(dual_ascent *dual) {
    const steiner_problem *problem = dual->problem;
    int charged[3] = {0};
    for (int cell = 0; cell < problem->level->cell_count; cell++)
        if (problem->cost[cell] == 0 && !problem->entries[cell])
            charged[charge_for_passing(dual, cell)]++;
    int twos_spared = min_int(charged[2], problem->strokes);
    int ones_spared = min_int(charged[1], problem->strokes - twos_spared);
    return 2 * (charged[2] - twos_spared) + charged[1] - ones_spared;
}

int steiner_cost(const steiner_problem *problem) {
    dual_ascent dual;
    begin_ascent(&dual, problem);
    int cost = cost_of_joining(&dual);
    return cost + cost_of_dead_ends(&dual);
}

int steiner_bound(const domains *known) {
    assert(known->conflict == NO_CELL);
    steiner_problem problem;
    problem.level = known->level;
    problem.strokes = known->rest->strokes;
    int bound = 0;
    for (int cell = 0; cell < known->level->cell_count; cell++) {
        bool needed = known->domain[cell] == VISITS_SOME || domains_must_begin(known, cell);
        int visits = known->domain[cell] == VISITS_EVEN ? 2 : 1;
        bound += needed ? visits : 0;
        problem.cost[cell] = known->domain[cell] == VISITS_NONE ? STEINER_CLOSED
                             : needed                           ? 0
                                                                : visits;
        problem.entries[cell] = known->entries[cell];
    }
    bound += steiner_cost(&problem);
    bound = max_int(bound, known->cover_count + domains_imbalance(known));
    if (known->level->game)
        bound = max_int(bound, 2 * known->rest->fresh + (known->rest->grown_length == 1));
    return domains_round_up(known, bound);
}
