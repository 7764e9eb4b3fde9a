// A search that is shared, paused or stopped loses no work, and claims nothing it has not proven.
#include "sliding/exact/ida.h"
#include "tests/sliding/fixture.h"
#include "tests/support/suite.h"

static const goal_class CORNER = {4, 4, 0};

// Weak tables make a modest board a long enough search.
typedef struct {
    fixture bed;
    sample position;
    terrain ground;
    int length;
    int64_t nodes; // in the last iteration that finds nothing
} long_search;

// Searches to just short of the answer, and returns the nodes that took.
static int64_t exhaust(long_search *search, helpers *team, int64_t spell) {
    pz_budget budget = {
        .lease.memory = search->bed.memory, .host = team ? &HELPFUL_HOST : NULL, .context = team};
    crew searchers;
    ck_assert(crew_begin(&searchers, &budget.lease));
    crew_start(&searchers, &search->ground, terrain_root(&search->ground, search->length - 2));
    search_outcome outcome = SEARCH_PAUSED;
    while (outcome == SEARCH_PAUSED)
        outcome = crew_search(&searchers, &budget, spell);
    ck_assert_int_eq(outcome, SEARCH_EXHAUSTED);
    int64_t expanded = crew_expanded(&searchers);
    crew_end(&searchers);
    ck_assert_uint_eq(budget.lease.held, 0);
    return expanded;
}

static void set_up(long_search *search, int64_t least_nodes) {
    fixture_open(&search->bed, 32 << 20);
    pattern_pair pair = fixture_build(&search->bed, CORNER, 6);
    rng random = {4};
    do {
        search->position = scrambled(ascending_goal((shape){4, 4}), 44, &random);
        search->length = proven_length(&search->bed, &search->position, NULL, NULL);
        pz_tile_puzzle puzzle = puzzle_of(&search->position);
        canonical_board board;
        canonical_form(&puzzle, &board);
        ck_assert(terrain_set_up(&search->ground, &pair, &board));
        bool searches = terrain_lower_bound(&search->ground) < search->length;
        search->nodes = searches ? exhaust(search, NULL, INT64_MAX) : 0;
    } while (search->nodes < least_nodes);
}

START_TEST(withdrawing_helpers_at_any_check_changes_neither_the_nodes_nor_the_length) {
    long_search search;
    set_up(&search, 40000);
    int withdrawn = 0;
    for (int check = 0; check <= full_or(search.nodes / 2048, 3); check++) {
        helpers team = {.count = 1 + check % MOST_HELPERS, .withdraw_at = check};
        ck_assert_int_eq(exhaust(&search, &team, INT64_MAX), search.nodes);
        ck_assert_int_eq(proven_length(&search.bed, &search.position, &HELPFUL_HOST, &team),
                         search.length);
        withdrawn += team.withdrawn;
    }
    ck_assert_int_gt(withdrawn, 0);
    fixture_close(&search.bed);
}
END_TEST

START_TEST(pausing_at_every_chance_changes_no_nodes) {
    long_search search;
    set_up(&search, 40000);
    ck_assert_int_eq(exhaust(&search, &(helpers){.count = 2}, 0), search.nodes);
    fixture_close(&search.bed);
}
END_TEST

START_TEST(the_loop_for_older_processors_meets_the_same_nodes) {
    long_search search;
    set_up(&search, 40000);
    search.ground.modern_cpu = false;
    ck_assert_int_eq(exhaust(&search, NULL, INT64_MAX), search.nodes);
    fixture_close(&search.bed);
}
END_TEST

// Copies of the root stand in for a pile that has grown as far as it can.
START_TEST(a_crowded_pile_does_not_overflow) {
    long_search search;
    set_up(&search, 100);
    pz_lease lease = {.memory = search.bed.memory};
    pile *work = pz_lease_take(&lease, sizeof *work);
    int copies = PILE_CAPACITY - 3 * DEEPEST;
    *work = (pile){.size = copies};
    for (int i = 0; i < copies; i++)
        work->nodes[i] = terrain_root(&search.ground, search.length + 4);
    for (node found; !pile_search(work, &search.ground, &found);)
        ck_assert(work->size > 0 && work->size <= PILE_CAPACITY);
    pz_lease_end(&lease);
    fixture_close(&search.bed);
}
END_TEST

// Returns whether the prover had finished.
static bool stop_at(long_search *search, pdb_cache *cache, int checks) {
    pz_tile_puzzle puzzle = puzzle_of(&search->position);
    pz_budget budget = {
        .lease.memory = search->bed.memory, .host = &IMPATIENT_HOST, .context = &checks};
    best_answer best = best_begin(&budget.lease);
    ida_search proof;
    ida_begin(&proof, cache, &puzzle, &best, &budget);
    ida_run(&proof, INT64_MAX);
    ida_end(&proof);
    ck_assert_int_le(best.lower_bound, search->length);
    ck_assert(best.length == search->length || (best.length < 0 && budget.stopped));
    pz_lease_end(&budget.lease);
    return best.length >= 0;
}

START_TEST(a_prover_stopped_at_any_check_has_an_honest_bound) {
    long_search search;
    set_up(&search, 5000);
    pdb_cache bare;
    cache_begin(&bare, search.bed.memory);
    int checks = 0;
    while (!stop_at(&search, _i ? &bare : &search.bed.cache, checks))
        checks += 1 + checks / full_or(20, 2);
    ck_assert_int_gt(checks, 3);
    cache_end(&bare);
    fixture_close(&search.bed);
}
END_TEST

typedef struct {
    fixture *bed;
    int checks;
} arrival;

static pz_limit stock_at_third_check(pz_budget *budget) {
    arrival *tables = budget->context;
    if (++tables->checks == 3) fixture_build(tables->bed, CORNER, 8);
    return PZ_LIMIT_NONE;
}

START_TEST(a_search_changes_to_tables_that_arrive_meanwhile) {
    long_search search;
    set_up(&search, 40000);
    fixture late;
    fixture_open(&late, 32 << 20);
    arrival tables = {.bed = &late};
    static const pz_host host = {.check = stock_at_third_check};
    ck_assert_int_eq(proven_length(&late, &search.position, &host, &tables), search.length);
    int checks_with_tables = tables.checks;
    fixture_close(&late);

    fixture_open(&late, 32 << 20);
    tables.checks = 3;
    ck_assert_int_eq(proven_length(&late, &search.position, &host, &tables), search.length);
    ck_assert_int_lt(checks_with_tables, tables.checks);
    fixture_close(&late);
    fixture_close(&search.bed);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests,
                   withdrawing_helpers_at_any_check_changes_neither_the_nodes_nor_the_length);
    tcase_add_test(tests, pausing_at_every_chance_changes_no_nodes);
    tcase_add_test(tests, the_loop_for_older_processors_meets_the_same_nodes);
    tcase_add_test(tests, a_crowded_pile_does_not_overflow);
    tcase_add_loop_test(tests, a_prover_stopped_at_any_check_has_an_honest_bound, 0, 2);
    tcase_add_test(tests, a_search_changes_to_tables_that_arrive_meanwhile);
}
