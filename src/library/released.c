// The functions of release 0.1, which take structures that cannot grow.
#include "core/fault.h"
#include "sameworld/sameworld.h"
#include "sliding/hurry.h"
#include "sliding/rules.h"
#include "sliding/tables.h"

#include <limits.h>
#include <puzzled/sameworld.h>
#include <puzzled/sliding.h>
#include <string.h>

// ---- Sliding tiles ----

static pz_tile_puzzle tile_puzzle(const pz_sliding_puzzle *puzzle) {
    return (pz_tile_puzzle){
        .rows = puzzle->rows,
        .cols = puzzle->cols,
        .board = puzzle->board,
        .goal = puzzle->goal,
        .known = {.length = (int)puzzle->known_length, .letters = puzzle->known}};
}

static pz_tile_recipe tile_recipe(const pz_sliding_recipe *recipe) {
    return (pz_tile_recipe){.rows = recipe->rows,
                            .cols = recipe->cols,
                            .goal = recipe->goal,
                            .seed = recipe->seed,
                            .length = recipe->length};
}

// These answers have no way to tell a variant's moves, so only full sets of tiles are taken.
static bool is_full_set(int rows, int cols, const uint16_t *tiles, const char *field,
                        pz_fault *fault) {
    return !tiles || validate_tiles(rows, cols, tiles, field, fault);
}

bool pz_sliding_validate(const pz_sliding_puzzle *puzzle, pz_fault *fault) {
    if (puzzle->known && puzzle->known_length > INT_MAX) {
        fault_set(fault, "known", -1, -1, "There may be at most %d known moves.", INT_MAX);
        return fault_over_limit(fault);
    }
    pz_tile_puzzle tiles = tile_puzzle(puzzle);
    return validate_shape(tiles.rows, tiles.cols, "board", fault) &&
           is_full_set(tiles.rows, tiles.cols, tiles.board, "board", fault) &&
           is_full_set(tiles.rows, tiles.cols, tiles.goal, "goal", fault) &&
           sliding_validate(&tiles, fault);
}

bool pz_sliding_solvable(const pz_sliding_puzzle *puzzle) {
    pz_tile_puzzle tiles = tile_puzzle(puzzle);
    return sliding_solvable(&tiles);
}

bool pz_sliding_replay(const pz_sliding_puzzle *puzzle, const char *moves, size_t length,
                       uint16_t *tiles) {
    pz_tile_puzzle taken = tile_puzzle(puzzle);
    pz_moves letters = {.length = (int)length, .letters = moves};
    return length <= INT_MAX && sliding_wins(&taken, &letters, tiles);
}

pz_sliding *pz_sliding_create(pz_memory *memory) {
    return sliding_create(memory);
}

void pz_sliding_destroy(pz_sliding *solver) {
    sliding_destroy(solver);
}

bool pz_sliding_is_instant(const pz_sliding_puzzle *puzzle) {
    pz_tile_puzzle tiles = tile_puzzle(puzzle);
    return sliding_is_instant(&tiles);
}

void pz_sliding_solve(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget,
                      pz_sliding_answer *answer) {
    pz_tile_puzzle tiles = tile_puzzle(puzzle);
    sliding_answer found;
    sliding_solve(solver, &tiles, budget, NULL, &found);
    *answer = (pz_sliding_answer){.verdict = found.verdict, .moves = found.moves.letters};
}

bool pz_sliding_prepare(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget) {
    if (!puzzle) return sliding_prepare(solver, NULL, budget);
    // These callers count on no build for a larger board, whose tables take many seconds.
    if (puzzle->rows * puzzle->cols > 16) return true;
    pz_tile_puzzle tiles = tile_puzzle(puzzle);
    return sliding_prepare(solver, &tiles, budget);
}

void pz_sliding_on_wanted(pz_sliding *solver, void (*wanted)(void *context), void *context) {
    sliding_on_wanted(solver, wanted, context);
}

void pz_sliding_build_wanted(pz_sliding *solver, pz_budget *budget) {
    sliding_build_wanted(solver, budget);
}

