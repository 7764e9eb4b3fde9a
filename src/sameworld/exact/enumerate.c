// Branch and bound and the SAT prover take slices in turn, and the first to finish has found every
// answer. Neither prunes anything but what is too long, and other orders of the same strokes.
#include "sameworld/exact/enumerate.h"

#include "core/minmax.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/exact/branch_bound.h"
#include "sameworld/prove.h"
#include "sameworld/sat/prover.h"
#include "sameworld/tuning.h"

bool enumerate_answers(answer_set *set, pz_budget *budget, int64_t *nodes) {
    const compiled_level *level = set->level;
    meter work = {.budget = budget};
    best_answer rest; // settled once no answer is left to list
    best_begin_below(&rest, level, set->length + 1);
    best_prove(&rest, set->length);
    size_t memory = min_size(pz_lease_room(&budget->lease) / 2, EXACT_MEMORY);
    branch_bound *tree =
        branch_bound_suits(level) ? branch_bound_create(&rest, &work, memory) : NULL;
    if (tree) branch_bound_collect(tree, set);
    sat_prover *prover = prover_create(&rest, &work, memory);
    if (prover) prover_collect(prover, set);

    int bounds[2] = {obstacles_bound(level, PZ_BLACK), obstacles_bound(level, PZ_WHITE)};
    bool tree_runs = tree, prover_runs = prover;
    while ((tree_runs || prover_runs) && !best_settled(&rest) && !set->closed &&
           !budget_spent(budget)) {
        if (tree_runs) tree_runs = branch_bound_run(tree, work.used + SLICE_WORK);
        if (!prover_runs || best_settled(&rest) || set->closed) continue;
        prover_runs = prover_run(prover, bounds, work.used + SLICE_WORK / 2);
        best_prove(&rest, min_int(bounds[0], bounds[1]));
    }
    if (tree) branch_bound_destroy(tree);
    prover_destroy(prover);
    *nodes += work.used;
    return best_settled(&rest) && !set->closed;
}
