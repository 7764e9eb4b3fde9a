// Listing the shortest answers, against an exhaustive search.
#include "sameworld/sat/prover.h"
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/fixture.h"
#include "tests/sameworld/samples.h"

#include <string.h>

// Replays each answer listed. They are gone afterwards.
static sameworld_answer list(pz_level *level, int wanted) {
    pz_budget budget = {.lease.memory = memory};
    sameworld_answer answer;
    level->answers = wanted;
    sameworld_solve(level, &budget, NULL, &answer);
    for (const pz_strokes *one = answer.answers; one && one < answer.answers + answer.answer_count;
         one++) {
        int length = 0;
        for (int i = 0; i < one->path_count; i++)
            length += one->paths[i].count;
        ck_assert(length == answer.verdict.length && one->color &&
                  sameworld_replay(level, one->paths, one->path_count) == one->color);
    }
    pz_lease_end(&budget.lease);
    return answer;
}

static int count_by_prover(const compiled_level *level, int length) {
    pz_budget budget = {.lease.memory = memory};
    meter work = {.budget = &budget};
    answer_set set;
    best_answer rest;
    ck_assert(answer_set_begin(&set, level, length, PZ_MAX_ANSWERS, &budget.lease));
    best_begin_below(&rest, level, length + 1);
    sat_prover *prover = prover_create(&rest, &work, SIZE_MAX);
    prover_collect(prover, &set);
    ck_assert(prover_run(prover, (int[2]){0}, INT64_MAX));
    prover_destroy(prover);
    answer_set_end(&set);
    return set.count;
}

START_TEST(each_engine_lists_what_exhaustive_search_counts) {
    rng random = {21};
    int total = rounds(1500), several = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        compiled_level level;
        sample_small(&source, &random);
        level_compile(&level, &source.level);
        int count = exhaustive_count(&level), wanted = round % 2 ? PZ_MAX_ANSWERS : 1 + round % 3;
        sameworld_answer answer = list(&source.level, wanted);
        ck_assert_msg(answer.answer_count == (count < wanted ? count : wanted), "round %d", round);
        if (!count) continue;
        ck_assert_int_eq(answer.complete, count <= wanted);
        ck_assert_msg(count_by_prover(&level, answer.verdict.length) == count, "round %d", round);
        several += count > 2;
    }
    ck_assert_int_gt(several, total / 20);
}
END_TEST

// The paths that cover a square from a corner. On 6x6 they are too many to list.
START_TEST(counts_the_tours_of_a_square) {
    static const int tours[] = {[2] = 2, [3] = 8, [4] = 52, [5] = 824, [6] = 22144};
    int8_t board[PZ_MAX_CELLS];
    memset(board, PZ_BLACK, sizeof board);
    pz_level level = {
        .rows = _i, .cols = _i, .board = board, .starts = {&(pz_cell){0, 0}, 1}, .color = PZ_WHITE};
    sameworld_answer answer = list(&level, PZ_MAX_ANSWERS);
    ck_assert_int_eq(answer.complete, tours[_i] <= PZ_MAX_ANSWERS);
    ck_assert_int_eq(answer.answer_count, answer.complete ? tours[_i] : PZ_MAX_ANSWERS);
}
END_TEST

START_TEST(lists_answers_on_a_board_too_wide_for_branch_and_bound) {
    static int8_t board[20][20];
    memset(board, PZ_WHITE, sizeof board);
    for (int row = 5; row < 9; row++)
        memset(&board[row][5], PZ_BLACK, 4);
    pz_level level = {.rows = 20, .cols = 20, .board = board[0], .starts = {&(pz_cell){5, 5}, 1}};
    sameworld_answer answer = list(&level, PZ_MAX_ANSWERS);
    ck_assert(answer.complete && answer.answer_count == 52);
}
END_TEST

void add_tests(TCase *tests) {
    add_memory_fixture(tests);
    tcase_add_test(tests, each_engine_lists_what_exhaustive_search_counts);
    tcase_add_loop_test(tests, counts_the_tours_of_a_square, 2, 7);
    tcase_add_test(tests, lists_answers_on_a_board_too_wide_for_branch_and_bound);
}
