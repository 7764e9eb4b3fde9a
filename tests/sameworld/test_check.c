// Checking and grading what a player did.
#include "sameworld/check.h"
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/fixture.h"
#include "tests/sameworld/samples.h"

#include <string.h>

// On BBW/B.B under the game's rules, with starts at [0, 0], [1, 2] and [0, 2], and two strokes.
static const struct {
    const char *drawn, *paths[3];
    pz_play_status status;
    int length, step;
    const char *board, *reason;
} plays[] = {
    {NULL, {NULL}, PZ_NOT_WON, 0, -1, "BBW/B.B", ""},
    {NULL, {"00"}, PZ_NOT_WON, 1, -1, "WBW/B.B", ""},
    {NULL, {"00 10", "12 02"}, PZ_NOT_WON, 4, -1, "WBB/W.W", ""},
    {NULL, {"02 01 00 10", "12 02"}, PZ_WON, 6, -1, "WWW/W.W", ""},
    {NULL, {"01 00"}, PZ_ILLEGAL, 2, 0, "BBW/B.B", "not a start"},
    {NULL, {"00 10", "00 01"}, PZ_ILLEGAL, 4, 2, "WBW/W.B", "earlier stroke"},
    {NULL, {"00 01 11 12"}, PZ_ILLEGAL, 4, 2, "WWW/B.B", "hole"},
    {NULL, {"00 01 00"}, PZ_ILLEGAL, 3, 2, "WWW/B.B", "cross itself"},
    {NULL, {"00 10", "12 01"}, PZ_ILLEGAL, 4, 3, "WBW/W.W", "not next to"},
    {NULL, {"12 13"}, PZ_ILLEGAL, 2, 1, "BBW/B.W", "off the board"},
    {NULL, {"00", "12 02"}, PZ_ILLEGAL, 3, 0, "BBW/B.B", "two cells"},
    {NULL, {"00 10", ""}, PZ_ILLEGAL, 2, 2, "WBW/W.B", "empty"},
    {NULL, {"00 10", "12 02", "02 01"}, PZ_ILLEGAL, 6, 4, "WBB/W.W", "too many"},
    {"02 01", {NULL}, PZ_NOT_WON, 2, -1, "BWB/B.B", ""},
    {"02 01", {"02 01 00 10", "12 02"}, PZ_WON, 6, -1, "WWW/W.W", ""},
    {"02 01", {"02 12"}, PZ_ILLEGAL, 2, 1, "BBB/B.B", "departs"},
    {"02 01 00", {"02 01", "12 02"}, PZ_ILLEGAL, 4, 2, "BWB/B.B", "departs"},
};

START_TEST(a_check_names_the_first_broken_rule_and_where_the_play_ends) {
    sample source, expected;
    sample_picture(&source, "BBW/B.B");
    sample_picture(&expected, plays[_i].board);
    source.level.starts = sample_cells(&source, "00 12 02");
    source.level.rules = PZ_RULES_GAME;
    source.level.strokes = 2;
    if (plays[_i].drawn) sample_draw(&source, plays[_i].drawn);
    pz_cells paths[3];
    int count = 0;
    for (; count < 3 && plays[_i].paths[count]; count++)
        paths[count] = sample_cells(&source, plays[_i].paths[count]);

    play_verdict verdict;
    int8_t colors[6], boards[PZ_MAX_STARTS][6];
    int color = sameworld_check(&source.level, paths, count, &verdict, colors);
    ck_assert_int_eq(verdict.status, plays[_i].status);
    ck_assert_int_eq(color, verdict.status == PZ_WON ? PZ_WHITE : 0);
    ck_assert_int_eq(verdict.length, plays[_i].length);
    ck_assert_int_eq(verdict.step, plays[_i].step);
    ck_assert_ptr_nonnull(strstr(verdict.reason, plays[_i].reason));
    ck_assert_mem_eq(colors, expected.board, sizeof colors);
    int board_count = sameworld_boards(&source.level, paths, count, boards[0]);
    ck_assert_mem_eq(board_count ? boards[board_count - 1] : source.board, colors, sizeof colors);
}
END_TEST

START_TEST(grades_agree_with_exhaustive_search) {
    rng random = {31};
    int total = rounds(300), lost = 0, detours = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        do
            sample_small(&source, &random);
        while (!source.level.drawn_count);
        compiled_level level;
        level_compile(&level, &source.level);
        drawing played = level.drawn;
        int count = source.level.drawn_count;
        source.level.drawn_count = 0;

        pz_budget budget = {.lease.memory = memory};
        play_grade grade;
        sameworld_grade(&source.level, source.drawn, count, &budget, &grade);
        level_resume(&level, &played, 0);
        int par = exhaustive_length(&level);
        ck_assert_int_eq(grade.par.status, par == NO_ANSWER ? PZ_UNSOLVABLE : PZ_SOLVED);
        ck_assert(par == NO_ANSWER || (grade.par.length == par && grade.par.lower_bound == par));
        ck_assert_int_eq(grade.count, drawing_length(&played));
        for (int cells = 1; cells <= grade.count; cells++) {
            level_resume(&level, &played, cells);
            int length = par == NO_ANSWER ? par : exhaustive_length(&level);
            ck_assert_int_eq(grade.remaining[cells - 1],
                             length == NO_ANSWER ? PZ_NO_WIN : length - cells);
            lost += length == NO_ANSWER && par != NO_ANSWER;
            detours += length != NO_ANSWER && length > par;
        }
        pz_lease_end(&budget.lease);
    }
    ck_assert(lost > 0 && detours > 0);
}
END_TEST

START_TEST(a_grade_with_no_time_claims_nothing) {
    sample source;
    sample_picture(&source, "BWB/WBW/BWB");
    source.level.starts = sample_cells(&source, "00 22 02");
    pz_cells path = sample_cells(&source, "00 01");
    pz_budget budget = {.lease.memory = memory, .deadline = 1};
    play_grade grade;
    sameworld_grade(&source.level, &path, 1, &budget, &grade);
    ck_assert(grade.par.status == PZ_TIMEOUT && grade.par.limit == PZ_LIMIT_TIME);
    ck_assert(grade.count == 2 && grade.remaining[0] == PZ_UNPROVEN &&
              grade.remaining[1] == PZ_UNPROVEN);
    pz_lease_end(&budget.lease);
}
END_TEST

void add_tests(TCase *tests) {
    add_memory_fixture(tests);
    tcase_add_loop_test(tests, a_check_names_the_first_broken_rule_and_where_the_play_ends, 0,
                        sizeof plays / sizeof *plays);
    tcase_add_test(tests, grades_agree_with_exhaustive_search);
    tcase_add_test(tests, a_grade_with_no_time_claims_nothing);
}
