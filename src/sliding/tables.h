// The life of a sliding solver, and of the tables that it holds.
#ifndef SLIDING_TABLES_H
#define SLIDING_TABLES_H

#include "sliding/sliding.h"

// Builds the tables for boards of up to nine cells. NULL when `memory` has no room for them.
sliding_solver *sliding_create(pz_memory *memory);
// No search or build may be running.
void sliding_destroy(sliding_solver *solver);

// ---- Tables ----
// Tables make hard searches faster. No search waits for one, and no length depends on one.

// Builds the tables that suit this puzzle, or with NULL the default ones: 4x4 with the usual goal.
// False if the budget or the memory ran out.
bool sliding_prepare(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget);
// Asks that `wanted(context)` be called, on the searching thread, when a hard search lacks a table.
// It should have sliding_build_wanted called on another thread, and will not be called again
// until that has returned. Set it before the first search.
void sliding_on_wanted(sliding_solver *solver, void (*wanted)(void *context), void *context);
// Builds what a search asked for, evicting the least recently used tables if there is no room.
void sliding_build_wanted(sliding_solver *solver, pz_budget *budget);

// Builds the large tables on up to `threads` threads, and writes each file atomically.
bool sliding_write_tables(const char *directory, int threads, pz_progress *progress, void *context,
                          pz_fault *fault);
// Maps the large tables read-only, before the first search. If one is missing, cut or damaged, the
// fault says so and the solver carries on without them.
bool sliding_map_tables(sliding_solver *solver, const char *directory, pz_fault *fault);

typedef struct {
    size_t built_bytes;  // taken from the shared memory
    size_t mapped_bytes; // files, outside the memory limit
} sliding_usage;

sliding_usage sliding_table_usage(sliding_solver *solver);

#endif
