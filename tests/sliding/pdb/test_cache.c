// Building tables on request, within a quarter of the memory.
#include "tests/sliding/fixture.h"
#include "tests/support/suite.h"

// The pairs for these goals are all of one size, and quick to build.
static const goal_class FIRST = {5, 2, 0}, SECOND = {5, 2, 2}, THIRD = {5, 2, 4};

static size_t bytes_of_a_pair(void) {
    pz_memory *memory = pz_memory_create(8 << 20);
    size_t bytes = pair_bytes(FIRST, STRONGEST_PAIR - 1, memory);
    pz_memory_destroy(memory);
    return bytes;
}

static void open_with_room_for_two(fixture *bed) {
    fixture_open(bed, 4 * (2 * bytes_of_a_pair() + 1024));
}

static bool stock(fixture *bed, goal_class goal, bool keep) {
    pz_budget budget = {.lease.memory = bed->memory};
    return cache_build(&bed->cache, goal, keep, &budget);
}

START_TEST(the_least_recently_borrowed_pair_is_evicted) {
    fixture bed;
    open_with_room_for_two(&bed);
    ck_assert(stock(&bed, FIRST, false) && stock(&bed, SECOND, false));
    cache_return(&bed.cache, cache_borrow(&bed.cache, FIRST));
    ck_assert(stock(&bed, THIRD, false));
    ck_assert(cache_has(&bed.cache, FIRST) && cache_has(&bed.cache, THIRD));
    ck_assert(!cache_has(&bed.cache, SECOND));
    ck_assert_uint_eq(cache_held(&bed.cache), pz_memory_used(bed.memory));
    ck_assert_uint_le(cache_held(&bed.cache), pz_memory_limit(bed.memory) / 4);
    fixture_close(&bed);
}
END_TEST

START_TEST(pairs_that_are_kept_or_in_use_stay) {
    fixture bed;
    open_with_room_for_two(&bed);
    ck_assert(stock(&bed, FIRST, true) && stock(&bed, SECOND, false));
    cached_pdb *in_use = cache_borrow(&bed.cache, SECOND);
    ck_assert(!stock(&bed, THIRD, false));
    cache_return(&bed.cache, in_use);
    ck_assert(stock(&bed, THIRD, false));
    ck_assert(cache_has(&bed.cache, FIRST) && !cache_has(&bed.cache, SECOND));
    fixture_close(&bed);
}
END_TEST

START_TEST(little_memory_gets_weaker_tables) {
    fixture bed;
    fixture_open(&bed, 8 << 20);
    goal_class corner = {4, 4, 0};
    ck_assert(stock(&bed, corner, true));
    ck_assert_uint_le(cache_held(&bed.cache), 2 << 20);
    ck_assert_ptr_null(cache_borrow(&bed.cache, FIRST));
    cached_pdb *stand_in = cache_borrow(&bed.cache, (goal_class){4, 4, 5});
    ck_assert(stand_in && same_goal_class(pair_goal(&stand_in->pair), corner));
    cache_return(&bed.cache, stand_in);
    fixture_close(&bed);
}
END_TEST

static pair_fit fit_on_offer(fixture *bed, goal_class goal) {
    cached_pdb *offered = cache_borrow(&bed->cache, goal);
    pair_fit fit = fit_of(offered, goal);
    cache_return(&bed->cache, offered);
    return fit;
}

START_TEST(a_large_shape_gets_a_makeshift_pair_first_if_both_fit) {
    fixture bed;
    fixture_open(&bed, (_i ? 128 : 4) << 20);
    pz_budget budget = {.lease.memory = bed.memory};
    goal_class corner = {5, 3, 0}, centre = {5, 3, 7};
    ck_assert(cache_improve(&bed.cache, corner, &budget));
    ck_assert_int_eq(fit_on_offer(&bed, corner), _i ? MAKESHIFT : FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&bed, centre), _i ? MAKESHIFT : STAND_IN);

    fixture_build(&bed, centre, WEAKEST_PAIR);
    ck_assert_int_eq(fit_on_offer(&bed, corner), _i ? STAND_IN : FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&bed, centre), FULL_FIT);
    fixture_close(&bed);
}
END_TEST

