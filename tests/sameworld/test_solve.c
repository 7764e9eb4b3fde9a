// sameworld_solve as a caller sees it.
#include "tests/sameworld/exhaustive.h"
#include "tests/sameworld/fixture.h"
#include "tests/sameworld/samples.h"
#include "tests/support/suite.h"

#include <string.h>

// The answer's paths are replayed here, and are gone afterwards.
static sameworld_answer solve(const pz_level *level) {
    pz_budget budget = {.lease.memory = memory};
    sameworld_answer answer;
    sameworld_solve(level, &budget, NULL, &answer);
    if (answer.verdict.status == PZ_SOLVED) {
        int length = 0;
        for (int i = 0; i < answer.strokes.path_count; i++)
            length += answer.strokes.paths[i].count;
        ck_assert_int_eq(length, answer.verdict.length);
        ck_assert_int_ne(answer.strokes.color, 0);
        ck_assert_int_eq(sameworld_replay(level, answer.strokes.paths, answer.strokes.path_count),
                         answer.strokes.color);
    }
    pz_lease_end(&budget.lease);
    return answer;
}

static int proven_length(const pz_level *level) {
    pz_verdict verdict = solve(level).verdict;
    if (verdict.status == PZ_UNSOLVABLE) {
        ck_assert(verdict.length == -1 && verdict.reason_code && verdict.reason[0]);
        return NO_ANSWER;
    }
    ck_assert_int_eq(verdict.status, PZ_SOLVED);
    ck_assert_int_eq(verdict.lower_bound, verdict.length);
    return verdict.length;
}

static int shortest(const pz_level *level) {
    compiled_level compiled;
    level_compile(&compiled, level);
    return exhaustive_length(&compiled);
}

// Takes cells off the end of `drawn` until what is left can win.
static int most_that_can_stay(sample *source) {
    pz_level *level = &source->level;
    int cells = 0;
    for (int i = 0; i < level->drawn_count; i++)
        cells += level->drawn[i].count;
    level->drawn_finished = false;
    for (; cells > 0 && shortest(level) == NO_ANSWER; cells--)
        if (--source->drawn[level->drawn_count - 1].count == 0) level->drawn_count--;
    return cells;
}

START_TEST(lengths_and_keep_agree_with_exhaustive_search) {
    rng random = {11};
    int total = rounds(2000), partly_kept = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        sample_small(&source, &random);
        int length = shortest(&source.level);
        ck_assert_msg(proven_length(&source.level) == length, "round %d", round);
        if (!source.level.drawn_count) continue;
        sameworld_answer answer = solve(&source.level);
        ck_assert_int_eq(answer.keep, length == NO_ANSWER ? most_that_can_stay(&source) : -1);
        partly_kept += answer.keep > 0;
        if (length != NO_ANSWER) continue;
        source.level.drawn_count = 0;
        bool solvable = answer.keep > 0 || shortest(&source.level) != NO_ANSWER;
        ck_assert_int_eq(answer.level_status, solvable ? PZ_SOLVED : PZ_UNSOLVABLE);
    }
    ck_assert_int_gt(partly_kept, total / 50);
}
END_TEST

// Mirrors the level top to bottom, or in its diagonal. Doing both in turn gives every symmetry.
static void mirror(sample *source, bool diagonal) {
    pz_level *level = &source->level;
    int rows = level->rows, cols = level->cols;
    int8_t board[PZ_MAX_CELLS];
    memcpy(board, source->board, sizeof board);
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            source->board[diagonal ? col * rows + row : (rows - 1 - row) * cols + col] =
                board[row * cols + col];
    for (pz_cell *cell = source->cells; cell < source->cells + source->cell_count; cell++)
        *cell =
            diagonal ? (pz_cell){cell->col, cell->row} : (pz_cell){rows - 1 - cell->row, cell->col};
    level->rows = diagonal ? cols : rows;
    level->cols = diagonal ? rows : cols;
}

static void invert(sample *source) {
    for (int i = 0; i < source->level.rows * source->level.cols; i++)
        source->board[i] = (int8_t)-source->board[i];
    source->level.color = -source->level.color;
}

