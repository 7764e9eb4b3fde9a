// Obstacles and the Steiner bound: each rule on a level made for it, and all of them against a
// plain exhaustive search.
#include "sameworld/bounds/obstacles.h"
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/planted.h"
#include "tests/support/suite.h"

#include <string.h>

// Rows of W and B, or w and b for starts, and '.' for holes, parted by '/'.
static void read_level(compiled_level *level, const char *picture, pz_level source) {
    int8_t board[PZ_MAX_CELLS];
    pz_cell starts[PZ_MAX_STARTS];
    source.board = board;
    source.starts.cells = starts;
    source.cols = (int)strcspn(picture, "/");
    int cell = 0;
    for (; *picture; picture++) {
        if (*picture == '/') continue;
        if (strchr("wb", *picture))
            starts[source.starts.count++] = (pz_cell){cell / source.cols, cell % source.cols};
        board[cell++] = *picture == '.' ? PZ_HOLE : strchr("wW", *picture) ? PZ_WHITE : PZ_BLACK;
    }
    source.rows = cell / source.cols;
    level_compile(level, &source);
}

static const pz_cell top_right[] = {{0, 1}, {0, 2}};

static const struct {
    const char *picture;
    pz_level extras;
    const char *code;
    pz_cell cell; // row -1 for none
} blocked[] = {
    {"bBW", {.locked = {top_right, 2}}, "locked", {0, 2}},
    {"bBW", {.links = {top_right, 1}}, "link", {0, 2}},
    {"bB.BW", {.color = PZ_WHITE}, "unreachable", {0, 3}},
    {"bWB", {.color = PZ_WHITE}, "unreachable", {0, 2}},
    {"b.bB", {.color = PZ_WHITE, .rules = PZ_RULES_GAME}, "stuck_start", {0, 0}},
    {"BbB", {.color = PZ_WHITE}, "dead_ends", {0, 2}},
    {"BB.BB/BBbBB", {.color = PZ_WHITE}, "dead_ends", {0, 3}},
    {"b.b", {.color = PZ_WHITE, .strokes = 1}, "too_few_strokes", {0, 2}},
    {"BbB/BBB/BBB", {.color = PZ_WHITE}, "parity", {-1, 0}},
};

START_TEST(names_each_obstacle_and_its_cell) {
    compiled_level level;
    pz_verdict verdict = {0};
    read_level(&level, blocked[_i].picture, blocked[_i].extras);
    ck_assert(obstacles_explain(&level, &verdict));
    ck_assert_int_eq(verdict.status, PZ_UNSOLVABLE);
    ck_assert_str_eq(verdict.reason_code, blocked[_i].code);
    ck_assert_int_eq(verdict.has_cell ? verdict.cell.row : -1, blocked[_i].cell.row);
    ck_assert_int_eq(verdict.cell.col, blocked[_i].cell.col);
}
END_TEST

START_TEST(explains_both_colours) {
    compiled_level level;
    pz_verdict verdict = {0};
    read_level(&level, "bW.WWB", (pz_level){0});
    ck_assert(obstacles_explain(&level, &verdict));
    ck_assert_str_eq(verdict.reason,
                     "The board cannot end white: no stroke can get to [0, 5] without spoiling a "
                     "cell on the way. Nor can it end black: no stroke can get to [0, 1] without "
                     "spoiling a cell on the way.");
}
END_TEST

static const struct {
    const char *picture;
    int bound;
} bounded[] = {
    {"bBB/WWW", 3},                          // the wrong cells alone
    {"bbWWWBB/WWWWWWW", 10},                 // two strokes must cross a gap of three
    {"WBWBWBW/bbBBBBB/WWBWBWW/WWWWWWW", 14}, // more dead ends than strokes
};

START_TEST(bounds_the_overlaps) {
    compiled_level level;
    read_level(&level, bounded[_i].picture, (pz_level){0});
    ck_assert_int_ge(obstacles_bound(&level, PZ_WHITE), bounded[_i].bound);
}
END_TEST

START_TEST(agrees_with_exhaustive_search) {
    rng random = {1};
    int total = rounds(3000), unsolvable = 0, explained = 0, tight = 0;
    for (int round = 0; round < total; round++) {
        compiled_level level;
        plant_small_level(&level, &random);
        int shortest = exhaustive_length(&level), bound = obstacles_bound(&level, 0);
        pz_verdict verdict;
        if (bound > shortest || obstacles_explain(&level, &verdict) != (bound == NO_ANSWER))
            ck_abort_msg("round %d: bound %d, shortest %d", round, bound, shortest);
        unsolvable += shortest == NO_ANSWER;
        explained += bound == NO_ANSWER;
        tight += bound == shortest && shortest != NO_ANSWER;
    }
    ck_assert_int_gt(explained, unsolvable / 2);
    ck_assert_int_gt(tight, (total - unsolvable) / 3);
}
END_TEST

START_TEST(never_exceeds_a_planted_answer) {
    rng random = {2};
    for (int round = 0; round < rounds(2000); round++) {
        plant_options options = {4 + rng_below(&random, 29), 4 + rng_below(&random, 29),
                                 1 + round % PZ_MAX_STARTS,  rng_below(&random, 40),
                                 rng_below(&random, 3),      true};
        compiled_level level;
        int planted = plant_level(&level, options, &random);
        if (obstacles_bound(&level, 0) > planted) ck_abort_msg("round %d", round);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, names_each_obstacle_and_its_cell, 0,
                        sizeof blocked / sizeof *blocked);
    tcase_add_test(tests, explains_both_colours);
    tcase_add_loop_test(tests, bounds_the_overlaps, 0, sizeof bounded / sizeof *bounded);
    tcase_add_test(tests, agrees_with_exhaustive_search);
    tcase_add_test(tests, never_exceeds_a_planted_answer);
}
