// Levels that are pictures: that they meet their recipes, and that the recipe alone decides them.
#include "core/random.h"
#include "sameworld/level.h"
#include "tests/sameworld/fixture.h"
#include "tests/sameworld/samples.h"

#include <string.h>

static sameworld_answer generate(pz_level_recipe recipe, pz_budget *budget, pz_level *level) {
    pz_fault fault;
    sameworld_answer made;
    ck_assert_msg(sameworld_validate_recipe(&recipe, &fault), "%s", fault.detail);
    sameworld_generate_level(&recipe, budget, level, &made);
    if (made.verdict.status == PZ_SOLVED)
        ck_assert_msg(sameworld_validate(level, &fault), "%s", fault.detail);
    return made;
}

static uint64_t fingerprint(const pz_level *level) {
    compiled_level compiled;
    level_compile(&compiled, level);
    uint64_t hash = level->strokes;
    for (int cell = 0; cell < compiled.cell_count; cell++)
        hash = mix64(hash + compiled.color[cell] + 4 * compiled.kind[cell] +
                     32 * compiled.hollow[cell] + 64 * compiled.partner[cell]);
    return hash;
}

static void assert_symmetric(const pz_level *level, pz_symmetry symmetry) {
    int cols = level->cols, cells = level->rows * cols;
    for (int cell = 0; cell < cells; cell++) {
        if (symmetry == PZ_SYMMETRY_MIRROR || symmetry == PZ_SYMMETRY_BOTH)
            ck_assert(level->board[cell] == level->board[cell - 2 * (cell % cols) + cols - 1]);
        if (symmetry == PZ_SYMMETRY_TURN || symmetry == PZ_SYMMETRY_BOTH)
            ck_assert(level->board[cell] == level->board[cells - 1 - cell]);
    }
}

// Without the kind that has this count, the answer given must not win, or not be shortest.
static void assert_matters(pz_level *level, int *count, int asked, const sameworld_answer *made,
                           pz_budget *budget) {
    ck_assert_int_eq(*count, asked);
    if (!asked) return;
    *count = 0;
    if (sameworld_replay(level, made->strokes.paths, made->strokes.path_count)) {
        sameworld_answer without;
        sameworld_solve(level, budget, NULL, &without);
        ck_assert_int_lt(without.verdict.length, made->verdict.length);
    }
    *count = asked;
}

static void assert_meets(pz_level level, pz_level_recipe recipe, const sameworld_answer *made,
                         pz_budget *budget) {
    ck_assert_int_eq(made->verdict.status, PZ_SOLVED);
    int length = made->verdict.length;
    ck_assert(length == made->verdict.lower_bound && length >= recipe.min_length);
    ck_assert(length <= recipe.max_length || !recipe.max_length);
    ck_assert_int_ne(sameworld_replay(&level, made->strokes.paths, made->strokes.path_count), 0);
    ck_assert(level.rules == PZ_RULES_GAME && level.rows == recipe.rows &&
              level.cols == recipe.cols);
    ck_assert(made->strokes.path_count == recipe.strokes || !recipe.strokes);
    ck_assert_int_eq(level.starts.count, recipe.starts ? recipe.starts : level.strokes);
    assert_symmetric(&level, recipe.symmetry);
    assert_matters(&level, &level.locked.count, recipe.locked, made, budget);
    assert_matters(&level, &level.hollow.count, recipe.hollow, made, budget);
    assert_matters(&level, &level.beams.count, recipe.beams, made, budget);
    assert_matters(&level, &level.bombs.count, recipe.bombs, made, budget);
    assert_matters(&level, &level.swaps.count, recipe.swaps, made, budget);
    assert_matters(&level, &level.links.count, recipe.links, made, budget);

    sameworld_answer solved;
    level.answers = 1;
    sameworld_solve(&level, budget, NULL, &solved);
    ck_assert_int_eq(solved.verdict.length, length);
    ck_assert(solved.complete || !recipe.unique);
}

#define GAME_SIZED                                                                                 \
    .rows = 8, .cols = 6, .symmetry = PZ_SYMMETRY_MIRROR, .unique = true, .min_length = 20,        \
    .max_length = 32

