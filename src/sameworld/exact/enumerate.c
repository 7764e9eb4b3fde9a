// Branch and bound and IDDFS take slices that double, and the first to finish has found every
// answer. Neither prunes anything but what is too long, and other orders of the same strokes.
#include "sameworld/exact/enumerate.h"

#include "core/minmax.h"
#include "sameworld/exact/branch_bound.h"
#include "sameworld/exact/iddfs.h"
#include "sameworld/prove.h"
#include "sameworld/tuning.h"

bool enumerate_answers(answer_set *set, pz_budget *budget, int64_t *nodes) {
    meter work = {.budget = budget};
    best_answer rest; // settled once no answer is left to list
    best_begin_below(&rest, set->level, set->length + 1);
    best_prove(&rest, set->length);
    size_t memory = min_size(pz_lease_room(&budget->lease) / 2, EXACT_MEMORY);
    branch_bound *tree =
        branch_bound_suits(set->level) ? branch_bound_create(&rest, &work, memory) : NULL;
    if (tree) branch_bound_collect(tree, set);

    bool finished = false;
    for (int64_t slice = SLICE_WORK; !finished && !set->closed && !budget_spent(budget);
         slice *= 2) {
        if (tree && !branch_bound_run(tree, work.used + slice)) {
            branch_bound_destroy(tree);
            tree = NULL;
        }
        finished = best_settled(&rest) ||
                   iddfs_enumerate(set, &work, tree ? work.used + slice / IDDFS_SHARE : INT64_MAX);
        if (!tree) break;
    }
    if (tree) branch_bound_destroy(tree);
    *nodes += work.used;
    return finished && !set->closed;
}
