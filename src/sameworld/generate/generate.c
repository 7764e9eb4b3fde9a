// Making levels. Random strokes are varied until the Steiner bound proves the level long enough, in
// both colours. A level depends on its recipe alone: the clock can only stop the work, and the
// searches only report how long an answer is.
#include "core/budget.h"
#include "core/fault.h"
#include "core/minmax.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/generate/plant.h"
#include "sameworld/schedule.h"
#include "sameworld/verdict.h"

enum {
    FEWEST_CELLS = 3,
    CELLS_PER_HOLE = 12,
    EXTRA_HOLES = 6,
    CELLS_PER_CROSSING = 16,
    PATIENCE = 200,         // variations without a gain, after which a planting is given up
    CROSSING_ATTEMPTS = 4,  // later ones need no crossings, for which some boards have no room
    MEASURE_WORK = 1 << 19, // some milliseconds
};

// ---- The recipe ----

static int stroke_count(const pz_level_recipe *recipe) {
    int cells = recipe->rows * recipe->cols;
    return recipe->strokes ? recipe->strokes : 1 + (cells >= 12) + (cells >= 42) + (cells >= 144);
}

// The longest length that is reached quickly, whatever the seed.
static int longest_length(const pz_level_recipe *recipe) {
    int cells = recipe->rows * recipe->cols;
    return max_int(min_int(cells * 4 / 5, cells / 3 + 20), 2 * stroke_count(recipe));
}

// A small `min_length` asks for an easier level, but not for a trivial one.
static int wanted_length(const pz_level_recipe *recipe) {
    int cells = recipe->rows * recipe->cols, usual = min_int(cells * 3 / 5, cells / 5 + 32);
    return recipe->min_length ? max_int(recipe->min_length, usual / 2) : usual;
}

static bool validate_range(const char *field, int value, int least, int most, pz_fault *fault) {
    if (value >= least && value <= most) return true;
    fault_set(fault, field, -1, -1, "`%s` must be from 1 to %d.", field, most);
    return value > most && fault_over_limit(fault);
}

bool sameworld_validate_recipe(const pz_level_recipe *recipe, pz_fault *fault) {
    int rows = recipe->rows, cols = recipe->cols, strokes = recipe->strokes;
    if (recipe->symmetry || recipe->board || recipe->starts || recipe->locked || recipe->hollow ||
        recipe->beams || recipe->bombs || recipe->swaps || recipe->links || recipe->max_length ||
        recipe->unique)
        return fault_set(fault, NULL, -1, -1,
                         "A recipe takes only `rows`, `cols`, `seed`, `strokes` and `min_length`.");
    if (!validate_range("rows", rows, 1, PZ_MAX_SIDE, fault) ||
        !validate_range("cols", cols, 1, PZ_MAX_SIDE, fault) ||
        !validate_range("strokes", strokes, 0, PZ_MAX_STARTS, fault))
        return false;
    if (rows * cols < FEWEST_CELLS)
        return fault_set(fault, "cols", -1, -1,
                         "A %dx%d board is too small: a level needs at least %d cells.", rows, cols,
                         FEWEST_CELLS);
    if (strokes > rows * cols / 2)
        return fault_set(fault, "strokes", -1, -1,
                         "A %dx%d board has room for at most %d: each stroke needs two cells.",
                         rows, cols, rows * cols / 2);
    if (recipe->min_length < 0)
        return fault_set(fault, "min_length", -1, -1,
                         "A length cannot be negative. Leave it out for one that suits the size.");
    if (recipe->min_length <= longest_length(recipe)) return true;
    fault_set(fault, "min_length", -1, -1,
              "On a %dx%d board `min_length` may be at most %d. Ask for less, or a larger board.",
              rows, cols, longest_length(recipe));
    return fault_over_limit(fault);
}

// ---- Choosing a level ----

typedef struct {
    int length;    // that every answer must have
    int crossings; // cells that it must cover twice
} target;