// The fingerprints are a promise: no release may give these recipes other levels.
static const struct {
    pz_level_recipe recipe;
    uint64_t fingerprint;
} pinned[] = {
    {{GAME_SIZED, .seed = 1}, 0xf41ae40c4ab5885e},
    {{GAME_SIZED, .seed = 2, .locked = 4}, 0xcbd228cb666e8422},
    {{GAME_SIZED, .seed = 3, .hollow = 12}, 0x42fbb3cb933f949d},
    {{GAME_SIZED, .seed = 4, .beams = 2}, 0xb72303d72f1f0cb6},
    {{GAME_SIZED, .seed = 5, .bombs = 2}, 0x29371c6c88cee462},
    {{GAME_SIZED, .seed = 6, .swaps = 2}, 0x259f8b16e03ef394},
    {{GAME_SIZED, .seed = 7, .links = 2}, 0xa90aa7528a9e4cef},
    {{GAME_SIZED, .seed = 8, .strokes = 3}, 0xa4448c4356f8044a},
    {{.rows = 9, .cols = 8, .seed = 9, .strokes = 3, .symmetry = PZ_SYMMETRY_TURN},
     0x6196b4e3888243a8},
    {{.rows = 7, .cols = 5, .seed = 10, .starts = 3, .symmetry = PZ_SYMMETRY_BOTH, .bombs = 1},
     0xcc42ec0f668c2bf0},
    {{.rows = 6, .cols = 5, .seed = 11, .symmetry = PZ_SYMMETRY_NONE, .max_length = 12},
     0x5cfd9440a4e839f2},
    {{.rows = 6, .cols = 6, .seed = 12, .hollow = 3, .beams = 1, .swaps = 1, .links = 1},
     0x12f8ab4203656131},
    {{.rows = 2, .cols = 3, .seed = 13, .unique = true}, 0x7fbce824bd18bf8c},
};

START_TEST(a_seed_keeps_its_level) {
    pz_budget budget = {.lease.memory = memory};
    pz_level level;
    sameworld_answer made = generate(pinned[_i].recipe, &budget, &level);
    assert_meets(level, pinned[_i].recipe, &made, &budget);
    ck_assert_uint_eq(fingerprint(&level), pinned[_i].fingerprint);
    pz_lease_end(&budget.lease);
}
END_TEST

START_TEST(every_level_meets_its_recipe) {
    rng random = {41};
    for (int round = 0; round < rounds(60); round++) {
        pz_level_recipe recipe = {
            .rows = 6 + round % 2, .cols = 5, .seed = round, .unique = round % 4 < 2};
        recipe.symmetry = rng_below(&random, PZ_SYMMETRY_BOTH + 1);
        int *kinds[] = {&recipe.locked, &recipe.hollow, &recipe.beams,
                        &recipe.bombs,  &recipe.swaps,  &recipe.links};
        for (int kind = 0; kind <= (round % 3 == 0); kind++)
            *kinds[rng_below(&random, 6)] = 1 + rng_below(&random, 2);
        pz_budget budget = {.lease.memory = memory};
        pz_level level;
        sameworld_answer made = generate(recipe, &budget, &level);
        assert_meets(level, recipe, &made, &budget);
        pz_lease_end(&budget.lease);
    }
}
END_TEST

START_TEST(different_seeds_give_different_levels) {
    uint64_t prints[40];
    for (int seed = 0; seed < rounds(40); seed++) {
        pz_budget budget = {.lease.memory = memory};
        pz_level level;
        generate((pz_level_recipe){GAME_SIZED, .seed = seed}, &budget, &level);
        prints[seed] = fingerprint(&level);
        for (int other = 0; other < seed; other++)
            ck_assert(prints[other] != prints[seed]);
        pz_lease_end(&budget.lease);
    }
}
END_TEST

START_TEST(keeps_the_designers_picture) {
    sample source;
    sample_picture(&source, ".BBB./BWBWB/BBBBB/WBWBW/WWWWW/.WBW.");
    pz_level_recipe recipe = {
        .rows = 6, .cols = 5, .board = source.board, .bombs = 1, .unique = true};
    pz_budget budget = {.lease.memory = memory};
    pz_level level;
    sameworld_answer made = generate(recipe, &budget, &level);
    assert_meets(level, recipe, &made, &budget);
    ck_assert_mem_eq(level.board, source.board, 30);
    pz_lease_end(&budget.lease);
}
END_TEST

static pz_limit stop_at_zero(pz_budget *asking) {
    return --*(int *)asking->context > 0 ? PZ_LIMIT_NONE : PZ_LIMIT_TIME;
}

