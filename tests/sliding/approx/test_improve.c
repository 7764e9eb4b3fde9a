// Whatever the shape, the goal, the memory and the moment it is stopped, the improver leaves an
// answer that wins and is no longer than before. Only attempts with no time to pace by, which
// always search alike, are held to a length.
#include "sliding/approx/construct.h"
#include "sliding/approx/decompose.h"
#include "sliding/approx/improve.h"
#include "tests/sliding/boards.h"
#include "tests/sliding/fixture.h"
#include "tests/support/suite.h"

#include <limits.h>

// Checks that the attempt's answer wins, and returns its length as a part of the constructed one's.
static double quickest_decomposition(const any_board *any, pz_budget *budget) {
    pz_tile_puzzle puzzle = as_puzzle(any);
    best_answer constructed = best_begin(&budget->lease);
    construct_answer(&puzzle, &constructed);
    partial_answer partial;
    partial_begin(&partial, &puzzle, &budget->lease);
    partial_crop(&partial);
    _Atomic int64_t never = INT64_MAX;
    ck_assert(decompose_solve(&partial, &(decompose_limits){INT_MAX, .give_up = &never}, budget));
    ck_assert(sliding_replay(&puzzle, partial.moves, partial.length, NULL));
    pz_lease_end(&budget->lease);
    return (double)partial.length / constructed.length;
}

START_TEST(a_decomposition_wins_on_any_shape) {
    pz_budget budget = open_budget(32 << 20);
    rng random = {1};
    for (int round = 0; round < rounds(60); round++) {
        int shorter = 2 + rng_below(&random, 11), longer = 2 + rng_below(&random, 31);
        int rows = round % 2 ? shorter : longer, cols = shorter + longer - rows;
        any_board any = round % 3
                            ? walked_board(rows, cols, rng_below(&random, 4000), &random, NULL)
                            : shuffled_board(rows, cols, &random);
        quickest_decomposition(&any, &budget);
    }
    close_budget(&budget);
}
END_TEST

START_TEST(even_the_quickest_decomposition_is_far_shorter_than_construction) {
    static const shape SHAPES[] = {{7, 7}, {4, 32}, {18, 15}, {32, 32}};
    pz_budget budget = open_budget(32 << 20);
    any_board any = shuffled_board(SHAPES[_i].rows, SHAPES[_i].cols, &(rng){_i});
    ck_assert_double_lt(quickest_decomposition(&any, &budget), 0.7);
    close_budget(&budget);
}
END_TEST

// Improves the answer that a walk came by, or with none a constructed one.
static int improved_length(const any_board *any, const char *known, int known_length,
                           int64_t nanoseconds, pz_budget *budget) {
    pz_tile_puzzle puzzle = as_puzzle(any);
    best_answer best = best_begin(&budget->lease);
    if (known)
        best_offer_moves(&best, known, known_length);
    else
        construct_answer(&puzzle, &best);
    int before = best.length;
    size_t held = budget->lease.held;
    improve_answer(&puzzle, &best, pz_now() + nanoseconds, budget);
    ck_assert(best.length <= before && sliding_replay(&puzzle, best.moves, best.length, NULL));
    ck_assert_uint_eq(budget->lease.held, held);
    pz_lease_end(&budget->lease);
    return best.length;
}

static const shape SHAPES[] = {{2, 6}, {5, 5}, {3, 20}, {13, 12}};
enum { SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

START_TEST(stopped_at_any_check_it_leaves_a_winning_answer) {
    pz_budget budget = open_budget(8 << 20);
    any_board any = shuffled_board(SHAPES[_i].rows, SHAPES[_i].cols, &(rng){_i});
    for (int stop_at = 0; stop_at < rounds(600); stop_at += 1 + stop_at / 6) {
        int checks = stop_at;
        pz_budget impatient = {budget.lease, .host = &IMPATIENT_HOST, .context = &checks};
        improved_length(&any, NULL, 0, 10 * PZ_MILLISECOND, &impatient);
    }
    close_budget(&budget);
}
END_TEST

START_TEST(with_any_memory_it_leaves_a_winning_answer) {
    any_board any = shuffled_board(SHAPES[_i].rows, SHAPES[_i].cols, &(rng){_i});
    for (size_t limit = 32 << 10; limit < 2 << 20; limit += limit / 3) {
        pz_budget budget = open_budget(limit);
        improved_length(&any, NULL, 0, 5 * PZ_MILLISECOND, &budget);
        close_budget(&budget);
    }
}
END_TEST

START_TEST(a_helper_may_come_and_be_withdrawn_at_any_check) {
    enum { WALK = 120 };
    pz_budget budget = open_budget(16 << 20);
    char known[WALK];
    any_board any = walked_board(SHAPES[_i].rows, SHAPES[_i].cols, WALK, &(rng){_i}, known);
    for (int withdraw_at = 0; withdraw_at < 200; withdraw_at += 1 + withdraw_at) {
        helpers team = {.count = 1, .withdraw_at = withdraw_at};
        pz_budget helped = {budget.lease, .host = &HELPFUL_HOST, .context = &team};
        improved_length(&any, known, WALK, 12 * PZ_MILLISECOND, &helped);
    }
    close_budget(&budget);
}
END_TEST

// It has an hour, and returns because the answer meets its bound.
START_TEST(a_needless_round_trip_is_cut_out) {
    pz_budget budget = open_budget(1 << 20);
    any_board any = {2, 5, {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}};
    ck_assert_int_eq(improved_length(&any, "ULDRULDRULDR", 12, 3600000 * PZ_MILLISECOND, &budget),
                     0);
    close_budget(&budget);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_decomposition_wins_on_any_shape);
    tcase_add_loop_test(tests, even_the_quickest_decomposition_is_far_shorter_than_construction, 0,
                        1 + rounds(3));
    tcase_add_loop_test(tests, stopped_at_any_check_it_leaves_a_winning_answer, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, with_any_memory_it_leaves_a_winning_answer, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, a_helper_may_come_and_be_withdrawn_at_any_check, 0, SHAPE_COUNT);
    tcase_add_test(tests, a_needless_round_trip_is_cut_out);
}
