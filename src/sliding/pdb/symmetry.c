// Choosing views, and labelling a board for each.
#include "sliding/pdb/symmetry.h"

#include <stdlib.h>

// A symmetry's number has a bit for each of these. Only a square can be transposed.
enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

static int image_of(goal_class shape, int symmetry, int cell) {
    int row = cell / shape.cols, col = cell % shape.cols;
    if (symmetry & FLIP_ROWS) row = shape.rows - 1 - row;
    if (symmetry & FLIP_COLS) col = shape.cols - 1 - col;
    return symmetry & TRANSPOSE ? col * shape.cols + row : row * shape.cols + col;
}

static int steps_between(int cols, int from, int to) {
    return abs(from / cols - to / cols) + abs(from % cols - to % cols);
}

static bool is_in_pattern(const pattern_pair *pair, int cell) {
    return (pair->patterns[0]->spec.homes | pair->patterns[1]->spec.homes) >> cell & 1;
}

// The next cell on the blank's way to the pair's blank cell: a loose tile's, if there is a choice.
static int walk_on(const pattern_pair *pair, int cell) {
    goal_class built = pair_goal(pair);
    int best = -1, steps = steps_between(built.cols, cell, built.home);
    for (int move = 0; move < MOVE_COUNT; move++) {
        int next = cell_after_move(built.rows, built.cols, cell, move);
        if (next < 0 || steps_between(built.cols, next, built.home) > steps) continue;
        if (best < 0 || !is_in_pattern(pair, next)) best = next;
    }
    return best;
}

// How many of the patterns' tiles the walk moves. Each weakens the view's bound.
static int walk_cost(const pattern_pair *pair, int cell) {
    int cost = 0;
    for (; cell != pair_goal(pair).home; cell = walk_on(pair, cell))
        cost += is_in_pattern(pair, cell);
    return cost;
}

// Labels the tiles of the goal that the pair was built for.
static void label_homes(view *seen, const pattern_pair *pair, int cells, uint8_t *labels) {
    for (int label = 0; label < LABELS; label++)
        seen->pattern_of[label] = LOOSE;
    for (int number = 0; number < PAIR_PATTERNS; number++) {
        int label = number * PATTERN_TILES;
        for (cell_set left = pair->patterns[number]->spec.homes; left; left &= left - 1) {
            labels[__builtin_ctz(left)] = label;
            seen->pattern_of[label++] = number;
        }
    }
    int home = pair_goal(pair).home;
    for (int cell = 0, unused = 0; cell < cells; cell++) {
        if (cell == home || is_in_pattern(pair, cell)) continue;
        while (unused == BLANK_LABEL || seen->pattern_of[unused] != LOOSE)
            unused++;
        labels[cell] = unused++;
    }
    labels[home] = BLANK_LABEL;
}

// Labels the tiles of the goal whose blank is in `home`, by undoing the blank's walk.
static void label_goal(view *seen, const pattern_pair *pair, int cells, int home, uint8_t *labels) {
    goal_class built = pair_goal(pair);
    label_homes(seen, pair, cells, labels);
    uint8_t carried = BLANK_LABEL;
    for (int cell = home;; cell = walk_on(pair, cell)) {
        uint8_t displaced = labels[cell];
        labels[cell] = carried;
        carried = displaced;
        if (cell == built.home) break;
    }
    for (int goal_cell = 0; goal_cell < cells; goal_cell++) {
        if (seen->pattern_of[labels[goal_cell]] != LOOSE || goal_cell == home) continue;
        for (int cell = 0; cell < cells; cell++)
            seen->loose_steps[labels[goal_cell]][cell] = steps_between(built.cols, cell, goal_cell);
    }
}

// The patterns' distances and their sum; -1 if a database is unsound.
static int measure(const view *seen, uint64_t board, int blank, int distance[PAIR_PATTERNS]) {
    for (int number = 0; number < PAIR_PATTERNS; number++) {
        const pattern_sieve *sieve = &seen->sieves[number];
        placing tiles = place_marked(board, mark_pattern(board, sieve));
        distance[number] = pattern_distance(sieve->table, tiles, blank);
        if (distance[number] < 0) return -1;
    }
    return distance[0] + distance[1];
}

static bool set_up_view(view *seen, const pattern_pair *pair, const canonical_board *board,
                        int symmetry) {
    int cells = board->goal.rows * board->goal.cols, loose_steps = 0;
    for (int number = 0; number < PAIR_PATTERNS; number++) {
        const pattern *table = pair->patterns[number];
        seen->sieves[number] = (pattern_sieve){table, EACH_LABEL * PATTERN_TILES * number,
                                               EACH_LABEL * (PATTERN_TILES - table->size)};
    }
    for (int cell = 0; cell < cells; cell++)
        seen->cell[cell] = image_of(board->goal, symmetry, cell);
    int home = image_of(board->goal, symmetry, board->goal.home);
    uint8_t labels[PATTERN_CELLS] = {0};
    label_goal(seen, pair, cells, home, labels);

    seen->start = seen->goal = EACH_LABEL * BLANK_LABEL;
    for (int cell = 0; cell < cells; cell++) {
        int image = seen->cell[cell], label = labels[seen->cell[board->tiles[cell]]];
        seen->start ^= (uint64_t)(label ^ BLANK_LABEL) << LABEL_BITS * image;
        seen->goal ^= (uint64_t)(labels[cell] ^ BLANK_LABEL) << LABEL_BITS * cell;
        if (label != BLANK_LABEL && seen->pattern_of[label] == LOOSE)
            loose_steps += seen->loose_steps[label][image];
    }
    int at_goal = measure(seen, seen->goal, home, seen->distance);
    int at_start = measure(seen, seen->start, seen->cell[board->blank], seen->distance);
    seen->lower_bound = at_start + loose_steps - at_goal;
    return at_goal >= 0 && at_start >= 0;
}

int views_choose(const pattern_pair *pair, const canonical_board *board, view views[MOST_VIEWS]) {
    goal_class goal = board->goal;
    int symmetries = goal.rows == goal.cols ? SYMMETRIES : TRANSPOSE;
    int cost[SYMMETRIES], least = PATTERN_CELLS, count = 0;
    for (int symmetry = 0; symmetry < symmetries; symmetry++) {
        cost[symmetry] = walk_cost(pair, image_of(goal, symmetry, goal.home));
        if (cost[symmetry] < least) least = cost[symmetry];
    }
    // A view much weaker than the best would prune too little to pay for its lookups.
    for (int wanted = least; wanted <= least + 1; wanted++)
        for (int symmetry = 0; symmetry < symmetries && count < MOST_VIEWS; symmetry++)
            if (cost[symmetry] == wanted && !set_up_view(&views[count++], pair, board, symmetry))
                return 0;
    return count;
}
