// A recipe's defaults and limits.
#include "sameworld/generate/recipe.h"

#include "core/fault.h"
#include "core/minmax.h"
#include "sameworld/generate/picture.h"
#include "sameworld/validate.h"

enum {
    FEWEST_CELLS = 3,
    PICTURE_FEWEST_CELLS = 6,
    PICTURE_MAX_STROKES = 4,
    MAX_EFFECT_CELLS = 6,
    MAX_PAIRS = 4
};

bool recipe_is_picture(const pz_level_recipe *recipe) {
    return recipe->symmetry || recipe->board || recipe->starts || recipe->locked ||
           recipe->hollow || recipe->beams || recipe->bombs || recipe->swaps || recipe->links ||
           recipe->max_length || recipe->unique;
}

int recipe_strokes(const pz_level_recipe *recipe) {
    int cells = recipe->rows * recipe->cols;
    if (recipe->strokes) return recipe->strokes;
    if (recipe_is_picture(recipe)) return 1 + (cells >= 12 && recipe->starts != 1);
    return 1 + (cells >= 12) + (cells >= 42) + (cells >= 144);
}

int recipe_starts(const pz_level_recipe *recipe) {
    return recipe->starts ? recipe->starts : recipe_strokes(recipe);
}

static bool check_range(const char *field, int value, int least, int most, pz_fault *fault) {
    if (value >= least && value <= most) return true;
    fault_set(fault, field, -1, -1, "`%s` must be from 1 to %d.", field, most);
    return value > most && fault_over_limit(fault);
}

// `cells` are those that a stroke may cover.
static bool check_strokes(const pz_level_recipe *recipe, int cells, int fewest_cells,
                          pz_fault *fault) {
    if (cells < fewest_cells)
        return fault_set(fault, recipe->board ? "board" : "cols", -1, -1,
                         "A %dx%d board is too small: a level needs at least %d cells.",
                         recipe->rows, recipe->cols, fewest_cells);
    return recipe->strokes <= cells / 2 ||
           fault_set(fault, "strokes", -1, -1,
                     "A %dx%d board has room for at most %d: each stroke needs two cells.",
                     recipe->rows, recipe->cols, cells / 2);
}

static bool check_min_length(const pz_level_recipe *recipe, int longest, pz_fault *fault) {
    if (recipe->min_length < 0)
        return fault_set(fault, "min_length", -1, -1,
                         "A length cannot be negative. Leave it out for one that suits the size.");
    if (recipe->min_length <= longest) return true;
    fault_set(fault, "min_length", -1, -1,
              "On a %dx%d board `min_length` may be at most %d. Ask for less, or a larger board.",
              recipe->rows, recipe->cols, longest);
    return fault_over_limit(fault);
}

// ---- Pictures ----

static bool check_picture_size(const pz_level_recipe *recipe, pz_fault *fault) {
    if (recipe->rows <= PICTURE_MAX_SIDE && recipe->cols <= PICTURE_MAX_SIDE) return true;
    const char *field = recipe->board ? "board" : recipe->rows > PICTURE_MAX_SIDE ? "rows" : "cols";
    fault_set(fault, field, -1, -1,
              "A level with a proven length has at most %d rows and %d columns. For a larger one, "
              "give only `rows`, `cols`, `seed`, `strokes` and `min_length`.",
              PICTURE_MAX_SIDE, PICTURE_MAX_SIDE);
    return fault_over_limit(fault);
}

static int count_color(const pz_level_recipe *recipe, int color) {
    int count = 0;
    for (int cell = 0; recipe->board && cell < recipe->rows * recipe->cols; cell++)
        count += recipe->board[cell] == color;
    return count;
}

static bool check_look(const pz_level_recipe *recipe, pz_fault *fault) {
    if (recipe->symmetry < PZ_SYMMETRY_UNSTATED || recipe->symmetry > PZ_SYMMETRY_BOTH)
        return fault_set(fault, "symmetry", -1, -1,
                         "`symmetry` must be \"mirror\", \"turn\", \"both\" or \"none\".");
    if (!recipe->board) return true;
    if (recipe->symmetry)
        return fault_set(fault, "symmetry", -1, -1,
                         "`board` is already the picture; give it or `symmetry`, not both.");
    return recipe->hollow || (count_color(recipe, PZ_WHITE) && count_color(recipe, PZ_BLACK)) ||
           fault_set(fault, "board", -1, -1,
                     "The board has one colour, so it is already won; use both, or ask for "
                     "`hollow` cells.");
}

