// Shares the exact search's work between branch and bound and IDDFS.
#include "sameworld/exact/exact.h"

#include "sameworld/exact/iddfs.h"
#include "sameworld/tuning.h"

void exact_begin(exact_engines *search, best_answer *best, pz_budget *budget, size_t memory) {
    *search =
        (exact_engines){.best = best, .work.budget = budget, .iddfs_slice = FIRST_IDDFS_SLICE};
    if (best_settled(best) || !branch_bound_suits(best->level)) return;
    search->tree = branch_bound_create(best, &search->work, memory);
    search->starved = !search->tree;
}

void exact_end(exact_engines *search) {
    if (!search->tree) return;
    search->starved |= branch_bound_starved(search->tree);
    branch_bound_destroy(search->tree);
    search->tree = NULL;
}

bool exact_promising(const exact_engines *search) {
    return search->tree && !branch_bound_weakened(search->tree);
}

int64_t exact_run(exact_engines *search, int64_t work) {
    meter *used = &search->work;
    int64_t began = used->used;
    if (search->tree && !branch_bound_run(search->tree, began + work)) {
        search->starved |= !used->budget->stopped;
        exact_end(search);
    }

    // IDDFS cannot take up an attempt again, so each is twice as long as the one before.
    search->iddfs_saved += search->tree ? work / IDDFS_SHARE : work;
    if (search->iddfs_saved >= search->iddfs_slice && !best_settled(search->best)) {
        iddfs_search(search->best, used, used->used + search->iddfs_saved);
        search->iddfs_slice = 2 * search->iddfs_saved;
        search->iddfs_saved = 0;
    }
    return used->used - began;
}