START_TEST(gives_the_same_level_or_none_when_stopped_or_short_of_memory) {
    pz_level_recipe recipe = {.rows = 6, .cols = 5, .seed = 3, .bombs = 2, .unique = true};
    pz_budget ample = {.lease.memory = memory};
    pz_level level;
    generate(recipe, &ample, &level);
    uint64_t whole = fingerprint(&level);
    pz_lease_end(&ample.lease);
    int made_count = 0, timeouts = 0;
    for (int allowed = 1; allowed < 1 << 14; allowed += 1 + allowed / full_or(4, 1)) {
        int checks = _i ? allowed : INT32_MAX;
        pz_budget budget = {.lease.memory =
                                pz_memory_create(_i ? 64 << 20 : (size_t)(4 + allowed) << 12),
                            .host = &(pz_host){.check = stop_at_zero},
                            .context = &checks};
        pz_verdict made = generate(recipe, &budget, &level).verdict;
        if (made.status == PZ_SOLVED)
            ck_assert(fingerprint(&level) == whole);
        else
            ck_assert_int_eq(made.limit, _i ? PZ_LIMIT_TIME : PZ_LIMIT_MEMORY);
        ++*(made.status == PZ_SOLVED ? &made_count : &timeouts);
        pz_lease_end(&budget.lease);
        pz_memory_destroy(budget.lease.memory);
    }
    ck_assert(made_count > 0 && timeouts > 0);
}
END_TEST

static const int8_t all_white[] = {1, 1, 1, 1, 1, 1}, two_colors[] = {1, -1, 1, 1, 1, 1},
                    grey[] = {1, -1, 2, 1, 1, 1};

static const struct {
    pz_level_recipe recipe;
    const char *field, *words;
} refused[] = {
    {{.rows = 13, .cols = 5, .unique = true}, "rows", "at most 12"},
    {{.rows = 1, .cols = 5, .unique = true}, "cols", "at least 6"},
    {{.rows = 8, .cols = 6, .strokes = 5, .unique = true}, "strokes", "from 1 to 4"},
    {{.rows = 8, .cols = 6, .strokes = 3, .starts = 2}, "starts", "at least 3"},
    {{.rows = 8, .cols = 6, .starts = 9}, "starts", "from 1 to 8"},
    {{.rows = 8, .cols = 6, .locked = 13}, "locked", "from 1 to 12"},
    {{.rows = 8, .cols = 6, .hollow = 33}, "hollow", "from 1 to 32"},
    {{.rows = 8, .cols = 6, .beams = 7}, "beams", "from 1 to 6"},
    {{.rows = 8, .cols = 6, .bombs = -1}, "bombs", "from 1 to 6"},
    {{.rows = 8, .cols = 6, .swaps = 5}, "swaps", "from 1 to 4"},
    {{.rows = 4, .cols = 4, .swaps = 2, .links = 3}, NULL, "room for 10"},
    {{.rows = 8, .cols = 6, .min_length = 20, .max_length = 19}, "max_length", "at least 20"},
    {{.rows = 8, .cols = 6, .min_length = 73, .unique = true}, "min_length", "at most 72"},
    {{.rows = 8, .cols = 6, .symmetry = 9}, "symmetry", "mirror"},
    {{.rows = 2, .cols = 3, .board = two_colors, .symmetry = PZ_SYMMETRY_TURN},
     "symmetry",
     "not both"},
    {{.rows = 2, .cols = 3, .board = all_white}, "board", "already won"},
    {{.rows = 2, .cols = 3, .board = grey}, "board", "[0, 2]"},
};

START_TEST(refuses_a_recipe_and_says_why) {
    pz_fault fault;
    ck_assert(!sameworld_validate_recipe(&refused[_i].recipe, &fault));
    ck_assert_pstr_eq(fault.field, refused[_i].field);
    ck_assert_ptr_nonnull(strstr(fault.detail, refused[_i].words));
}
END_TEST

void add_tests(TCase *tests) {
    add_memory_fixture(tests);
    tcase_add_loop_test(tests, a_seed_keeps_its_level, 0, sizeof pinned / sizeof *pinned);
    tcase_add_test(tests, every_level_meets_its_recipe);
    tcase_add_test(tests, different_seeds_give_different_levels);
    tcase_add_test(tests, keeps_the_designers_picture);
    tcase_add_loop_test(tests, gives_the_same_level_or_none_when_stopped_or_short_of_memory, 0, 2);
    tcase_add_loop_test(tests, refuses_a_recipe_and_says_why, 0, sizeof refused / sizeof *refused);
}
