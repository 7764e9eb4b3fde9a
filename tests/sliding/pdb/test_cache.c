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

static void open_with_room_for_two(workshop *shop) {
    workshop_open(shop, 4 * (2 * bytes_of_a_pair() + 1024));
}

static bool stock(workshop *shop, goal_class goal, bool keep) {
    pz_budget budget = {.lease.memory = shop->memory};
    return shelf_stock(&shop->shelf, goal, keep, &budget);
}

START_TEST(the_least_recently_borrowed_pair_is_evicted) {
    workshop shop;
    open_with_room_for_two(&shop);
    ck_assert(stock(&shop, FIRST, false) && stock(&shop, SECOND, false));
    shelf_return(&shop.shelf, shelf_borrow(&shop.shelf, FIRST));
    ck_assert(stock(&shop, THIRD, false));
    ck_assert(shelf_has(&shop.shelf, FIRST) && shelf_has(&shop.shelf, THIRD));
    ck_assert(!shelf_has(&shop.shelf, SECOND));
    ck_assert_uint_eq(shelf_held(&shop.shelf), pz_memory_used(shop.memory));
    ck_assert_uint_le(shelf_held(&shop.shelf), pz_memory_limit(shop.memory) / 4);
    workshop_close(&shop);
}
END_TEST

START_TEST(pairs_that_are_kept_or_in_use_stay) {
    workshop shop;
    open_with_room_for_two(&shop);
    ck_assert(stock(&shop, FIRST, true) && stock(&shop, SECOND, false));
    shelved_pair *in_use = shelf_borrow(&shop.shelf, SECOND);
    ck_assert(!stock(&shop, THIRD, false));
    shelf_return(&shop.shelf, in_use);
    ck_assert(stock(&shop, THIRD, false));
    ck_assert(shelf_has(&shop.shelf, FIRST) && !shelf_has(&shop.shelf, SECOND));
    workshop_close(&shop);
}
END_TEST

START_TEST(little_memory_gets_weaker_tables) {
    workshop shop;
    workshop_open(&shop, 8 << 20);
    goal_class corner = {4, 4, 0};
    ck_assert(stock(&shop, corner, true));
    ck_assert_uint_le(shelf_held(&shop.shelf), 2 << 20);
    ck_assert_ptr_null(shelf_borrow(&shop.shelf, FIRST));
    shelved_pair *stand_in = shelf_borrow(&shop.shelf, (goal_class){4, 4, 5});
    ck_assert(stand_in && same_goal_class(pair_goal(&stand_in->pair), corner));
    shelf_return(&shop.shelf, stand_in);
    workshop_close(&shop);
}
END_TEST

static pair_fit fit_on_offer(workshop *shop, goal_class goal) {
    shelved_pair *offered = shelf_borrow(&shop->shelf, goal);
    pair_fit fit = fit_of(offered, goal);
    shelf_return(&shop->shelf, offered);
    return fit;
}

START_TEST(a_large_shape_gets_a_makeshift_pair_first_if_both_fit) {
    workshop shop;
    workshop_open(&shop, (_i ? 128 : 4) << 20);
    pz_budget budget = {.lease.memory = shop.memory};
    goal_class corner = {5, 3, 0}, centre = {5, 3, 7};
    ck_assert(shelf_improve(&shop.shelf, corner, &budget));
    ck_assert_int_eq(fit_on_offer(&shop, corner), _i ? MAKESHIFT : FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&shop, centre), _i ? MAKESHIFT : STAND_IN);

    workshop_stock(&shop, centre, WEAKEST_PAIR);
    ck_assert_int_eq(fit_on_offer(&shop, corner), _i ? STAND_IN : FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&shop, centre), FULL_FIT);
    workshop_close(&shop);
}
END_TEST

// Only the patterns' sizes matter here, so they need no entries.
START_TEST(the_large_tables_also_fit_a_blank_on_the_edge) {
    workshop shop;
    workshop_open(&shop, 8 << 20);
    pz_lease lease = {.memory = shop.memory};
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide((goal_class){4, 4, 0}, STRONGEST_PAIR, specs);
    pattern_pair large = {{pattern_index(specs[0], &lease), pattern_index(specs[1], &lease)}};
    ck_assert(shelf_adopt(&shop.shelf, large, &lease));
    ck_assert_int_eq(fit_on_offer(&shop, (goal_class){4, 4, 1}), FULL_FIT);
    ck_assert_int_eq(fit_on_offer(&shop, (goal_class){4, 4, 5}), STAND_IN);
    workshop_close(&shop);
}
END_TEST

START_TEST(a_build_stopped_at_any_check_leaves_nothing_behind) {
    workshop shop;
    open_with_room_for_two(&shop);
    int stop_at = 0;
    for (;; stop_at += 1 + stop_at / 4) {
        int checks = stop_at;
        pz_budget budget = {
            .lease.memory = shop.memory, .host = &IMPATIENT_HOST, .context = &checks};
        if (shelf_stock(&shop.shelf, FIRST, false, &budget)) break;
        ck_assert(!shelf_has(&shop.shelf, FIRST) && pz_memory_used(shop.memory) == 0);
    }
    ck_assert_int_gt(stop_at, 10);
    workshop_close(&shop);
}
END_TEST

static void count_call(void *context) {
    ++*(int *)context;
}

START_TEST(one_table_is_asked_for_at_a_time) {
    workshop shop;
    open_with_room_for_two(&shop);
    int calls = 0;
    shop.shelf.wanted = count_call;
    shop.shelf.context = &calls;
    shelf_ask(&shop.shelf, FIRST);
    shelf_ask(&shop.shelf, SECOND);
    ck_assert_int_eq(calls, 1);

    pz_budget budget = {.lease.memory = shop.memory};
    shelf_stock_asked(&shop.shelf, &budget);
    ck_assert(shelf_has(&shop.shelf, FIRST) && !shelf_has(&shop.shelf, SECOND));
    shelf_ask(&shop.shelf, SECOND);
    ck_assert_int_eq(calls, 2);
    workshop_close(&shop);
}
END_TEST

typedef struct {
    workshop *shop;
    _Atomic bool done;
} churn;

static void *keep_evicting(void *argument) {
    churn *job = argument;
    const goal_class goals[] = {FIRST, SECOND, THIRD};
    for (int round = 0; round < full_or(9, 4); round++)
        stock(job->shop, goals[round % 3], false);
    job->done = true;
    return NULL;
}

START_TEST(lengths_do_not_depend_on_tables_coming_and_going) {
    workshop shop, bare;
    open_with_room_for_two(&shop);
    workshop_open(&bare, 1 << 20);
    churn job = {.shop = &shop};
    pthread_t builder;
    ck_assert_int_eq(pthread_create(&builder, NULL, keep_evicting, &job), 0);
    rng random = {7};
    do {
        sample position = random_goal((shape){2, 5}, rng_below(&random, 10), &random);
        position = scrambled(position, 30, &random);
        ck_assert_int_eq(proven_length(&shop, &position, NULL, NULL),
                         proven_length(&bare, &position, NULL, NULL));
    } while (!job.done);
    pthread_join(builder, NULL);
    workshop_close(&shop);
    workshop_close(&bare);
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
