// A tile costs the squares of its rows and columns from home, so far tiles are moved first and all
// come near home together. Until then the blank nearly always has a neighbour that wants its place.
#include "sliding/approx/potential.h"

enum {
    STEP = 64, // roughly what a step saves an average tile
    FIRST_RELAXATIONS = 120,
    RELAXATIONS = 6,
    FETCH_STEP = 4 * STEP, // what a native saves by a step towards the window
    FETCH_PULL = STEP,     // and the blank by a step towards the wanted tile
};

// ---- Costs ----

static int tile_cost(const haul_guide *haul, int spot, int goal) {
    return haul->cost[abs(spot_row(spot) - spot_row(goal))][abs(spot_col(spot) - spot_col(goal))];
}

static void set_costs(haul_guide *haul, area open, float linear, float squared) {
    for (int down = 0, cell = 0; down < open.rows; down++) {
        for (int across = 0; across < open.cols; across++) {
            haul->spot_of[cell++] = spot_at(open.top + down, open.left + across);
            haul->cost[down][across] = (int)(linear * (float)(down + across) +
                                             squared * (float)(down * down + across * across));
        }
    }
}

// How much more it costs to take the blank from `spot` on to `next` than to take it back.
static int slope(const haul_guide *haul, const draft *work, int spot, int next) {
    int back = work->tile_at[next], on = work->tile_at[spot];
    if (spot == work->blank || next == work->blank) return 0;
    return tile_cost(haul, spot, back) - tile_cost(haul, next, back) - tile_cost(haul, next, on) +
           tile_cost(haul, spot, on);
}

// Tiles near a wall mostly want to leave it, which draws the blank into a corner and keeps it
// there. Tolls on the blank's spot cancel such pulls, and leave what sets a tile apart from those
// near it: the difference between neighbours' tolls is fitted to the slope between them, by least
// squares. A few rounds of relaxation do that, as the tolls start from those of the last search.
static void relax_tolls(haul_guide *haul, const draft *work) {
    float overshoot = 2 / (1 + 5 / (float)(work->open.rows + work->open.cols));
    int cells = area_cells(work->open);
    float slopes[PZ_MAX_CELLS], share[PZ_MAX_CELLS], *toll = haul->toll;
    uint16_t neighbours[PZ_MAX_CELLS][MOVE_COUNT];
    for (int cell = 0; cell < cells; cell++) {
        int spot = haul->spot_of[cell], sum = 0, count = 0;
        for (int move = 0; move < MOVE_COUNT; move++) {
            bool inside = draft_can_move(work, spot, move);
            neighbours[cell][move] = inside ? spot + spot_step(move) : PZ_MAX_CELLS;
            if (inside) sum += slope(haul, work, neighbours[cell][move], spot);
            count += inside;
        }
        slopes[cell] = (float)sum / 2;
        share[cell] = 1 / (float)count;
    }
    for (int rounds = haul->has_tolls ? RELAXATIONS : FIRST_RELAXATIONS; rounds > 0; rounds--) {
        for (int cell = 0; cell < cells; cell++) {
            const uint16_t *near = neighbours[cell];
            float *own = &toll[haul->spot_of[cell]];
            float sum = toll[near[MOVE_UP]] + toll[near[MOVE_DOWN]] + toll[near[MOVE_RIGHT]] -
                        slopes[cell] + toll[near[MOVE_LEFT]];
            *own += overshoot * (sum * share[cell] - *own);
        }
    }
    haul->has_tolls = true;
}

static void set_costs_and_tolls(haul_guide *haul, const draft *work) {
    float usual_distance = 1 + (float)draft_distance(work) / (float)area_cells(work->open);
    set_costs(haul, work->open, 0, STEP / usual_distance);
    relax_tolls(haul, work);
}

static int toll_change(const haul_guide *haul, int from, int to) {
    return (int)haul->toll[from] - (int)haul->toll[to];
}

static int sliding_goal(const haul_guide *haul, const beam_batch *batch, const beam_child *child) {
    return haul->spot_of[beam_layer_board(batch->parents, child->parent)->tiles[batch->from]];
}

// ---- Towards the goal ----

static void score_haul(beam_guide *guide, const beam_batch *batch) {
    const haul_guide *haul = (const haul_guide *)guide;
    int from = haul->spot_of[batch->from], to = haul->spot_of[batch->to];
    int onward = spot_distance(from, haul->start) - spot_distance(to, haul->start);
    int tolls = toll_change(haul, from, to) - haul->push * onward;
    for (beam_child *child = batch->children; child < batch->children + batch->count; child++) {
        int goal = sliding_goal(haul, batch, child);
        child->score.to_go += spot_distance(to, goal) - spot_distance(from, goal);
        child->score.rank += tile_cost(haul, to, goal) - tile_cost(haul, from, goal) + tolls;
    }
}

void haul_straight(haul_guide *haul, const draft *work) {
    *haul = (haul_guide){.guide = {score_haul, .start.to_go = draft_distance(work)}};
    set_costs(haul, work->open, STEP, 0);
}

void haul_all(haul_guide *haul, const draft *work, int setbacks) {
    haul->guide = (beam_guide){score_haul, .start.to_go = draft_distance(work)};
    haul->start = work->blank;
    haul->push = setbacks * STEP / 3;
    set_costs_and_tolls(haul, work);
}

// ---- Into a window ----

// A board's note is the spot of the wanted tile, to which the blank is drawn.
static void score_fetch(beam_guide *guide, const beam_batch *batch) {
    const haul_guide *haul = (const haul_guide *)guide;
    int from = haul->spot_of[batch->from], to = haul->spot_of[batch->to];
    int outwards = area_distance(haul->window, to) - area_distance(haul->window, from);
    int tolls = toll_change(haul, from, to);
    bool wants_blank = haul->wanted < 0;
    for (beam_child *child = batch->children; child < batch->children + batch->count; child++) {
        int goal = sliding_goal(haul, batch, child);
        int farther = outwards * (area_holds(haul->natives, goal) - wants_blank);
        child->score.to_go += farther;
        child->score.rank +=
            tile_cost(haul, to, goal) - tile_cost(haul, from, goal) + tolls + FETCH_STEP * farther;
        if (wants_blank) continue;
        int was = child->score.note, now = child->score.note = goal == haul->wanted ? to : was;
        child->score.rank += FETCH_PULL * (spot_distance(from, now) - spot_distance(to, was));
    }
}

void haul_fetch(haul_guide *haul, const draft *work, area natives, area window, int spot) {
    haul->guide = (beam_guide){score_fetch, .start = {0, area_distance(window, spot), spot}};
    haul->natives = natives;
    haul->window = window;
    haul->wanted = spot == work->blank ? -1 : work->tile_at[spot];
    set_costs_and_tolls(haul, work);
}