// How many cells the bounds fall short of the target, over both colours. An answer covers each
// wrong cell once, and is two cells longer for each crossing.
static int shortfall(planting *plant, target wanted) {
    planting_paint(plant);
    int missing = 0;
    for (int color = PZ_BLACK; color <= PZ_WHITE; color += 2) {
        int wrong = 0;
        for (int cell = 0; cell < plant->level.cell_count; cell++)
            wrong += plant->board[cell] == -color;
        if (!wrong) return NO_ANSWER;
        int bound = obstacles_bound(&plant->level, color);
        missing += max_int(wanted.length - bound, 0);
        if (color == plant->color) missing += max_int(wrong + 2 * wanted.crossings - bound, 0);
    }
    return missing;
}

// Keeps each variation that does no harm. False if it gets stuck, or the budget is spent.
static bool hill_climb(planting *plant, target wanted, pz_budget *budget) {
    int missing = shortfall(plant, wanted);
    for (int idle = 0; missing > 0; idle++) {
        if (idle > PATIENCE || budget_spent(budget)) return false;
        int stroke = rng_below(&plant->random, plant->count);
        planted_stroke before = plant->strokes[stroke];
        planting_vary(plant, stroke);
        int now = shortfall(plant, wanted);
        if (now < missing) idle = 0;
        if (now <= missing)
            missing = now;
        else
            planting_restore(plant, stroke, &before);
    }
    return true;
}

static bool choose_level(planting *plant, const pz_level_recipe *recipe, pz_budget *budget) {
    int cells = recipe->rows * recipe->cols, strokes = stroke_count(recipe);
    target wanted = {.length = wanted_length(recipe)};
    int holes = min_int(cells / CELLS_PER_HOLE + EXTRA_HOLES,
                        (cells - max_int(wanted.length, 2 * strokes)) / 2);
    plant->random = (rng){mix64(recipe->seed)};
    for (int tried = 0; !budget_spent(budget); tried++) {
        bool must_cross = strokes > 1 && tried < CROSSING_ATTEMPTS;
        wanted.crossings =
            must_cross ? min_int(1 + wanted.length / CELLS_PER_CROSSING, strokes) : 0;
        planting_begin(plant, recipe->rows, recipe->cols, holes, strokes,
                       wanted.length + wanted.length * (strokes - 1) / (3 * strokes));
        if (hill_climb(plant, wanted, budget)) return true;
    }
    return false;
}

// ---- Generating ----

// Looks for answers shorter than the planted one, and for a proof, until the deadline. A large
// level would keep a budget that has none for ever, so that gets a fixed amount of work.
static void measure(const planting *plant, pz_budget *budget, sameworld_answer *answer) {
    best_answer best;
    drawing strokes;
    best_begin(&best, &plant->level);
    planting_answer(plant, &strokes);
    best_offer(&best, &strokes);
    answer->nodes =
        schedule_run(&best, budget, (stop_rule){.work = budget->deadline ? 0 : MEASURE_WORK}).work;
    verdict_write(&best, PZ_LIMIT_NONE, &budget->lease, answer);
}

void sameworld_generate_level(const pz_level_recipe *recipe, pz_budget *budget, pz_level *level,
                              sameworld_answer *answer) {
    *level = (pz_level){0};
    *answer = (sameworld_answer){.keep = -1};
    planting *plant = pz_lease_take(&budget->lease, sizeof *plant);
    if (plant && choose_level(plant, recipe, budget))
        measure(plant, budget, answer);
    else
        answer->verdict = (pz_verdict){
            .status = PZ_TIMEOUT, .length = -1, .limit = plant ? budget->stopped : PZ_LIMIT_MEMORY};
    if (answer->verdict.status == PZ_SOLVED)
        *level = plant->source;
    else
        pz_lease_give(&budget->lease, plant);
}

void sameworld_generate(const pz_level_recipe *recipe, pz_budget *budget, pz_level *level,
                        pz_verdict *verdict) {
    sameworld_answer answer;
    sameworld_generate_level(recipe, budget, level, &answer);
    *verdict = answer.verdict;
}