bool pz_sliding_write_tables(const char *directory, int threads, pz_progress *progress,
                             void *context, pz_fault *fault) {
    return sliding_write_tables((table_choice){0}, directory, threads, progress, context, fault);
}

bool pz_sliding_map_tables(pz_sliding *solver, const char *directory, pz_fault *fault) {
    return sliding_map_tables(solver, directory, fault);
}

pz_sliding_usage pz_sliding_table_usage(pz_sliding *solver) {
    sliding_usage usage = sliding_table_usage(solver);
    return (pz_sliding_usage){.built_bytes = usage.built_bytes, .mapped_bytes = usage.mapped_bytes};
}

bool pz_sliding_validate_recipe(const pz_sliding_recipe *recipe, pz_fault *fault) {
    pz_tile_recipe tiles = tile_recipe(recipe);
    return sliding_validate_recipe(&tiles, fault) &&
           is_full_set(tiles.rows, tiles.cols, tiles.goal, "goal", fault);
}

void pz_sliding_generate(pz_sliding *solver, const pz_sliding_recipe *recipe, pz_budget *budget,
                         uint16_t *board, pz_verdict *verdict) {
    pz_tile_recipe tiles = tile_recipe(recipe);
    sliding_answer found;
    // These callers get no moves, so a shuffled board's length is only measured briefly.
    hurry before = hurry_begin(budget, recipe->length ? INT64_MAX : 50 * PZ_MILLISECOND);
    sliding_generate_puzzle(solver, &tiles, budget, board, &found);
    hurry_end(budget, before);
    *verdict = found.verdict;
}

// ---- The Same World ----

// The members that both kinds of level have.
#define LEVEL_MEMBERS(from)                                                                        \
    .rows = (from)->rows, .cols = (from)->cols, .board = (from)->board, .starts = (from)->starts,  \
    .rules = (from)->rules, .strokes = (from)->strokes, .color = (from)->color,                    \
    .locked = (from)->locked, .hollow = (from)->hollow, .beams = (from)->beams,                    \
    .bombs = (from)->bombs, .swaps = (from)->swaps, .links = (from)->links,                        \
    .drawn = (from)->drawn, .drawn_count = (from)->drawn_count,                                    \
    .drawn_finished = (from)->drawn_finished

static pz_level_recipe level_recipe(const pz_sameworld_recipe *recipe) {
    return (pz_level_recipe){.rows = recipe->rows,
                             .cols = recipe->cols,
                             .seed = recipe->seed,
                             .strokes = recipe->strokes,
                             .min_length = recipe->min_length};
}

bool pz_sameworld_validate(const pz_sameworld_level *level, pz_fault *fault) {
    return sameworld_validate(&(pz_level){LEVEL_MEMBERS(level)}, fault);
}

int pz_sameworld_replay(const pz_sameworld_level *level, const pz_cells *paths, int path_count) {
    return sameworld_replay(&(pz_level){LEVEL_MEMBERS(level)}, paths, path_count);
}

void pz_sameworld_solve(const pz_sameworld_level *level, pz_budget *budget,
                        pz_sameworld_answer *answer) {
    sameworld_answer found;
    sameworld_solve(&(pz_level){LEVEL_MEMBERS(level)}, budget, NULL, &found);
    *answer = (pz_sameworld_answer){.verdict = found.verdict,
                                    .color = found.strokes.color,
                                    .path_count = found.strokes.path_count,
                                    .keep = found.keep};
    memcpy(answer->paths, found.strokes.paths, sizeof answer->paths);
}

bool pz_sameworld_validate_recipe(const pz_sameworld_recipe *recipe, pz_fault *fault) {
    pz_level_recipe taken = level_recipe(recipe);
    return sameworld_validate_recipe(&taken, fault);
}

void pz_sameworld_generate(const pz_sameworld_recipe *recipe, pz_budget *budget,
                           pz_sameworld_level *level, pz_verdict *verdict) {
    pz_level_recipe taken = level_recipe(recipe);
    pz_level made;
    sameworld_answer found;
    sameworld_generate_level(&taken, budget, &made, &found);
    *level = (pz_sameworld_level){LEVEL_MEMBERS(&made)};
    *verdict = found.verdict;
}
