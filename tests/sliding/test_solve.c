// The public solver on boards past nine cells: whatever happens, the answer wins and is honest.
#include "sliding/tables.h"
#include "tests/sliding/boards.h"
#include "tests/sliding/fixture.h"
#include "tests/support/suite.h"

#include <string.h>

static pz_verdict solve(library open, pz_tile_puzzle puzzle, pz_budget budget) {
    budget.lease.memory = open.memory;
    sliding_answer answer;
    sliding_solve(open.solver, &puzzle, &budget, NULL, &answer);
    if (answer.verdict.status == PZ_SOLVED) {
        ck_assert(sliding_replay(&puzzle, answer.moves.letters, answer.verdict.length, NULL));
        ck_assert_int_le(answer.verdict.lower_bound, answer.verdict.length);
    }
    pz_lease_end(&budget.lease);
    return answer.verdict;
}

static const shape SHAPES[] = {{2, 5}, {4, 3}, {4, 4}, {3, 6}, {5, 5}, {6, 6}};
enum { SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

START_TEST(a_search_stopped_at_any_check_still_answers) {
    library open = open_library(16 << 20);
    rng random = {_i};
    sample position = scrambled(random_goal(SHAPES[_i], 7, &random), 34, &random);
    pz_verdict whole = solve(open, puzzle_of(&position), (pz_budget){0});
    ck_assert(whole.status == PZ_SOLVED && whole.length == whole.lower_bound);
    for (int stop_at = 0, checks = -1; checks < 0; stop_at += 1 + stop_at / 8) {
        checks = stop_at;
        pz_verdict cut = solve(open, puzzle_of(&position), stopping_after(&checks));
        ck_assert_int_eq(cut.status, PZ_SOLVED);
        ck_assert(cut.lower_bound <= whole.length && whole.length <= cut.length);
    }
    close_library(open);
}
END_TEST

START_TEST(a_deep_board_is_solved_whatever_the_deadline) {
    library open = open_library(16 << 20);
    rng random = {_i};
    sample position = scrambled(random_goal(SHAPES[_i], 0, &random), 5000, &random);
    for (int milliseconds = -20; milliseconds <= 20; milliseconds += 20) {
        pz_budget budget = {.deadline = pz_now() + milliseconds * PZ_MILLISECOND};
        ck_assert_int_eq(solve(open, puzzle_of(&position), budget).status, PZ_SOLVED);
    }
    close_library(open);
}
END_TEST

START_TEST(the_answer_is_never_longer_than_the_known_one) {
    library open = open_library(16 << 20);
    sample position = ascending_goal((shape){5, 5});
    for (const char *letter = "RRDDLURRDDLLURDRUULLDL"; *letter; letter++)
        ck_assert(slide_blank(&position, *letter));
    pz_tile_puzzle puzzle = puzzle_of(&position);
    puzzle.known.letters = "RURRDDLULDRRUULLDRUULL";
    puzzle.known.length = strlen(puzzle.known.letters);
    ck_assert_int_le(solve(open, puzzle, stopping_after(&(int){0})).length, 22);
    close_library(open);
}
END_TEST

START_TEST(an_unsolvable_board_gets_its_reason) {
    library open = open_library(16 << 20);
    sample position = ascending_goal((shape){4, 4});
    position.board[14] = 15;
    position.board[15] = 14;
    pz_verdict verdict = solve(open, puzzle_of(&position), (pz_budget){0});
    ck_assert(verdict.status == PZ_UNSOLVABLE && verdict.length == -1 && *verdict.reason);
    ck_assert_str_eq(verdict.reason_code, "parity");
    close_library(open);
}
END_TEST

START_TEST(with_no_room_for_an_answer_the_limit_is_memory) {
    library open = open_library(16 << 20);
    pz_lease hogs[512];
    for (int i = 0; i < 512; i++) {
        hogs[i] = (pz_lease){.memory = open.memory};
        pz_lease_take(&hogs[i], pz_lease_room(&hogs[i]));
    }
    sample position = scrambled(ascending_goal((shape){4, 4}), 8, &(rng){1});
    pz_verdict verdict = solve(open, puzzle_of(&position), (pz_budget){0});
    ck_assert(verdict.status == PZ_TIMEOUT && verdict.limit == PZ_LIMIT_MEMORY);
    for (int i = 0; i < 512; i++)
        pz_lease_end(&hogs[i]);
    close_library(open);
}
END_TEST

// Stops the search once it has asked.
static pz_limit until_asked(pz_budget *budget) {
    return *(bool *)budget->context ? PZ_LIMIT_CANCELLED : PZ_LIMIT_NONE;
}

static void note_asked(void *context) {
    *(bool *)context = true;
}

START_TEST(only_a_hard_board_gets_tables) {
    library open = open_library(8 << 20);
    size_t bare = sliding_table_usage(open.solver).built_bytes;
    bool asked = false;
    sliding_on_wanted(open.solver, note_asked, &asked);
    pz_budget budget = {.lease.memory = open.memory};
    sample solved = ascending_goal((shape){2, 8});
    pz_tile_puzzle easy = puzzle_of(&solved);
    ck_assert(sliding_prepare(open.solver, &easy, &budget));
    ck_assert(!asked && sliding_table_usage(open.solver).built_bytes == bare);

    sample deep = scrambled(solved, 100000, &(rng){1});
    static const pz_host host = {.check = until_asked};
    solve(open, puzzle_of(&deep), (pz_budget){.host = &host, .context = &asked});
    sliding_build_wanted(open.solver, &budget);
    ck_assert(asked && sliding_table_usage(open.solver).built_bytes > bare);
    close_library(open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_search_stopped_at_any_check_still_answers, full_or(0, 2),
                        full_or(SHAPE_COUNT, 5));
    tcase_add_loop_test(tests, a_deep_board_is_solved_whatever_the_deadline, full_or(0, 2),
                        full_or(SHAPE_COUNT, 5));
    tcase_add_test(tests, the_answer_is_never_longer_than_the_known_one);
    tcase_add_test(tests, an_unsolvable_board_gets_its_reason);
    tcase_add_test(tests, with_no_room_for_an_answer_the_limit_is_memory);
    tcase_add_test(tests, only_a_hard_board_gets_tables);
}