START_TEST(turning_mirroring_and_inverting_keep_the_length) {
    rng random = {12};
    int total = rounds(70), solvable = 0;
    for (int round = 0; round < total; round++) {
        sample source;
        int starts = 2 + round % 2;
        sample_random(&source, 7 - starts, 4 + rng_below(&random, 2), starts, &random);
        int length = proven_length(&source.level);
        solvable += length != NO_ANSWER;
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            mirror(&source, symmetry % 2);
            if (symmetry % 3 == 0) invert(&source);
            ck_assert_msg(proven_length(&source.level) == length, "round %d", round);
        }
    }
    ck_assert_int_gt(solvable, total / 4);
}
END_TEST

// One stroke must cross a white cell to reach a black one, and another must turn it back.
START_TEST(a_short_answer_is_proven_on_the_largest_board) {
    static int8_t board[PZ_MAX_SIDE][PZ_MAX_SIDE];
    memset(board, PZ_WHITE, sizeof board);
    board[31][28] = board[31][29] = board[31][31] = board[30][30] = board[0][0] = PZ_BLACK;
    const pz_cell starts[PZ_MAX_STARTS] = {{9, 9}, {31, 28}, {20, 3},  {30, 30},
                                           {0, 0}, {0, 31},  {16, 16}, {31, 0}};
    pz_level level = {.rows = PZ_MAX_SIDE,
                      .cols = PZ_MAX_SIDE,
                      .board = board[0],
                      .starts = {starts, PZ_MAX_STARTS}};
    ck_assert_int_eq(proven_length(&level), 7);
}
END_TEST

START_TEST(a_board_already_won_needs_no_stroke_unless_the_game_asks_for_them) {
    sample source;
    sample_picture(&source, "WW");
    source.level.starts = sample_cells(&source, "00");
    sameworld_answer answer = solve(&source.level);
    ck_assert(answer.verdict.length == 0 && answer.strokes.path_count == 0 &&
              answer.strokes.color == PZ_WHITE);
    source.level.rules = PZ_RULES_GAME;
    answer = solve(&source.level);
    ck_assert(answer.verdict.length == 2 && answer.strokes.color == PZ_BLACK);
}
END_TEST

// Fills in the shortest length with each cell changed, and returns how many of those can be won.
static int try_each_repair(sample *source, int *lengths) {
    int count = 0;
    for (int cell = 0; cell < source->level.rows * source->level.cols; cell++) {
        source->board[cell] = (int8_t)-source->board[cell];
        lengths[cell] = shortest(&source->level);
        source->board[cell] = (int8_t)-source->board[cell];
        count += lengths[cell] != NO_ANSWER;
    }
    return count;
}

START_TEST(repairs_agree_with_exhaustive_search) {
    rng random = {15};
    int cut_short = 0;
    for (int round = 0; round < rounds(150); round++) {
        sample source;
        do
            sample_small(&source, &random);
        while (shortest(&source.level) != NO_ANSWER);
        int lengths[PZ_MAX_CELLS], count = try_each_repair(&source, lengths);
        int wanted = source.level.repairs = round % 2 ? PZ_MAX_CELLS : 1 + round % 3;
        pz_budget budget = {.lease.memory = memory};
        sameworld_answer answer;
        sameworld_solve(&source.level, &budget, NULL, &answer);
        ck_assert_int_eq(answer.repair_count, count < wanted ? count : wanted);
        ck_assert_int_eq(answer.complete, count <= wanted);
        for (int i = 0; i < answer.repair_count; i++) {
            pz_repair repair = answer.repairs[i];
            int *length = &lengths[repair.cell.row * source.level.cols + repair.cell.col];
            ck_assert_int_eq(repair.length, *length);
            *length = NO_ANSWER;
            for (int cell = 0; cell < source.level.rows * source.level.cols; cell++)
                ck_assert(lengths[cell] >= repair.length);
        }
        cut_short += count > wanted;
        pz_lease_end(&budget.lease);
    }
    ck_assert_int_gt(cut_short, 0);
}
END_TEST

