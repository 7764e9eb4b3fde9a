// Each engine of the exact search on its own, against an exhaustive search and against each other.
#include "sameworld/exact/exact.h"
#include "sameworld/exact/iddfs.h"
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/fixture.h"
#include "tests/sameworld/planted.h"
#include "tests/sameworld/samples.h"
#include "tests/support/suite.h"

enum { KILOBYTE = 1 << 10, PLENTY = 48 << 20, SOME_WORK = 50000 };

// Returns whether the planner had to weaken its tables.
static bool run_planner(best_answer *best, const compiled_level *level, size_t bytes,
                        int64_t units) {
    pz_budget budget = {.lease.memory = memory};
    meter work = {.budget = &budget};
    best_begin(best, level);
    planner *plans = planner_create(best, &work, bytes);
    ck_assert_ptr_nonnull(plans);
    planner_run(plans, units);
    bool weakened = planner_weakened(plans);
    planner_destroy(plans);
    return weakened;
}

static void run_trace(best_answer *best, const compiled_level *level, int64_t units) {
    pz_budget budget = {0};
    best_begin(best, level);
    trace_search(best, &(meter){.budget = &budget}, units);
}

static void assert_proves(const best_answer *best, int length, int round) {
    ck_assert_msg(best->length == length && best->lower_bound == length,
                  "round %d: length %d and bound %d, but the shortest is %d", round, best->length,
                  best->lower_bound, length);
}

// An answer is always replayed, so a settled search that passes this has the right length too.
static void assert_allows(const best_answer *best, int length, int round) {
    ck_assert_msg(best->lower_bound <= length, "round %d: bound %d, but %d wins", round,
                  best->lower_bound, length);
}

START_TEST(each_engine_agrees_with_exhaustive_search) {
    rng random = {1};
    int total = rounds(3000), unsolvable = 0, proven_by_trace = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        compiled_level level;
        best_answer best;
        sample_small(&source, &random);
        level_compile(&level, &source.level);
        int shortest = exhaustive_length(&level);
        unsolvable += shortest == NO_ANSWER;

        run_trace(&best, &level, SOME_WORK);
        assert_allows(&best, shortest, round);
        proven_by_trace += best_settled(&best);
        if (!planner_suits(&level)) continue;
        run_planner(&best, &level, PLENTY, INT64_MAX);
        assert_proves(&best, shortest, round);

        // With this little, tables lose digits, the visited table forgets, or plans overflow.
        size_t bytes = (48 + rng_below(&random, 16)) * KILOBYTE;
        run_planner(&best, &level, bytes, SOME_WORK);
        assert_allows(&best, shortest, round);
    }
    ck_assert(unsolvable > total / 5 && unsolvable < total * 4 / 5);
    ck_assert_int_gt(proven_by_trace, total * 3 / 4);
}
END_TEST

// Long boards, wide ones and many strokes, where the planner also pauses and changes course.
START_TEST(engines_agree_on_larger_levels) {
    static const seedbed beds[] = {{5, 5, 3, 10, 0, true},  {5, 6, 2, 10, 2, true},
                                   {4, 4, 8, 10, 0, true},  {3, 4, 6, 10, 1, true},
                                   {32, 5, 2, 15, 1, true}, {13, 14, 1, 20, 1, true},
                                   {7, 6, 3, 10, 0, false}};
    rng random = {2};
    int total = rounds(400), proven_twice = 0;
    for (int round = 0; round < total; round++) {
        compiled_level level;
        best_answer planned, traced;
        int planted = plant_level(&level, beds[round % (sizeof beds / sizeof *beds)], &random);
        if (!planner_suits(&level)) continue;
        run_planner(&planned, &level, round % 2 ? PLENTY : PLENTY / 64, SOME_WORK);
        run_trace(&traced, &level, SOME_WORK);
        assert_allows(&planned, planted < traced.length ? planted : traced.length, round);
        assert_allows(&traced, planted < planned.length ? planted : planned.length, round);
        proven_twice += best_settled(&planned) && best_settled(&traced);
    }
    ck_assert_int_gt(proven_twice, total / 3);
}
END_TEST

