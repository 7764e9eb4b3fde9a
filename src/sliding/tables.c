// The solver's life, and the public functions about its tables.
#include "sliding/tables.h"

#include "core/fault.h"
#include "sliding/exact/ida.h"
#include "sliding/pdb/store.h"
#include "sliding/solver.h"

// Both usual goals, with the blank first or last, are in this class.
static const goal_class USUAL_GOAL = {.rows = 4, .cols = 4, .home = 0};

// A board that is proven in this time is not worth building better tables for.
#define EASY_WITHIN (40 * PZ_MILLISECOND)

sliding_solver *sliding_create(pz_memory *memory) {
    pz_lease lease = {.memory = memory};
    sliding_solver *solver = pz_lease_take(&lease, sizeof *solver);
    const lookup_tables *lookup = solver ? lookup_build(&lease) : NULL;
    if (!lookup) {
        pz_lease_end(&lease);
        return NULL;
    }
    *solver = (sliding_solver){.lease = lease, .lookup = lookup};
    cache_begin(&solver->cache, memory);
    return solver;
}

void sliding_destroy(sliding_solver *solver) {
    if (!solver) return;
    cache_end(&solver->cache);
    for (int i = 0; i < PAIR_PATTERNS; i++)
        table_file_unmap(&solver->mappings[i]);
    pz_lease lease = solver->lease;
    pz_lease_end(&lease);
}

static bool is_easy(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget) {
    best_answer best = best_begin(&budget->lease);
    ida_search proof;
    ida_begin(&proof, &solver->cache, puzzle, &best, budget);
    ida_run(&proof, pz_now() + EASY_WITHIN);
    ida_end(&proof);
    pz_lease_give(&budget->lease, best.moves);
    return best_is_proven(&best);
}

bool sliding_prepare(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget) {
    if (!puzzle) return cache_build(&solver->cache, USUAL_GOAL, true, budget);
    if (puzzle->rows * puzzle->cols > PATTERN_CELLS || sliding_is_instant(puzzle)) return true;
    canonical_board board;
    canonical_form(puzzle, &board);
    while (!cache_has(&solver->cache, board.goal) && !is_easy(solver, puzzle, budget))
        if (!cache_improve(&solver->cache, board.goal, budget)) return false;
    return true;
}

void sliding_on_wanted(sliding_solver *solver, void (*wanted)(void *context), void *context) {
    solver->cache.wanted = wanted;
    solver->cache.context = context;
}

void sliding_build_wanted(sliding_solver *solver, pz_budget *budget) {
    cache_build_asked(&solver->cache, budget);
}

static pair_files large_tables(const char *directory) {
    return (pair_files){USUAL_GOAL, STRONGEST_PAIR, directory};
}

bool sliding_write_tables(const char *directory, int threads, pz_progress *progress, void *context,
                          pz_fault *fault) {
    return pair_files_write(large_tables(directory), threads, progress, context, fault);
}

bool sliding_map_tables(sliding_solver *solver, const char *directory, pz_fault *fault) {
    if (solver->mappings[0].bytes)
        return fault_set(fault, NULL, -1, -1, "The large tables are already mapped.");
    return pair_files_map(large_tables(directory), &solver->cache, solver->mappings, fault);
}

sliding_usage sliding_table_usage(sliding_solver *solver) {
    return (sliding_usage){.built_bytes = solver->lease.held + cache_held(&solver->cache),
                           .mapped_bytes = solver->mappings[0].size + solver->mappings[1].size};
}