START_TEST(known_strokes_must_win_and_are_the_answer_when_there_is_no_time) {
    sample source;
    pz_fault fault;
    sample_picture(&source, "WWW/WBB");
    source.level.starts = sample_cells(&source, "00 12");
    pz_cells known[] = {sample_cells(&source, "00 01 02"), sample_cells(&source, "12 02 01 00")};
    source.level.known = known;
    source.level.known_count = 2;
    ck_assert(!sameworld_validate(&source.level, &fault) && strstr(fault.detail, "do not win"));
    known[0] = sample_cells(&source, "00 01 02 22");
    ck_assert(!sameworld_validate(&source.level, &fault) && !strcmp(fault.field, "known"));
    ck_assert(fault.index[0] == 0 && fault.index[1] == 3);

    known[0] = sample_cells(&source, "00 01 02");
    source.board[4] = PZ_WHITE;
    ck_assert(sameworld_validate(&source.level, &fault));
    pz_budget budget = {.lease.memory = memory, .deadline = 1};
    sameworld_answer answer;
    sameworld_solve(&source.level, &budget, NULL, &answer);
    ck_assert(answer.verdict.status == PZ_SOLVED && answer.verdict.length == 7);
    pz_lease_end(&budget.lease);
    ck_assert_int_eq(proven_length(&source.level), 1);

    sample_draw(&source, "12");
    ck_assert(!sameworld_validate(&source.level, &fault) && strstr(fault.detail, "`drawn`"));
}
END_TEST

START_TEST(refuses_more_answers_or_repairs_than_the_limit) {
    sample source;
    pz_fault fault;
    sample_picture(&source, "WB");
    source.level.starts = sample_cells(&source, "00");
    int *count = _i ? &source.level.repairs : &source.level.answers;
    *count = _i ? PZ_MAX_CELLS : PZ_MAX_ANSWERS;
    ck_assert(sameworld_validate(&source.level, &fault));
    ++*count;
    ck_assert(!sameworld_validate(&source.level, &fault) && fault.over_limit);
    ck_assert_str_eq(fault.field, _i ? "repairs" : "answers");
    *count = -1;
    ck_assert(!sameworld_validate(&source.level, &fault) && !fault.over_limit);
}
END_TEST

typedef struct {
    const pz_level *level;
    sameworld_answer answer;
    pz_verdict last;
    int calls;
} progress;

static void watch(void *context) {
    progress *seen = context;
    pz_verdict now = seen->answer.verdict;
    const pz_strokes *strokes = &seen->answer.strokes;
    ck_assert(now.status == PZ_SOLVED &&
              sameworld_replay(seen->level, strokes->paths, strokes->path_count));
    ck_assert(now.length <= seen->last.length && now.lower_bound >= seen->last.lower_bound);
    ck_assert(now.length < seen->last.length || now.lower_bound > seen->last.lower_bound);
    seen->last = now;
    seen->calls++;
}

START_TEST(the_observer_sees_each_improvement_and_then_the_result) {
    rng random = {16};
    int watched_twice = 0;
    for (int round = 0; round < 60; round++) {
        sample source;
        sample_random(&source, 5, 4, 3, &random);
        progress seen = {.level = &source.level, .last.length = NO_ANSWER};
        pz_budget budget = {.lease.memory = memory};
        sameworld_solve(&source.level, &budget, &(observer){watch, &seen}, &seen.answer);
        pz_verdict verdict = seen.answer.verdict;
        ck_assert_int_eq(seen.calls > 0, verdict.status == PZ_SOLVED);
        ck_assert(!seen.calls ||
                  (seen.last.length == verdict.length && seen.last.lower_bound == verdict.length));
        watched_twice += seen.calls > 1 && seen.answer.nodes > 0;
        pz_lease_end(&budget.lease);
    }
    ck_assert_int_gt(watched_twice, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_memory_fixture(tests);
    tcase_add_test(tests, lengths_and_keep_agree_with_exhaustive_search);
    tcase_add_test(tests, repairs_agree_with_exhaustive_search);
    tcase_add_test(tests, known_strokes_must_win_and_are_the_answer_when_there_is_no_time);
    tcase_add_loop_test(tests, refuses_more_answers_or_repairs_than_the_limit, 0, 2);
    tcase_add_test(tests, the_observer_sees_each_improvement_and_then_the_result);
    tcase_add_test(tests, turning_mirroring_and_inverting_keep_the_length);
    tcase_add_test(tests, a_short_answer_is_proven_on_the_largest_board);
    tcase_add_test(tests, a_board_already_won_needs_no_stroke_unless_the_game_asks_for_them);
}
