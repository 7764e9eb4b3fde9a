// The library's calls for The Same World.
#include "core/fault.h"
#include "library/call.h"
#include "library/solver.h"
#include "sameworld/check.h"

pz_result *pz_solve_level(pz_solver *solver, const pz_level *level, const pz_options *options,
                          pz_fault *fault) {
    pz_level taken;
    if (!TAKE_INPUT(&taken, level, fault) || !sameworld_validate(&taken, fault)) return NULL;
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    result->verdict = &result->sameworld.verdict;
    sameworld_solve(&taken, &result->budget, call_watcher(result), &result->sameworld);
    return call_end(result);
}

pz_result *pz_generate_level(pz_solver *solver, const pz_level_recipe *recipe,
                             const pz_options *options, pz_fault *fault) {
    pz_level_recipe taken;
    if (!TAKE_INPUT(&taken, recipe, fault) || !sameworld_validate_recipe(&taken, fault))
        return NULL;
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    result->verdict = &result->sameworld.verdict;
    sameworld_generate_level(&taken, &result->budget, &result->level, &result->sameworld);
    result->level.size = sizeof result->level;
    return call_end(result);
}

pz_result *pz_check_level(pz_solver *solver, const pz_level *level, const pz_level_play *play,
                          const pz_options *options, pz_fault *fault) {
    pz_level taken;
    pz_level_play done;
    if (!TAKE_INPUT(&taken, level, fault) || !TAKE_INPUT(&done, play, fault) ||
        !sameworld_validate(&taken, fault))
        return NULL;
    if (done.path_count < 0 || (done.path_count && !done.paths)) {
        fault_set(fault, "paths", -1, -1, "Give as many paths as `path_count` says.");
        return NULL;
    }
    pz_result *result = call_begin(solver->memory, options, fault);
    if (!result) return NULL;
    sameworld_check(&taken, done.paths, done.path_count, &result->play, result->colors);
    result->has_colors = true;
    if (done.grade)
        sameworld_grade(&taken, done.paths, done.path_count, &result->budget, &result->grade);
    return call_end(result);
}