static bool check_pieces(const pz_level_recipe *recipe, int cells, pz_fault *fault) {
    if (!check_range("starts", recipe->starts, 0, PZ_MAX_STARTS, fault) ||
        !check_range("locked", recipe->locked, 0, cells / 4, fault) ||
        !check_range("hollow", recipe->hollow, 0, cells * 2 / 3, fault) ||
        !check_range("beams", recipe->beams, 0, MAX_EFFECT_CELLS, fault) ||
        !check_range("bombs", recipe->bombs, 0, MAX_EFFECT_CELLS, fault) ||
        !check_range("swaps", recipe->swaps, 0, MAX_PAIRS, fault) ||
        !check_range("links", recipe->links, 0, MAX_PAIRS, fault))
        return false;
    int starts = recipe_starts(recipe);
    if (starts < recipe->strokes)
        return fault_set(
            fault, "starts", -1, -1,
            "Each stroke needs a start of its own; ask for at least %d, or for fewer `strokes`.",
            recipe->strokes);
    int pieces = starts + recipe->locked + recipe->beams + recipe->bombs +
                 2 * (recipe->swaps + recipe->links);
    if (pieces <= cells * 2 / 3) return true;
    fault_set(fault, NULL, -1, -1,
              "The starts and special cells would take %d cells, and this board has room for %d. "
              "Ask for fewer, or a larger board.",
              pieces, cells * 2 / 3);
    return fault_over_limit(fault);
}

static bool check_max_length(const pz_level_recipe *recipe, pz_fault *fault) {
    int least = max_int(recipe->min_length, 2 * recipe_strokes(recipe));
    if (!check_range("max_length", recipe->max_length, 0, PZ_MAX_STARTS * PZ_MAX_CELLS, fault))
        return false;
    return !recipe->max_length || recipe->max_length >= least ||
           fault_set(fault, "max_length", -1, -1,
                     "`max_length` must be at least %d: no less than `min_length`, and two cells "
                     "for each stroke.",
                     least);
}

static bool check_picture(const pz_level_recipe *recipe, pz_fault *fault) {
    if (!check_picture_size(recipe, fault) || !check_look(recipe, fault)) return false;
    int cells = recipe->rows * recipe->cols - count_color(recipe, PZ_HOLE);
    return check_range("strokes", recipe->strokes, 0, PICTURE_MAX_STROKES, fault) &&
           check_strokes(recipe, cells, PICTURE_FEWEST_CELLS, fault) &&
           check_pieces(recipe, cells, fault) &&
           check_min_length(recipe, cells * (recipe_strokes(recipe) + 1) / 2, fault) &&
           check_max_length(recipe, fault);
}

// ---- Any recipe ----

static bool check_size(const pz_level_recipe *recipe, pz_fault *fault) {
    if (recipe->board)
        return validate_board(
            &(pz_level){.rows = recipe->rows, .cols = recipe->cols, .board = recipe->board}, fault);
    return check_range("rows", recipe->rows, 1, PZ_MAX_SIDE, fault) &&
           check_range("cols", recipe->cols, 1, PZ_MAX_SIDE, fault);
}

bool sameworld_validate_recipe(const pz_level_recipe *recipe, pz_fault *fault) {
    if (!check_size(recipe, fault)) return false;
    if (recipe_is_picture(recipe)) return check_picture(recipe, fault);
    int cells = recipe->rows * recipe->cols;
    int reached_quickly = min_int(cells * 4 / 5, cells / 3 + 20); // whatever the seed
    return check_range("strokes", recipe->strokes, 0, PZ_MAX_STARTS, fault) &&
           check_strokes(recipe, cells, FEWEST_CELLS, fault) &&
           check_min_length(recipe, max_int(reached_quickly, 2 * recipe_strokes(recipe)), fault);
}
