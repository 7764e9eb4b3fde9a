// Checking and grading a player's moves.
#include "sliding/check.h"
#include "sliding/rules.h"
#include "sliding/tables.h"
#include "tests/sliding/boards.h"
#include "tests/sliding/fixture.h"
#include "tests/sliding/variants/reference.h"
#include "tests/support/suite.h"

#include <string.h>

#define CELLS(...) ((const uint16_t[]){__VA_ARGS__})
#define COUNTS(...) ((const uint8_t[]){__VA_ARGS__})
#define LETTERS(text, counts, from)                                                                \
    {                                                                                              \
        .moves = { sizeof(text) - 1, text, counts, from }                                          \
    }
#define SINGLE PZ_METRIC_SINGLE
#define MULTI PZ_METRIC_MULTI

enum { REFUSED = -1 };

START_TEST(a_play_is_won_lost_illegal_or_refused) {
    const struct {
        const char *board, *goal;
        sliding_play play;
        pz_metric metric;
        int status, length, step;
        const char *end, *words;
    } CASES[] = {
        {"123/045", "123/450", LETTERS("RR", NULL, NULL), SINGLE, PZ_WON, 2, -1, "123/450", ""},
        {"123/045", "123/450", LETTERS("", NULL, NULL), SINGLE, PZ_NOT_WON, 0, -1, "123/045", ""},
        {"123/045", "123/450", LETTERS("RRU", NULL, NULL), SINGLE, PZ_NOT_WON, 3, -1, "120/453",
         ""},
        {"123/045", "123/450", LETTERS("R", COUNTS(2), NULL), SINGLE, PZ_WON, 2, -1, "123/450", ""},
        {"123/045", "123/450", LETTERS("R", COUNTS(2), NULL), MULTI, PZ_WON, 1, -1, "123/450", ""},
        {"123/045", "123/450", LETTERS("RR", NULL, NULL), MULTI, PZ_WON, 2, -1, "123/450", ""},
        {"123/045", "123/450", LETTERS("RU", COUNTS(3, 1), NULL), SINGLE, PZ_ILLEGAL, 4, 2,
         "123/450", "off the board from row 1, column 2"},
        {"123/045", "123/450", LETTERS("RU", COUNTS(3, 1), NULL), MULTI, PZ_ILLEGAL, 2, 0,
         "123/045", "off the board from row 1, column 0"},
        {"1#3/045", "1#3/450", LETTERS("RU", NULL, NULL), SINGLE, PZ_ILLEGAL, 2, 1, "1#3/405",
         "into a wall"},
        {"123/045", "123/450", {{.length = 2}, CELLS(4, 5)}, SINGLE, PZ_WON, 2, -1, "123/450", ""},
        {"123/045", "123/450", {{.length = 1}, CELLS(5)}, MULTI, PZ_WON, 1, -1, "123/450", ""},
        {"123/045",
         "123/450",
         {{.length = 1}, CELLS(5)},
         SINGLE,
         PZ_ILLEGAL,
         1,
         0,
         "123/045",
         "tile 5, which is not next to a blank"},
        {"123/045",
         "123/450",
         {{1, "R", NULL, NULL}, CELLS(1)},
         SINGLE,
         PZ_ILLEGAL,
         1,
         0,
         "123/045",
         "tile 1"},
        {"123/015",
         "123/150",
         {{.length = 1}, CELLS(1)},
         SINGLE,
         REFUSED,
         .words = "Send the letters"},
        {"123/045", "123/450", LETTERS("Rx", NULL, NULL), SINGLE, REFUSED,
         .words = "Move 1 (counting from 0) is not one of"},
        {"123/045", "123/450", LETTERS("R", COUNTS(0), NULL), SINGLE, REFUSED, .words = "count"},
        {"012/034", "012/340", LETTERS("R", COUNTS(2), CELLS(5)), MULTI, PZ_WON, 1, -1, "012/340",
         ""},
        {"012/034", "012/340", {{.length = 2}, CELLS(3, 4)}, SINGLE, PZ_WON, 2, -1, "012/340", ""},
        {"012/034", "012/340", LETTERS("R", NULL, NULL), SINGLE, REFUSED, .words = "`from`"},
        {"012/034", "012/340", LETTERS("D", NULL, NULL), SINGLE, PZ_ILLEGAL, 1, 0, "012/034",
         "no blank can"},
        {"012/034", "012/340", LETTERS("R", NULL, CELLS(2)), SINGLE, PZ_ILLEGAL, 1, 0, "012/034",
         "row 0, column 2"},
        {"012/034", "012/340", LETTERS("U", NULL, CELLS(999)), SINGLE, PZ_ILLEGAL, 1, 0, "012/034",
         "no tile"},
        {"213/045", "??\?/45?", LETTERS("RRU", NULL, NULL), SINGLE, PZ_WON, 3, -1, "210/453", ""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        variant any = drawn_variant(CASES[i].board, CASES[i].goal, CASES[i].metric);
        pz_tile_puzzle puzzle = variant_puzzle(&any);
        play_verdict verdict;
        pz_fault fault;
        uint16_t board[6];
        bool read = sliding_check(&puzzle, &CASES[i].play, &verdict, board, &fault);
        ck_assert_msg((read ? (int)verdict.status : REFUSED) == CASES[i].status, "case %zu", i);
        const char *words = read ? verdict.reason : fault.detail;
        ck_assert_msg(strstr(words, CASES[i].words), "case %zu: %s", i, words);
        if (CASES[i].play.moves.letters && !CASES[i].play.tiles)
            ck_assert(sliding_wins(&puzzle, &CASES[i].play.moves, NULL) ==
                      (CASES[i].status == PZ_WON));
        if (!read) continue;
        ck_assert(verdict.length == CASES[i].length && verdict.step == CASES[i].step);
        variant end = drawn_variant(CASES[i].end, CASES[i].goal, SINGLE);
        ck_assert_mem_eq(board, end.board, sizeof board);
    }
}
END_TEST

// ---- Grading ----

enum { MOST_MOVES = 3000 };

static library shared;
static char letters[MOST_MOVES];
static uint8_t counts[MOST_MOVES];
static uint16_t from[MOST_MOVES];

static void open_solver(void) {
    shared = open_library(64 << 20);
}

static void close_solver(void) {
    close_library(shared);
}

// Legal moves, by trial.
static sliding_play random_play(const pz_tile_puzzle *puzzle, int tries, rng *random) {
    sliding_play play = {.moves = {0, letters, counts, from}};
    for (int *length = &play.moves.length; tries > 0; tries--) {
        letters[*length] = MOVE_LETTERS[rng_below(random, MOVE_COUNT)];
        counts[*length] = 1 + (puzzle->metric && rng_below(random, 2));
        from[(*length)++] = rng_below(random, puzzle->rows * puzzle->cols);
        play_verdict verdict;
        pz_fault fault;
        uint16_t board[PZ_MAX_CELLS];
        ck_assert(sliding_check(puzzle, &play, &verdict, board, &fault));
        *length -= verdict.status == PZ_ILLEGAL;
    }
    return play;
}

START_TEST(a_grade_agrees_with_breadth_first_search_or_is_unproven) {
    rng random = {1};
    for (int round = 0; round < rounds(120); round++) {
        variant any = small_variant(2600, &random), later = any;
        pz_tile_puzzle puzzle = variant_puzzle(&any);
        sliding_play play = random_play(&puzzle, 300, &random);
        bool stopped = round % 3 == 0;
        int checks = rng_below(&random, 30);
        pz_budget budget = stopped ? stopping_after(&checks) : (pz_budget){0};
        budget.lease.memory = shared.memory;
        if (round % 2) budget.deadline = pz_now() + 60000 * PZ_MILLISECOND;
        play_grade grade;
        sliding_grade(shared.solver, &puzzle, &play, &budget, &grade);
        int par = search_plainly(&any).length;
        ck_assert(grade.count == play.moves.length && (stopped || grade.par.length == par));
        ck_assert(par < 0 || grade.par.lower_bound <= par);

        sliding_cursor at;
        sliding_cursor_begin(&at, &puzzle, &play);
        while (sliding_cursor_next(&at)) {
            memcpy(later.board, at.board, any.rows * any.cols * sizeof *at.board);
            if (!stopped || grade.remaining[at.played - 1] != PZ_UNPROVEN)
                ck_assert_int_eq(grade.remaining[at.played - 1], search_plainly(&later).length);
        }
        pz_lease_end(&budget.lease);
    }
}
END_TEST

typedef struct {
    int64_t deadline;
    int checks, steps;
} slow_clock;

// Stands for the clock: each step that has a deadline of its own lasts 20 checks, and 30 steps fit.
static pz_limit count_checks(pz_budget *budget) {
    slow_clock *clock = budget->context;
    if (budget->deadline != clock->deadline)
        *clock = (slow_clock){budget->deadline, 0, clock->steps + 1};
    return clock->steps > 30      ? PZ_LIMIT_CANCELLED
           : ++clock->checks > 20 ? PZ_LIMIT_TIME
                                  : PZ_LIMIT_NONE;
}

START_TEST(the_end_of_a_long_play_is_graded_although_its_beginning_is_too_hard) {
    any_board any = walked_board(8, 8, MOST_MOVES, &(rng){1}, letters);
    pz_tile_puzzle puzzle = as_puzzle(&any);
    sliding_play play = {.moves = {.length = MOST_MOVES, .letters = letters}};
    pz_budget budget = {.lease.memory = shared.memory,
                        .deadline = pz_now() + 60000 * PZ_MILLISECOND,
                        .host = &(pz_host){.check = count_checks},
                        .context = &(slow_clock){0}};
    play_grade grade;
    sliding_grade(shared.solver, &puzzle, &play, &budget, &grade);
    ck_assert(grade.par.status == PZ_SOLVED && grade.par.lower_bound < grade.par.length);
    ck_assert_int_eq(grade.remaining[0], PZ_UNPROVEN);
    ck_assert_int_eq(grade.remaining[MOST_MOVES - 1], 0);
    ck_assert_int_ge(grade.remaining[MOST_MOVES - 9], 0);
    pz_lease_end(&budget.lease);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, open_solver, close_solver);
    tcase_add_test(tests, a_play_is_won_lost_illegal_or_refused);
    tcase_add_test(tests, a_grade_agrees_with_breadth_first_search_or_is_unproven);
    tcase_add_test(tests, the_end_of_a_long_play_is_graded_although_its_beginning_is_too_hard);
}
