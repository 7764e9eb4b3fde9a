// Generated levels: that they are what the recipe asked for, by the solver's account, and that the
// recipe alone decides them.
#include "core/random.h"
#include "sameworld/level.h"
#include "tests/support/suite.h"

#include <string.h>

static pz_memory *memory;

static void set_up(void) {
    memory = pz_memory_create(128 << 20);
}

static void tear_down(void) {
    ck_assert_uint_eq(pz_memory_used(memory), 0);
    pz_memory_destroy(memory);
}

static int longest_length(pz_level_recipe recipe) {
    pz_fault fault;
    recipe.min_length = 1;
    while (sameworld_validate_recipe(&recipe, &fault))
        recipe.min_length++;
    return recipe.min_length - 1;
}

static int count_cells(const pz_level *level, int color) {
    int count = 0;
    for (int cell = 0; cell < level->rows * level->cols; cell++)
        count += level->board[cell] == color;
    return count;
}

static int flood(const compiled_level *level, int cell, bool *seen) {
    if (cell == NO_CELL || seen[cell]) return 0;
    seen[cell] = true;
    int count = 1;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count += flood(level, level->next[cell][direction], seen);
    return count;
}

// Replays the answer that comes with the level.
static pz_verdict make(const pz_level_recipe *recipe, pz_budget *budget, pz_level *level) {
    sameworld_answer answer;
    sameworld_generate_level(recipe, budget, level, &answer);
    if (answer.verdict.status == PZ_SOLVED)
        ck_assert_int_ne(sameworld_replay(level, answer.strokes.paths, answer.strokes.path_count),
                         0);
    return answer.verdict;
}

// Generates a level, and checks all that needs no search.
static pz_verdict generate(pz_level_recipe recipe, pz_budget *budget, pz_level *level) {
    pz_fault fault;
    ck_assert_msg(sameworld_validate_recipe(&recipe, &fault), "%s", fault.detail);
    pz_verdict made = make(&recipe, budget, level);
    ck_assert_int_eq(made.status, PZ_SOLVED);
    ck_assert_int_ge(made.lower_bound, recipe.min_length);
    ck_assert_int_ge(made.length, made.lower_bound);
    ck_assert_int_le(made.length, level->starts.count * recipe.rows * recipe.cols);

    ck_assert_msg(sameworld_validate(level, &fault), "%s", fault.detail);
    ck_assert(level->rows == recipe.rows && level->cols == recipe.cols);
    ck_assert_int_eq(level->rules, PZ_RULES_GAME);
    if (recipe.strokes) ck_assert_int_eq(level->starts.count, recipe.strokes);
    int white = count_cells(level, PZ_WHITE), black = count_cells(level, PZ_BLACK);
    ck_assert(white > 0 && black > 0);
    compiled_level compiled;
    bool seen[PZ_MAX_CELLS] = {0};
    level_compile(&compiled, level);
    ck_assert_int_eq(flood(&compiled, compiled.starts[0], seen), white + black);
    return made;
}

START_TEST(every_level_solves_at_its_stated_length) {
    rng random = {1};
    int several_strokes = 0, crossing = 0;
    for (int round = 0; round < rounds(1000); round++) {
        pz_level_recipe recipe = {.rows = 3 + rng_below(&random, 4),
                                  .cols = 3 + rng_below(&random, 4),
                                  .seed = round,
                                  .strokes = rng_below(&random, 4)};
        if (round % 3 == 0) recipe.min_length = rng_below(&random, longest_length(recipe));
        pz_budget budget = {.lease.memory = memory};
        pz_level level;
        pz_verdict made = generate(recipe, &budget, &level);
        sameworld_answer answer;
        sameworld_solve(&level, &budget, NULL, &answer);
        ck_assert_int_eq(answer.verdict.status, PZ_SOLVED);
        ck_assert_int_ge(answer.verdict.length, made.lower_bound);
        ck_assert_int_le(answer.verdict.length, made.length);
        several_strokes += level.starts.count > 1;
        crossing += answer.verdict.length > count_cells(&level, -answer.strokes.color);
        pz_lease_end(&budget.lease);
    }
    ck_assert_int_gt(crossing, several_strokes * 3 / 4);
}
END_TEST

static const pz_cell shapes[] = {{1, 3}, {4, 1}, {2, 2},  {2, 3},  {3, 3},   {2, 8},
                                 {4, 4}, {6, 7}, {1, 32}, {32, 2}, {12, 12}, {32, 32}};

