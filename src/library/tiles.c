// The library's calls for sliding tiles.
#include "core/fault.h"
#include "library/call.h"
#include "library/solver.h"
#include "sliding/check.h"
#include "sliding/rules.h"

bool pz_lay_out_goal(pz_goal_name name, int rows, int cols, const uint16_t *board, uint16_t *goal,
                     pz_fault *fault) {
    if ((unsigned)name > PZ_GOAL_SPIRAL)
        return fault_set(fault, "goal", -1, -1, "No goal has the number %d.", (int)name);
    if (!validate_shape(rows, cols, "goal", fault)) return false;
    sliding_lay_out_goal(name, rows, cols, board, goal);
    return true;
}

pz_result *pz_solve_tiles(pz_solver *solver, const pz_tile_puzzle *puzzle,
                          const pz_options *options, pz_fault *fault) {
    pz_tile_puzzle taken;
    if (!TAKE_INPUT(&taken, puzzle, fault) || !sliding_validate(&taken, fault)) return NULL;
    solver_provide_tables(solver, taken.rows, taken.cols);
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    result->verdict = &result->sliding.verdict;
    sliding_solve(solver->sliding, &taken, &result->budget, call_watcher(result), &result->sliding);
    return call_end(result);
}

pz_result *pz_generate_tiles(pz_solver *solver, const pz_tile_recipe *recipe,
                             const pz_options *options, pz_fault *fault) {
    pz_tile_recipe taken;
    if (!TAKE_INPUT(&taken, recipe, fault) || !sliding_validate_recipe(&taken, fault)) return NULL;
    solver_provide_tables(solver, taken.rows, taken.cols);
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    result->verdict = &result->sliding.verdict;
    sliding_generate_puzzle(solver->sliding, &taken, &result->budget, result->tiles,
                            &result->sliding);
    result->has_tiles = result->verdict->status == PZ_SOLVED;
    return call_end(result);
}

pz_result *pz_check_tiles(pz_solver *solver, const pz_tile_puzzle *puzzle, const pz_tile_play *play,
                          const pz_options *options, pz_fault *fault) {
    pz_tile_puzzle taken;
    pz_tile_play done;
    if (!TAKE_INPUT(&taken, puzzle, fault) || !TAKE_INPUT(&done, play, fault) ||
        !sliding_validate(&taken, fault))
        return NULL;
    if (done.moves.length < 0 || (done.moves.length && !done.moves.letters && !done.tiles)) {
        fault_set(fault, "moves", -1, -1, "Give as many letters or tiles as the moves' length.");
        return NULL;
    }
    if (done.grade) solver_provide_tables(solver, taken.rows, taken.cols);
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    sliding_play moves = {.moves = done.moves, .tiles = done.tiles};
    result->has_tiles = sliding_check(&taken, &moves, &result->play, result->tiles, fault);
    if (!result->has_tiles) {
        pz_result_free(result);
        return NULL;
    }
    if (done.grade) sliding_grade(solver->sliding, &taken, &moves, &result->budget, &result->grade);
    return call_end(result);
}