// These take many rounds of sweeps, which look past the bound and overfill a small visited table.
START_TEST(a_planner_short_of_memory_proves_the_same_lengths) {
    rng random = {4};
    int total = rounds(200), compared = 0, proven_weakened = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        compiled_level level;
        best_answer roomy, cramped;
        sample_random(&source, 6, 5, 2 + round % 2, &random);
        level_compile(&level, &source.level);
        if (!planner_suits(&level)) continue;
        run_planner(&roomy, &level, PLENTY, 10 * SOME_WORK);
        if (!best_settled(&roomy)) continue;
        size_t bytes = (size_t)64 * KILOBYTE << round % 3;
        bool weakened = run_planner(&cramped, &level, bytes, 10 * SOME_WORK);
        assert_allows(&cramped, roomy.length, round);
        assert_allows(&roomy, cramped.length, round);
        compared += best_settled(&cramped);
        proven_weakened += weakened && best_settled(&cramped);
    }
    ck_assert_int_gt(compared, total / 3);
    ck_assert_int_gt(proven_weakened, 0);
}
END_TEST

// Two strokes must run side by side down a corridor that winds over the board, to a fork with a
// black cell on each side: far more overlap than an entry of the traffic table can count.
START_TEST(overlap_beyond_the_tables_ceiling_is_still_found) {
    enum { ROWS = 32, COLS = 13 };
    int8_t board[ROWS][COLS] = {{0}};
    int corridor = 0;
    for (int row = 0; row < ROWS - 1; row++)
        for (int col = 0; col < COLS; col++) {
            bool open = row % 2 == 0 || col == (row % 4 == 1 ? COLS - 1 : 0);
            board[row][col] = open ? PZ_WHITE : PZ_HOLE;
            corridor += open;
        }
    board[0][0] = board[ROWS - 2][0] = board[ROWS - 1][1] = PZ_BLACK;
    const pz_cell starts[] = {{0, 0}, {0, 1}};
    pz_level source = {
        .rows = ROWS, .cols = COLS, .board = board[0], .starts = {starts, 2}, .color = PZ_WHITE};
    compiled_level level;
    best_answer best;
    level_compile(&level, &source);
    run_planner(&best, &level, PLENTY, INT64_MAX);
    assert_proves(&best, 3 + 2 * (corridor - 2), 0);
}
END_TEST

START_TEST(a_count_of_work_gives_one_outcome_whatever_else_holds_memory) {
    rng random = {3};
    int unfinished = 0;
    for (int round = 0; round < 12; round++) {
        compiled_level level;
        plant_level(&level, (seedbed){7, 7, 3, 5, 0, false}, &random);
        best_answer outcomes[2];
        for (int run = 0; run < 2; run++) {
            pz_budget budget = {.lease.memory = memory};
            ck_assert_ptr_nonnull(pz_lease_take(&budget.lease, 1 + run * (size_t)PLENTY));
            best_begin(&outcomes[run], &level);
            ck_assert_int_eq(exact_search(&outcomes[run], &budget, 100 << round), PZ_LIMIT_NONE);
            pz_lease_end(&budget.lease);
        }
        ck_assert_int_eq(outcomes[0].length, outcomes[1].length);
        ck_assert_int_eq(outcomes[0].lower_bound, outcomes[1].lower_bound);
        unfinished += !best_settled(&outcomes[0]);
    }
    ck_assert(unfinished > 0 && unfinished < 12);
}
END_TEST

void add_tests(TCase *tests) {
    add_memory_fixture(tests);
    tcase_add_test(tests, each_engine_agrees_with_exhaustive_search);
    tcase_add_test(tests, engines_agree_on_larger_levels);
    tcase_add_test(tests, a_planner_short_of_memory_proves_the_same_lengths);
    tcase_add_test(tests, overlap_beyond_the_tables_ceiling_is_still_found);
    tcase_add_test(tests, a_count_of_work_gives_one_outcome_whatever_else_holds_memory);
}