START_TEST(reaches_the_stated_limits) {
    pz_level_recipe recipe = {.rows = shapes[_i].row, .cols = shapes[_i].col};
    pz_fault fault;
    for (recipe.strokes = 1; sameworld_validate_recipe(&recipe, &fault); recipe.strokes *= 2) {
        pz_level_recipe longest = recipe;
        longest.min_length = longest_length(recipe);
        pz_budget budget = {.lease.memory = memory};
        pz_level level;
        generate(longest, &budget, &level);
        pz_lease_end(&budget.lease);
    }
    ck_assert_str_eq(fault.field, "strokes");
}
END_TEST

static const struct {
    pz_level_recipe recipe;
    const char *field, *limit;
} refused[] = {
    {{.rows = 0, .cols = 5}, "rows", "from 1 to 32"},
    {{.rows = 5, .cols = 33}, "cols", "from 1 to 32"},
    {{.rows = 1, .cols = 2}, "cols", "at least 3"},
    {{.rows = 9, .cols = 9, .strokes = 9}, "strokes", "from 1 to 8"},
    {{.rows = 3, .cols = 3, .strokes = 5}, "strokes", "at most 4"},
    {{.rows = 5, .cols = 5, .min_length = -1}, "min_length", "negative"},
    {{.rows = 5, .cols = 5, .min_length = 21}, "min_length", "at most 20"},
};

START_TEST(refuses_a_recipe_and_states_the_limit) {
    pz_fault fault;
    ck_assert(!sameworld_validate_recipe(&refused[_i].recipe, &fault));
    ck_assert_str_eq(fault.field, refused[_i].field);
    ck_assert_ptr_nonnull(strstr(fault.detail, refused[_i].limit));
}
END_TEST

static bool same_level(const pz_level *a, const pz_level *b) {
    return !memcmp(a->board, b->board, a->rows * a->cols) && a->starts.count == b->starts.count &&
           !memcmp(a->starts.cells, b->starts.cells, a->starts.count * sizeof(pz_cell));
}

static pz_limit stop_at_zero(pz_budget *asking) {
    return --*(int *)asking->context > 0 ? PZ_LIMIT_NONE : PZ_LIMIT_TIME;
}

START_TEST(gives_the_same_level_or_none_whenever_it_is_stopped) {
    pz_level_recipe recipe = {.rows = 6, .cols = 6, .seed = 7};
    pz_budget first = {.lease.memory = memory};
    pz_level whole, level;
    generate(recipe, &first, &whole);
    int timeouts = 0;
    for (int allowed = 1, checks = 0; checks <= 0; allowed++) {
        checks = allowed;
        pz_budget budget = {
            .lease.memory = memory, .host = &(pz_host){.check = stop_at_zero}, .context = &checks};
        pz_verdict made = make(&recipe, &budget, &level);
        timeouts += made.status == PZ_TIMEOUT;
        ck_assert(made.status == PZ_TIMEOUT ? made.limit == PZ_LIMIT_TIME
                                            : same_level(&level, &whole));
        pz_lease_end(&budget.lease);
    }
    ck_assert_int_gt(timeouts, 0);

    recipe.seed++;
    generate(recipe, &first, &level);
    ck_assert(!same_level(&level, &whole));
    pz_lease_end(&first.lease);
}
END_TEST

START_TEST(gives_the_same_level_or_none_however_short_memory_is) {
    pz_level_recipe recipe = {.rows = 8, .cols = 8, .seed = 7};
    pz_budget first = {.lease.memory = memory};
    pz_level whole, level;
    generate(recipe, &first, &whole);
    for (size_t limit = 16 << 10; limit <= 4 << 20; limit *= 2) {
        pz_budget budget = {.lease.memory = pz_memory_create(limit)};
        pz_verdict made = make(&recipe, &budget, &level);
        ck_assert(made.status == PZ_TIMEOUT ? made.limit == PZ_LIMIT_MEMORY
                                            : same_level(&level, &whole));
        pz_lease_end(&budget.lease);
        pz_memory_destroy(budget.lease.memory);
    }
    pz_lease_end(&first.lease);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, every_level_solves_at_its_stated_length);
    tcase_add_loop_test(tests, reaches_the_stated_limits, 0, sizeof shapes / sizeof *shapes);
    tcase_add_loop_test(tests, refuses_a_recipe_and_states_the_limit, 0,
                        sizeof refused / sizeof *refused);
    tcase_add_test(tests, gives_the_same_level_or_none_whenever_it_is_stopped);
    tcase_add_test(tests, gives_the_same_level_or_none_however_short_memory_is);
}
