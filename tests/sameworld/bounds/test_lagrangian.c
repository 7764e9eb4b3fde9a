// The relaxation's bound: never above a real answer, and usually above the Steiner bound.
#include "sameworld/bounds/lagrangian.h"
#include "sameworld/bounds/obstacles.h"
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/planted.h"
#include "tests/sameworld/samples.h"
#include "tests/support/suite.h"

static pz_budget budget;

static void set_up(void) {
    budget = (pz_budget){.lease.memory = pz_memory_create(4 << 20)};
}

static void tear_down(void) {
    ck_assert_uint_eq(budget.lease.held, 0);
    pz_memory_destroy(budget.lease.memory);
}

// For a level that has a colour to end in, and no obstacle.
static int relaxed(const compiled_level *level) {
    residual rest;
    domains known;
    residual_begin(&rest, level);
    propagate(&known, &rest, level->goal_color);
    return drawing_length(&level->drawn) + lagrangian_bound(&known, &budget);
}

START_TEST(agrees_with_exhaustive_search) {
    rng random = {1};
    int solvable = 0, tight = 0;
    while (solvable < rounds(1000)) {
        compiled_level level;
        plant_small_level(&level, &random);
        level.goal_color = rng_below(&random, 2) ? PZ_WHITE : PZ_BLACK;
        int shortest = exhaustive_length(&level);
        if (shortest == NO_ANSWER) continue;
        int bound = relaxed(&level);
        ck_assert_msg(bound <= shortest, "level %d: %d > %d", solvable, bound, shortest);
        solvable++;
        tight += bound == shortest;
    }
    ck_assert_int_gt(tight, solvable / 2);
}
END_TEST

// In a corridor one cell wide, every stroke from the left must cross every border on the right.
START_TEST(counts_many_strokes_across_one_side) {
    int strokes = _i;
    int8_t board[PZ_MAX_SIDE];
    pz_cell starts[PZ_MAX_STARTS];
    int length = 0, cols = 2 * strokes + 2;
    for (int col = 0; col < cols; col++) {
        int visits = col < strokes ? col + 1 : cols - col < strokes ? cols - col : strokes;
        board[col] = visits % 2 ? PZ_BLACK : PZ_WHITE;
        length += visits;
        if (col < strokes) starts[col] = (pz_cell){0, col};
    }
    compiled_level level;
    level_compile(&level, &(pz_level){.rows = 1,
                                      .cols = cols,
                                      .board = board,
                                      .starts = {starts, strokes},
                                      .color = PZ_WHITE});
    ck_assert_int_le(relaxed(&level), length);
}
END_TEST

// One stroke cannot serve all three corridors at every junction.
START_TEST(refutes_a_level_that_has_no_plain_obstacle) {
    sample drawn;
    sample_picture(&drawn, "BBBBBB/B..B.B/B..B.B/BBBBBB/B..B.B/BBBBBB");
    drawn.level.starts = sample_cells(&drawn, "01");
    drawn.level.color = PZ_WHITE;
    compiled_level level;
    level_compile(&level, &drawn.level);
    ck_assert_int_lt(obstacles_bound(&level, 0), NO_ANSWER);
    ck_assert_int_eq(relaxed(&level), NO_ANSWER);
}
END_TEST

START_TEST(lies_between_the_steiner_bound_and_a_planted_answer) {
    rng random = {2};
    int gain = 0;
    for (int round = 0; round < rounds(80); round++) {
        int side = round % 16 ? 6 + rng_below(&random, 8) : PZ_MAX_SIDE;
        plant_options options = {side, side,      1 + rng_below(&random, PZ_MAX_STARTS),
                                 10,   round % 2, true};
        compiled_level level;
        int planted = plant_level(&level, options, &random);
        if (!level.goal_color) {
            round--;
            continue;
        }
        int bound = relaxed(&level);
        ck_assert_msg(bound <= planted, "round %d: %d > %d", round, bound, planted);
        gain += bound - obstacles_bound(&level, 0);
    }
    ck_assert_int_gt(gain, 0);
}
END_TEST

static pz_limit stop_at_zero(pz_budget *asking) {
    return --*(int *)asking->context > 0 ? PZ_LIMIT_NONE : PZ_LIMIT_CANCELLED;
}

START_TEST(holds_whenever_it_is_stopped) {
    rng random = {3};
    compiled_level level;
    int planted;
    do
        planted = plant_level(&level, (plant_options){6, 6, 3, 10, 0, true}, &random);
    while (!level.goal_color || level.strokes < 3);
    int checks = 0;
    budget.host = &(pz_host){.check = stop_at_zero};
    budget.context = &checks;
    for (int allowed = 1; checks <= 0; allowed += 7) {
        checks = allowed;
        budget.stopped = PZ_LIMIT_NONE;
        ck_assert_int_le(relaxed(&level), planted);
    }
    budget.host = NULL;
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, agrees_with_exhaustive_search);
    tcase_add_loop_test(tests, counts_many_strokes_across_one_side, 1, PZ_MAX_STARTS + 1);
    tcase_add_test(tests, refutes_a_level_that_has_no_plain_obstacle);
    tcase_add_test(tests, lies_between_the_steiner_bound_and_a_planted_answer);
    tcase_add_test(tests, holds_whenever_it_is_stopped);
}
