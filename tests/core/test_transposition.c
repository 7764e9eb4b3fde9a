#include "core/random.h"
#include "core/transposition.h"
#include "tests/support/suite.h"

enum { KEY_WORDS = 3, KEYS = 20000, MEGABYTE = 1 << 20 };

// Neighbouring numbers give keys that differ in a single word.
static const uint64_t *key_of(int number, uint64_t *key) {
    for (int word = 0; word < KEY_WORDS; word++)
        key[word] = (uint64_t)((number + word) / KEY_WORDS) << 40;
    return key;
}

// Stores random values, and checks the table against an array. Returns how many it turned away.
static int fill_and_check(transposition_table *table) {
    uint16_t expected[KEYS] = {0};
    uint64_t key[KEY_WORDS];
    rng random = {1};
    int refused = 0, wrong = 0;
    for (int round = 0; round < 3 * KEYS; round++) {
        int number = rng_below(&random, KEYS);
        uint16_t value = 1 + rng_below(&random, UINT16_MAX);
        bool stored = transposition_put(table, key_of(number, key), value);
        wrong += !stored && expected[number];
        refused += !stored;
        if (stored) expected[number] = value;
    }
    for (int number = 0; number < KEYS; number++)
        wrong += transposition_get(table, key_of(number, key)) != expected[number];
    ck_assert_int_eq(wrong, 0);
    return refused;
}

static const struct {
    size_t memory, max_bytes;
    bool refuses, starves;
} sizes[] = {
    {16 * MEGABYTE, 4 * MEGABYTE, false, false},
    {16 * MEGABYTE, MEGABYTE / 8, true, false},
    {16 * MEGABYTE, 0, true, false},
    {MEGABYTE / 4, 4 * MEGABYTE, true, true},
};

START_TEST(keeps_what_it_accepts_within_its_limits) {
    pz_budget budget = {.lease.memory = pz_memory_create(sizes[_i].memory)};
    transposition_table table;
    transposition_begin(&table, &budget, KEY_WORDS, sizes[_i].max_bytes);
    ck_assert_uint_eq(budget.lease.held, 0);
    ck_assert_int_eq(fill_and_check(&table) > 0, sizes[_i].refuses);
    ck_assert_int_eq(table.starved, sizes[_i].starves);
    ck_assert_uint_le(budget.lease.held, sizes[_i].max_bytes);
    transposition_end(&table);
    ck_assert_uint_eq(budget.lease.held, 0);
    pz_memory_destroy(budget.lease.memory);
}
END_TEST

START_TEST(a_spent_budget_stops_growth_and_loses_nothing) {
    pz_budget budget = {.lease.memory = pz_memory_create(16 * MEGABYTE), .stopped = PZ_LIMIT_TIME};
    transposition_table table;
    transposition_begin(&table, &budget, KEY_WORDS, 4 * MEGABYTE);
    ck_assert_int_gt(fill_and_check(&table), 0);
    transposition_end(&table);
    pz_memory_destroy(budget.lease.memory);
}
END_TEST

START_TEST(a_full_table_takes_forced_keys_and_never_misremembers) {
    pz_budget budget = {.lease.memory = pz_memory_create((size_t)16 * MEGABYTE)};
    transposition_table table;
    transposition_begin(&table, &budget, KEY_WORDS, MEGABYTE / 8);
    uint64_t key[KEY_WORDS];
    int taken = 0, remembered = 0, wrong = 0;
    for (int number = 0; number < KEYS; number++) {
        transposition_force(&table, key_of(number, key), number + 1);
        taken += transposition_get(&table, key) != 0;
    }
    for (int number = 0; number < KEYS; number++) {
        int value = transposition_get(&table, key_of(number, key));
        remembered += value != 0;
        wrong += value && value != number + 1;
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_uint_eq(remembered, table.count);
    ck_assert(remembered < KEYS / 4 && taken > KEYS / 2);
    transposition_end(&table);
    pz_memory_destroy(budget.lease.memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, keeps_what_it_accepts_within_its_limits, 0,
                        sizeof sizes / sizeof *sizes);
    tcase_add_test(tests, a_full_table_takes_forced_keys_and_never_misremembers);
    tcase_add_test(tests, a_spent_budget_stops_growth_and_loses_nothing);
}
