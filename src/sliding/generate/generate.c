// Making puzzles. A board depends on its recipe alone: the clock can only stop the work, and the
// solver only reports how long an answer is.
#include "core/fault.h"
#include "sliding/exact/lookup.h"
#include "sliding/generate/walk.h"

enum {
    LONGEST_FIFTEEN = 55,
    LONGEST_PER_CELL = 3,
    MEASURE_MILLISECONDS = 50, // for the length of a uniform board
};

static void lay_out_goal(const pz_tile_recipe *recipe, uint16_t *board) {
    pz_tile_puzzle puzzle = {.rows = recipe->rows, .cols = recipe->cols, .goal = recipe->goal};
    for (int cell = 0; cell < recipe->rows * recipe->cols; cell++)
        board[cell] = goal_tile(&puzzle, cell);
}

// ---- Validating ----

// How far the deepest board of a small shape is from the goal.
static int deepest_board(const pz_tile_recipe *recipe) {
    int rows = recipe->rows, cols = recipe->cols;
    int home = recipe->goal ? cell_of_blank(recipe->goal) : rows * cols - 1;
    bool inner_row = home / cols > 0 && home / cols < rows - 1;
    bool inner_col = home % cols > 0 && home % cols < cols - 1;
    switch (rows * cols) {
    case 2 * 2:
        return 6;
    case 2 * 3:
        return 21;
    case 2 * 4:
        return inner_row || inner_col ? 35 : 36;
    default:
        return inner_row && inner_col ? 30 : 31;
    }
}

// The longest length that a larger shape reaches quickly, whatever the goal and the seed. A narrow
// board gains little from being longer: its tiles cannot pass each other without detours.
static int longest_length(int rows, int cols) {
    if (rows == 4 && cols == 4) return LONGEST_FIFTEEN;
    int shorter = rows < cols ? rows : cols, cells = rows * cols;
    if (cells > 4 * shorter * shorter) cells = 4 * shorter * shorter;
    int length = LONGEST_PER_CELL * cells;
    return length < WALK_LONGEST ? length : WALK_LONGEST;
}

static bool validate_length(const pz_tile_recipe *recipe, pz_fault *fault) {
    int rows = recipe->rows, cols = recipe->cols;
    if (recipe->length < 0)
        return fault_set(fault, "length", -1, -1,
                         "A length cannot be negative. Leave it out to get any solvable board.");
    if (rows * cols <= LOOKUP_CELLS)
        return recipe->length <= deepest_board(recipe) ||
               fault_set(fault, "length", -1, -1,
                         "No %dx%d board needs %d moves: with this goal, the deepest needs %d.",
                         rows, cols, recipe->length, deepest_board(recipe));
    if (recipe->length <= longest_length(rows, cols)) return true;
    fault_set(fault, "length", -1, -1,
              "On a %dx%d board the length may be at most %d. Leave it out to get any solvable "
              "board.",
              rows, cols, longest_length(rows, cols));
    return fault_over_limit(fault);
}

bool sliding_validate_recipe(const pz_tile_recipe *recipe, pz_fault *fault) {
    int rows = recipe->rows, cols = recipe->cols;
    return validate_shape(rows, cols, rows < 2 || rows > PZ_MAX_SIDE ? "rows" : "cols", fault) &&
           (!recipe->goal || validate_tiles(rows, cols, recipe->goal, "goal", fault)) &&
           validate_length(recipe, fault) &&
           (!recipe->metric || fault_set(fault, "metric", -1, -1, "Not generated yet."));
}

// ---- Generating ----

// Shuffles until the board is solvable and not solved, which leaves all such boards equally likely.
static void shuffle(const pz_tile_puzzle *puzzle, rng *random, uint16_t *board) {
    do {
        for (int cell = puzzle->rows * puzzle->cols - 1; cell > 0; cell--) {
            int other = rng_below(random, cell + 1), tile = board[cell];
            board[cell] = board[other];
            board[other] = tile;
        }
    } while (!sliding_solvable(puzzle) || sliding_replay(puzzle, "", 0, NULL));
}

// Solves the board under an earlier deadline, whose passing does not stop the caller's budget.
static void measure(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                    pz_verdict *verdict) {
    int64_t deadline = budget->deadline, sooner = pz_now() + MEASURE_MILLISECONDS * PZ_MILLISECOND;
    bool hurried = !budget->stopped && (!deadline || sooner < deadline);
    if (hurried) budget->deadline = sooner;
    sliding_answer answer;
    sliding_solve(solver, puzzle, budget, NULL, &answer);
    *verdict = answer.verdict;
    budget->deadline = deadline;
    if (hurried && budget->stopped == PZ_LIMIT_TIME) budget->stopped = PZ_LIMIT_NONE;
}

void sliding_generate(sliding_solver *solver, const pz_tile_recipe *recipe, pz_budget *budget,
                      uint16_t *board, pz_verdict *verdict) {
    int length = recipe->length;
    // With the length in it, one seed gives unrelated boards at different lengths.
    rng random = {mix64((uint64_t)length << 32 | recipe->seed)};
    lay_out_goal(recipe, board);
    if (length == 0) {
        pz_tile_puzzle puzzle = {
            .rows = recipe->rows, .cols = recipe->cols, .board = board, .goal = recipe->goal};
        shuffle(&puzzle, &random, board);
        measure(solver, &puzzle, budget, verdict);
        return;
    }
    pz_limit limit = walk_to_length(solver, recipe, &random, budget, board);
    *verdict = limit ? (pz_verdict){.status = PZ_TIMEOUT, .length = -1, .limit = limit}
                     : (pz_verdict){.status = PZ_SOLVED, .length = length, .lower_bound = length};
}

void sliding_generate_puzzle(sliding_solver *solver, const pz_tile_recipe *recipe,
                             pz_budget *budget, uint16_t *board, sliding_answer *answer) {
    *answer = (sliding_answer){0};
    sliding_generate(solver, recipe, budget, board, &answer->verdict);
    pz_tile_puzzle puzzle = {
        .rows = recipe->rows, .cols = recipe->cols, .board = board, .goal = recipe->goal};
    if (answer->verdict.status == PZ_SOLVED) sliding_solve(solver, &puzzle, budget, NULL, answer);
}
