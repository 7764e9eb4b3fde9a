// The file format is a promise. This makes a table file again from docs/table-files.md alone, with
// a plain search, and requires the library's to be the same, byte for byte.
#include "sliding/pdb/store.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CELLS = 9, MOST_BYTES = 1 << 15, HEADER_BYTES = 64, CHECKSUM_AT = 56, UNSEEN = 255 };

typedef struct {
    pattern_spec spec;
    const char *name;
    uint64_t checksum;
} released_table;

static const released_table TABLES[] = {
    {{{3, 3, 1}, 0x1ec}, "3x3-1-01ec.table", UINT64_C(0x5b8653c0dcefc7a3)},
    {{{4, 2, 0}, 0x0da}, "4x2-0-00da.table", UINT64_C(0xef312e7f5134eb0f)},
};

// The cell of each of the pattern's tiles, and then the blank's.
typedef struct {
    uint8_t cell[PATTERN_TILES + 1];
} state;

typedef struct {
    pattern_spec spec;
    int cells, tiles, count;
    uint8_t *distance; // by number_of
    state *states;
} survey;

static int number_of(const survey *all, state one) {
    int number = 0;
    for (int i = 0; i <= all->tiles; i++)
        number = number * all->cells + one.cell[i];
    return number;
}

// Adds the states one move from `from` in which a tile of the pattern slid, or those in which none.
static void add_neighbours(survey *all, state from, int cost) {
    int blank = from.cell[all->tiles];
    for (int move = 0; move < MOVE_COUNT; move++) {
        int next = cell_after_move(all->spec.goal.rows, all->spec.goal.cols, blank, move);
        if (next < 0) continue;
        state to = from;
        uint8_t *tile = memchr(to.cell, next, all->tiles);
        if ((tile != NULL) != cost) continue;
        if (tile) *tile = blank;
        to.cell[all->tiles] = next;
        if (all->distance[number_of(all, to)] != UNSEEN) continue;
        all->distance[number_of(all, to)] = all->distance[number_of(all, from)] + cost;
        all->states[all->count++] = to;
    }
}

static survey survey_pattern(pattern_spec spec) {
    survey all = {spec, .cells = spec.goal.rows * spec.goal.cols, .count = 1};
    state goal = {0};
    unsigned numbers = all.cells;
    for (int cell = 0; cell < all.cells; cell++) {
        if (!(spec.homes >> cell & 1)) continue;
        goal.cell[all.tiles++] = cell;
        numbers *= all.cells;
    }
    goal.cell[all.tiles] = spec.goal.home;
    all.distance = memset(malloc(numbers), UNSEEN, numbers);
    all.states = malloc(factorial(all.cells) * sizeof *all.states);
    all.states[0] = goal;
    all.distance[number_of(&all, goal)] = 0;
    for (int first = 0, end; first < all.count; first = end) {
        for (end = first; end < all.count; end++)
            add_neighbours(&all, all.states[end], 0);
        for (int i = first; i < end; i++)
            add_neighbours(&all, all.states[i], 1);
    }
    return all;
}

static int occupied_by(const survey *all, state one) {
    int occupied = 0;
    for (int i = 0; i < all->tiles; i++)
        occupied |= 1 << one.cell[i];
    return occupied;
}

static int lowest_reachable(goal_class shape, int *closed, int cell) {
    int lowest = cell;
    *closed |= 1 << cell;
    for (int move = 0; move < MOVE_COUNT; move++) {
        int next = cell_after_move(shape.rows, shape.cols, cell, move);
        if (next < 0 || *closed >> next & 1) continue;
        int beyond = lowest_reachable(shape, closed, next);
        if (beyond < lowest) lowest = beyond;
    }
    return lowest;
}

// Layouts are numbered in the order of these keys.
static int layout_key(const survey *all, state one) {
    int occupied = occupied_by(all, one), closed = occupied;
    return occupied * MOST_CELLS + lowest_reachable(all->spec.goal, &closed, one.cell[all->tiles]);
}

static int rank_of(const survey *all, state one) {
    int k = all->tiles, rank = 0;
    for (int slot = 0; slot < k; slot++) {
        int place = 0, digit = 0;
        for (int other = 0; other < k; other++) {
            place += one.cell[other] < one.cell[slot];
            digit += one.cell[other] > one.cell[slot] && other < slot;
        }
        rank += digit * (place == 0 ? 1 : place == 1 ? k : k * (k - 1) * factorial(k - 1 - place));
    }
    return rank;
}

static void put_number(uint8_t *bytes, uint64_t number) {
    for (; number; number >>= 8)
        *bytes++ = number & 0xff;
}

// `file` starts as zeros. Returns its size.
static size_t make_by_the_book(const released_table *table, uint8_t *file) {
    survey all = survey_pattern(table->spec);
    int layout[MOST_CELLS << MOST_CELLS] = {0}, layouts = 0;
    for (int i = 0; i < all.count; i++)
        layout[layout_key(&all, all.states[i])] = 1;
    for (int key = 0; key < MOST_CELLS << MOST_CELLS; key++)
        if (layout[key]) layout[key] = layouts++;
    size_t stride = (size_t)(factorial(all.tiles) + 63) / 64 * 8;
    for (int i = 0; i < all.count; i++) {
        state one = all.states[i];
        int rank = rank_of(&all, one), bit = all.distance[number_of(&all, one)] >> 1 & 1;
        file[HEADER_BYTES + layout[layout_key(&all, one)] * stride + rank / 8] |= bit << rank % 8;
    }
    free(all.distance);
    free(all.states);

    goal_class goal = table->spec.goal;
    const uint64_t fields[] = {1,       goal.rows,       goal.cols, goal.home, table->spec.homes,
                               layouts, layouts * stride};
    memcpy(file, "PUZZLED", 8);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        put_number(file + 8 + 4 * i, fields[i]);
    put_number(file + CHECKSUM_AT, table->checksum);
    return HEADER_BYTES + layouts * stride;
}

static size_t make_with_the_library(const released_table *released, uint8_t *file) {
    pz_budget budget = {.lease.memory = pz_memory_create(8 << 20)};
    goal_class goal = released->spec.goal;
    pattern table = {released->spec, NULL, NULL};
    table.index =
        index_create(goal.rows, goal.cols, count_cells(table.spec.homes), &budget.lease, &budget);
    char directory[] = P_tmpdir "/puzzled-test-XXXXXX", path[128];
    pz_fault fault;
    ck_assert(mkdtemp(directory) &&
              store_write(table, directory, &budget, (build_progress){0}, &fault));
    pz_lease_end(&budget.lease);
    pz_memory_destroy(budget.lease.memory);

    snprintf(path, sizeof path, "%s/%s", directory, released->name);
    FILE *written = fopen(path, "rb");
    ck_assert_ptr_nonnull(written);
    size_t size = fread(file, 1, MOST_BYTES, written);
    ck_assert(fclose(written) == 0 && unlink(path) == 0 && rmdir(directory) == 0);
    return size;
}

START_TEST(a_file_is_as_the_manual_describes) {
    uint8_t described[MOST_BYTES] = {0}, written[MOST_BYTES];
    size_t size = make_by_the_book(&TABLES[_i], described);
    ck_assert_uint_eq(make_with_the_library(&TABLES[_i], written), size);
    ck_assert_mem_eq(written, described, size);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_file_is_as_the_manual_describes, 0,
                        sizeof TABLES / sizeof *TABLES);
}
