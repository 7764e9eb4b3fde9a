// Shares the exact search's work between the planner and the trace.
#include "sameworld/exact/exact.h"

#include "sameworld/exact/iddfs.h"

enum {
    TRACE_SHARE = 16, // it gets one part in this many while the planner runs
    FIRST_TRACE_TURN = 1 << 12,
    TURN = 1 << 16,
    REPEATABLE_MEMORY = 48 << 20,
};

void exact_begin(exact *search, best_answer *best, pz_budget *budget, size_t memory) {
    *search = (exact){.best = best, .work.budget = budget, .trace_turn = FIRST_TRACE_TURN};
    if (best_settled(best) || !planner_suits(best->level)) return;
    search->planner = planner_create(best, &search->work, memory);
    search->starved = !search->planner;
}

void exact_end(exact *search) {
    if (!search->planner) return;
    search->starved |= planner_starved(search->planner);
    planner_destroy(search->planner);
    search->planner = NULL;
}

bool exact_promising(const exact *search) {
    return search->planner && !planner_weakened(search->planner);
}

int64_t exact_run(exact *search, int64_t work) {
    meter *used = &search->work;
    int64_t began = used->used;
    if (search->planner && !planner_run(search->planner, began + work)) exact_end(search);

    // The trace cannot take up an attempt again, so each is twice as long as the one before.
    search->trace_saved += search->planner ? work / TRACE_SHARE : work;
    if (search->trace_saved >= search->trace_turn && !best_settled(search->best)) {
        trace_search(search->best, used, used->used + search->trace_saved);
        search->trace_turn = 2 * search->trace_saved;
        search->trace_saved = 0;
    }
    return used->used - began;
}

pz_limit exact_search(best_answer *best, pz_budget *budget, int64_t work) {
    exact search;
    exact_begin(&search, best, budget, REPEATABLE_MEMORY);
    while (work > 0 && !best_settled(best) && !search.starved && !budget_spent(budget)) {
        int64_t turn = work < TURN ? work : TURN, used = exact_run(&search, turn);
        work -= used > turn ? used : turn;
    }
    exact_end(&search);
    return budget->stopped ? budget->stopped : search.starved ? PZ_LIMIT_MEMORY : PZ_LIMIT_NONE;
}