// Only the patterns' sizes matter here, so they need no entries.
START_TEST(the_large_tables_also_fit_a_blank_on_the_edge) {
    fixture bed;
    fixture_open(&bed, 8 << 20);
    pz_lease lease = {.memory = bed.memory};
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide((goal_class){4, 4, 0}, STRONGEST_PAIR, specs);
    pattern_pair large = {{pattern_index(specs[0], &lease), pattern_index(specs[1], &lease)}};
    ck_assert(cache_adopt(&bed.cache, large, &lease));
    ck_assert_int_eq(fit_on_offer(&bed, (goal_class){4, 4, 1}), FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&bed, (goal_class){4, 4, 5}), STAND_IN);
    fixture_close(&bed);
}
END_TEST

START_TEST(a_build_stopped_at_any_check_leaves_nothing_behind) {
    fixture bed;
    open_with_room_for_two(&bed);
    int stop_at = 0;
    for (;; stop_at += 1 + stop_at / 4) {
        int checks = stop_at;
        pz_budget budget = {
            .lease.memory = bed.memory, .host = &IMPATIENT_HOST, .context = &checks};
        if (cache_build(&bed.cache, FIRST, false, &budget)) break;
        ck_assert(!cache_has(&bed.cache, FIRST) && pz_memory_used(bed.memory) == 0);
    }
    ck_assert_int_gt(stop_at, 10);
    fixture_close(&bed);
}
END_TEST

static void count_call(void *context) {
    ++*(int *)context;
}

START_TEST(one_table_is_asked_for_at_a_time) {
    fixture bed;
    open_with_room_for_two(&bed);
    int calls = 0;
    bed.cache.wanted = count_call;
    bed.cache.context = &calls;
    cache_ask(&bed.cache, FIRST);
    cache_ask(&bed.cache, SECOND);
    ck_assert_int_eq(calls, 1);

    pz_budget budget = {.lease.memory = bed.memory};
    cache_build_asked(&bed.cache, &budget);
    ck_assert(cache_has(&bed.cache, FIRST) && !cache_has(&bed.cache, SECOND));
    cache_ask(&bed.cache, SECOND);
    ck_assert_int_eq(calls, 2);
    fixture_close(&bed);
}
END_TEST

typedef struct {
    fixture *bed;
    _Atomic bool done;
} churn;

static void *keep_evicting(void *argument) {
    churn *job = argument;
    const goal_class goals[] = {FIRST, SECOND, THIRD};
    for (int round = 0; round < full_or(9, 4); round++)
        stock(job->bed, goals[round % 3], false);
    job->done = true;
    return NULL;
}

START_TEST(lengths_do_not_depend_on_tables_coming_and_going) {
    fixture bed, bare;
    open_with_room_for_two(&bed);
    fixture_open(&bare, 1 << 20);
    churn job = {.bed = &bed};
    pthread_t builder;
    ck_assert_int_eq(pthread_create(&builder, NULL, keep_evicting, &job), 0);
    rng random = {7};
    do {
        sample position = random_goal((shape){2, 5}, rng_below(&random, 10), &random);
        position = scrambled(position, 30, &random);
        ck_assert_int_eq(proven_length(&bed, &position, NULL, NULL),
                         proven_length(&bare, &position, NULL, NULL));
    } while (!job.done);
    pthread_join(builder, NULL);
    fixture_close(&bed);
    fixture_close(&bare);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_least_recently_borrowed_pair_is_evicted);
    tcase_add_test(tests, pairs_that_are_kept_or_in_use_stay);
    tcase_add_test(tests, little_memory_gets_weaker_tables);
    tcase_add_loop_test(tests, a_large_shape_gets_a_makeshift_pair_first_if_both_fit, 0,
                        full_or(2, 1));
    tcase_add_test(tests, the_large_tables_also_fit_a_blank_on_the_edge);
    tcase_add_test(tests, a_build_stopped_at_any_check_leaves_nothing_behind);
    tcase_add_test(tests, one_table_is_asked_for_at_a_time);
    tcase_add_test(tests, lengths_do_not_depend_on_tables_coming_and_going);
}
