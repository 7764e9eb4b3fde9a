// Every way of pruning the exact search, against breadth-first search, for every blank cell.
#include "sliding/exact/move_filter.h"
#include "sliding/pdb/build.h"
#include "tests/sliding/fixture.h"
#include "tests/support/suite.h"

#include <stdlib.h>

// Every shape of up to 16 cells, some each way up, then some for the plain search alone.
static const shape SHAPES[] = {{2, 3}, {3, 2}, {2, 4}, {3, 3}, {5, 2}, {2, 6},
                               {3, 4}, {4, 3}, {7, 2}, {3, 5}, {2, 8}, {4, 4},
                               {2, 2}, {4, 5}, {5, 5}, {2, 9}, {6, 6}};
enum { SHAPES_WITH_TABLES = 12, SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

static void walk_filtered(const neighbourhood *near, sample position, int depth, int state,
                          bool *met) {
    int number = neighbourhood_find(near, &position);
    if (number < 0 || near->boards[number].depth != depth) return;
    met[number] = true;
    for (int move = 0; move < MOVE_COUNT; move++) {
        sample next = position;
        if (MOVE_FILTER[state][move] != FILTER_REFUSED && slide_blank(&next, MOVE_LETTERS[move]))
            walk_filtered(near, next, depth + 1, MOVE_FILTER[state][move], met);
    }
}

START_TEST(the_move_filter_leaves_a_shortest_way_to_every_board) {
    shape size = SHAPES[_i];
    rng random = {_i};
    int cells = size.rows * size.cols;
    int stride = cells <= PATTERN_CELLS ? full_or(1, 5) : 7;
    for (int home = 0; home < cells; home += stride) {
        neighbourhood near = explore(random_goal(size, home, &random), rounds(20160));
        bool *met = calloc(near.count, sizeof *met);
        walk_filtered(&near, near.solved, 0, FILTER_START, met);
        int missed = 0;
        for (int number = 0; number < near.count; number++)
            missed += !met[number];
        ck_assert_int_eq(missed, 0);
        free(met);
        neighbourhood_free(&near);
    }
}
END_TEST

static bool passes_filter(const char *letters) {
    int state = FILTER_START;
    for (; *letters && state != FILTER_REFUSED; letters++)
        state = MOVE_FILTER[state][move_of_letter(*letters)];
    return state != FILTER_REFUSED;
}

START_TEST(the_move_filter_refuses_repeats) {
    ck_assert(!passes_filter("DRL"));
    // Half way round a 2x2 block is the same board, whichever way the blank circles.
    ck_assert(passes_filter("DRULDR"));
    ck_assert(!passes_filter("RDLURD"));
    ck_assert(!passes_filter("DDDDDDRDLURD"));
}
END_TEST

static void compare_lengths(fixture *bed, const neighbourhood *near, rng *random) {
    for (int round = 0; round < 25; round++) {
        int number = round == 0 ? 0 : round == 1 ? near->count - 1 : rng_below(random, near->count);
        sample position = neighbourhood_board(near, number);
        ck_assert_int_eq(proven_length(bed, &position, NULL, NULL), near->boards[number].depth);
    }
}

static goal_class class_of(const sample *position) {
    pz_tile_puzzle puzzle = puzzle_of(position);
    canonical_board board;
    canonical_form(&puzzle, &board);
    return board.goal;
}

// With no tables; with the corner goal's, whatever the goal; and with the goal's own, of any size.
START_TEST(the_prover_finds_the_breadth_first_length) {
    shape size = SHAPES[_i];
    rng random = {_i};
    int cells = size.rows * size.cols;
    bool has_tables = _i < SHAPES_WITH_TABLES;
    fixture bare, cornered, tailored;
    fixture_open(&bare, 1 << 20);
    fixture_open(&cornered, 32 << 20);
    sample corner = ascending_goal(size);
    if (has_tables) fixture_build(&cornered, class_of(&corner), full_or(9, 6));
    for (int home = 0; home < cells; home += full_or(has_tables ? 1 : 3, 7)) {
        neighbourhood near = explore(random_goal(size, home, &random), rounds(20160));
        compare_lengths(&bare, &near, &random);
        if (has_tables) {
            compare_lengths(&cornered, &near, &random);
            fixture_open(&tailored, 32 << 20);
            fixture_build(&tailored, class_of(&near.solved), WEAKEST_PAIR + home % full_or(6, 3));
            compare_lengths(&tailored, &near, &random);
            fixture_close(&tailored);
        }
        neighbourhood_free(&near);
    }
    fixture_close(&bare);
    fixture_close(&cornered);
}
END_TEST

static bool is_own_mirror(const sample *position) {
    pz_tile_puzzle puzzle = puzzle_of(position);
    canonical_board board;
    canonical_form(&puzzle, &board);
    return canonical_is_own_mirror(&board);
}

// The blank's goal is on either diagonal.
static const struct {
    int side, home;
} MIRRORED[] = {{2, 1}, {3, 0}, {3, 2}, {3, 4}, {4, 15}, {4, 6}, {5, 12}};

START_TEST(searching_half_of_a_mirrored_board_finds_the_breadth_first_length) {
    int side = MIRRORED[_i].side, mirrored = 0;
    sample goal = random_goal((shape){side, side}, MIRRORED[_i].home, &(rng){_i});
    sample corner = ascending_goal(goal.size);
    neighbourhood near = explore(goal, rounds(181440));
    fixture bare, stocked;
    fixture_open(&bare, 1 << 20);
    fixture_open(&stocked, 32 << 20);
    if (side == 3 || side == 4) fixture_build(&stocked, class_of(&corner), 7);
    for (int number = 1; number < near.count; number++) {
        sample position = neighbourhood_board(&near, number);
        if (!is_own_mirror(&position)) continue;
        mirrored++;
        ck_assert_int_eq(proven_length(&bare, &position, NULL, NULL), near.boards[number].depth);
        ck_assert_int_eq(proven_length(&stocked, &position, NULL, NULL), near.boards[number].depth);
    }
    ck_assert_int_gt(mirrored, 0);
    neighbourhood_free(&near);
    fixture_close(&bare);
    fixture_close(&stocked);
}
END_TEST

// Deeper than breadth-first search can go, the two searches must still agree.
START_TEST(the_searches_agree_on_deeper_boards) {
    shape size = SHAPES[_i];
    rng random = {_i};
    sample corner = ascending_goal(size);
    fixture bare, stocked;
    fixture_open(&bare, 1 << 20);
    fixture_open(&stocked, 32 << 20);
    fixture_build(&stocked, class_of(&corner), full_or(10, 6));
    for (int round = 0; round < rounds(30); round++) {
        sample position = random_goal(size, rng_below(&random, size.rows * size.cols), &random);
        position = scrambled(position, 36, &random);
        ck_assert_int_eq(proven_length(&stocked, &position, NULL, NULL),
                         proven_length(&bare, &position, NULL, NULL));
    }
    fixture_close(&bare);
    fixture_close(&stocked);
}
END_TEST

static int distance_of(const pattern *table, const sample *position) {
    placing tiles = {0};
    int blank = 0, place = 0;
    for (int cell = 0; cell < position->size.rows * position->size.cols; cell++) {
        cell_set home = 1U << position->board[cell];
        if (!position->board[cell]) blank = cell;
        if (!(table->spec.homes & home)) continue;
        tiles.occupied |= 1U << cell;
        tiles.order |= __builtin_popcount(table->spec.homes & (home - 1)) << SLOT_BITS * place++;
    }
    return pattern_distance(table, tiles, blank);
}

// Distances that start from 0 and change by no more than the moves made are lower bounds.
static void check_consistent(const pattern *table, shape size, rng *random) {
    sample position = ascending_goal(size);
    int distance = distance_of(table, &position), wrong = 0;
    ck_assert_int_eq(distance, 0);
    for (int round = 0; round < rounds(10000); round++) {
        sample next = scrambled(position, 1, random);
        int tile = position.board[cell_of_blank(next.board)], after = distance_of(table, &next);
        wrong += abs(after - distance) != (int)(table->spec.homes >> tile & 1);
        position = next;
        distance = after;
    }
    ck_assert_int_eq(wrong, 0);
}

// The quickest to build come first.
static const pattern_spec SPECS[] = {
    {{4, 4, 0}, 0x8002}, {{4, 4, 0}, 0x000e}, {{8, 2, 0}, 0x0f00}, {{4, 4, 0}, 0x00f2},
    {{4, 3, 0}, 0x00fe}, {{5, 3, 0}, 0x7e00}, {{6, 2, 0}, 0x0ff0}, {{4, 3, 0}, 0x0ff0},
};

START_TEST(only_a_patterns_own_tiles_change_its_distance_and_by_one) {
    fixture bed;
    fixture_open(&bed, 64 << 20);
    helpers team = {.count = 2, .withdraw_at = 3};
    pz_budget budget = {.lease.memory = bed.memory, .host = &HELPFUL_HOST, .context = &team};
    pattern *table = pattern_index(SPECS[_i], &budget.lease);
    uint8_t *entries = pz_lease_take(&budget.lease, pattern_bytes(table));
    ck_assert(pattern_build(table, entries, &budget, (build_progress){0}));
    table->entries = entries;
    check_consistent(table, (shape){table->spec.goal.rows, table->spec.goal.cols}, &(rng){_i});
    pz_lease_end(&budget.lease);
    fixture_close(&bed);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_move_filter_leaves_a_shortest_way_to_every_board, 0,
                        SHAPE_COUNT);
    tcase_add_test(tests, the_move_filter_refuses_repeats);
    tcase_add_loop_test(tests, the_prover_finds_the_breadth_first_length, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, searching_half_of_a_mirrored_board_finds_the_breadth_first_length, 0,
                        sizeof MIRRORED / sizeof *MIRRORED);
    tcase_add_loop_test(tests, the_searches_agree_on_deeper_boards, 0, SHAPES_WITH_TABLES);
    tcase_add_loop_test(tests, only_a_patterns_own_tiles_change_its_distance_and_by_one, 0,
                        full_or(sizeof SPECS / sizeof *SPECS, 5));
}
