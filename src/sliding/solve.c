// The solver's entry points: which method a board gets.
#include "best.h"
#include "fault.h"
#include "small.h"

#include <string.h>

struct pz_sliding {
    pz_lease lease; // holds this struct and the small tables
    const small_tables *small;
};

pz_sliding *pz_sliding_create(pz_memory *memory) {
    pz_lease lease = {.memory = memory};
    pz_sliding *solver = pz_lease_take(&lease, sizeof *solver);
    const small_tables *small = solver ? small_build(&lease) : NULL;
    if (!small) {
        pz_lease_end(&lease);
        return NULL;
    }
    *solver = (pz_sliding){.lease = lease, .small = small};
    return solver;
}

void pz_sliding_destroy(pz_sliding *solver) {
    if (!solver) return;
    pz_lease lease = solver->lease;
    pz_lease_end(&lease);
}

bool pz_sliding_is_instant(const pz_sliding_puzzle *puzzle) {
    return puzzle->rows * puzzle->cols <= SMALL_CELLS || !pz_sliding_solvable(puzzle);
}

void pz_sliding_solve(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget,
                      pz_sliding_answer *answer) {
    *answer = (pz_sliding_answer){.verdict = {.status = PZ_UNSOLVABLE, .length = -1}};
    if (!pz_sliding_solvable(puzzle)) {
        answer->verdict.reason_code = "parity";
        strcpy(answer->verdict.reason,
               "No sliding can reach the goal: half of all arrangements cannot, and this is one. "
               "Lift out any two tiles and swap them, and it can be solved.");
        return;
    }
    best_answer best = best_begin(&budget->lease);
    if (puzzle->known) best_offer(&best, puzzle->known, (int)puzzle->known_length);
    if (puzzle->rows * puzzle->cols <= SMALL_CELLS) {
        frame board;
        frame_puzzle(puzzle, &board);
        char moves[SMALL_LONGEST];
        best_raise_bound(&best, small_solve(solver->small, &board, moves));
        best_offer(&best, moves, best.lower_bound);
    }
    answer->moves = best.moves;
    answer->verdict.status = best.moves ? PZ_SOLVED : PZ_TIMEOUT;
    answer->verdict.limit = best.moves ? PZ_LIMIT_NONE : PZ_LIMIT_MEMORY;
    answer->verdict.length = best.length;
    answer->verdict.lower_bound = best.lower_bound;
}

// There are no tables yet beyond the small ones, so there is nothing to build, write or map.

bool pz_sliding_prepare(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget) {
    (void)solver, (void)puzzle, (void)budget;
    return true;
}

void pz_sliding_on_wanted(pz_sliding *solver, void (*wanted)(void *context), void *context) {
    (void)solver, (void)wanted, (void)context;
}

void pz_sliding_build_wanted(pz_sliding *solver, pz_budget *budget) {
    (void)solver, (void)budget;
}

bool pz_sliding_write_tables(const char *directory, int threads, pz_progress *progress,
                             void *context, pz_fault *fault) {
    (void)directory, (void)threads, (void)progress, (void)context;
    return fault_set(fault, NULL, -1, -1, "This release has no large tables.");
}

bool pz_sliding_map_tables(pz_sliding *solver, const char *directory, pz_fault *fault) {
    (void)solver, (void)directory;
    return fault_set(fault, NULL, -1, -1, "This release has no large tables.");
}

pz_sliding_usage pz_sliding_table_usage(pz_sliding *solver) {
    return (pz_sliding_usage){.built_bytes = solver->lease.held};
}
