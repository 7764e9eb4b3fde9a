// Sliding-tile puzzles: any rectangle from 2x2 to 32x32, any start, any goal.
//
// A board lists its tiles row by row, 0 for the blank. A move is the way the blank goes: one of the
// letters 'U', 'D', 'L' and 'R'.
//
// This is the interface of release 0.1, whose structures cannot grow. It is kept for the programs
// that use it; <puzzled/puzzled.h> does more.
#ifndef PUZZLED_SLIDING_H
#define PUZZLED_SLIDING_H

#include <puzzled/budget.h>

typedef struct {
    int rows, cols;
    const uint16_t *board;
    const uint16_t *goal; // NULL: tiles ascend and the blank is last
    const char *known;    // NULL, or moves that win; the answer is never longer
    size_t known_length;
} pz_sliding_puzzle;

typedef struct {
    pz_verdict verdict;
    const char *moves; // verdict.length letters, held by the budget's lease
} pz_sliding_answer;

// The solver's tables. Safe to share between threads.
typedef struct pz_sliding pz_sliding;

// ---- Rules ----

// Whether the other functions can take this puzzle.
PZ_API bool pz_sliding_validate(const pz_sliding_puzzle *puzzle, pz_fault *fault);
// Decided by parity, with no search.
PZ_API bool pz_sliding_solvable(const pz_sliding_puzzle *puzzle);
// Whether the moves win. `tiles`, unless NULL, receives the tile that slides in each.
PZ_API bool pz_sliding_replay(const pz_sliding_puzzle *puzzle, const char *moves, size_t length,
                              uint16_t *tiles);

// ---- Solving ----

// Builds the tables for boards of up to nine cells. NULL when `memory` has no room for them.
PZ_API pz_sliding *pz_sliding_create(pz_memory *memory);
// No search or build may be running.
PZ_API void pz_sliding_destroy(pz_sliding *solver);
// Whether solving takes microseconds, being parity or a walk down a finished table.
PZ_API bool pz_sliding_is_instant(const pz_sliding_puzzle *puzzle);
// A solvable board ends PZ_SOLVED whatever the deadline, unless the answer itself has no room.
PZ_API void pz_sliding_solve(pz_sliding *solver, const pz_sliding_puzzle *puzzle, pz_budget *budget,
                             pz_sliding_answer *answer);

// ---- Tables ----
// Tables make hard searches faster. No search waits for one, and no length depends on one.

// Builds the tables that suit this puzzle, or with NULL the default ones: 4x4 with the usual goal.
// False if the budget or the memory ran out.
PZ_API bool pz_sliding_prepare(pz_sliding *solver, const pz_sliding_puzzle *puzzle,
                               pz_budget *budget);
// Asks that `wanted(context)` be called, on the searching thread, when a hard search lacks a table.
// It should have pz_sliding_build_wanted called on another thread, and will not be called again
// until that has returned. Set it before the first search.
PZ_API void pz_sliding_on_wanted(pz_sliding *solver, void (*wanted)(void *context), void *context);
// Builds what a search asked for, evicting the least recently used tables if there is no room.
PZ_API void pz_sliding_build_wanted(pz_sliding *solver, pz_budget *budget);

// Builds the large tables on up to `threads` threads, and writes each file atomically.
PZ_API bool pz_sliding_write_tables(const char *directory, int threads, pz_progress *progress,
                                    void *context, pz_fault *fault);
// Maps the large tables read-only, before the first search. If one is missing, cut or damaged, the
// fault says so and the solver carries on without them.
PZ_API bool pz_sliding_map_tables(pz_sliding *solver, const char *directory, pz_fault *fault);

typedef struct {
    size_t built_bytes;  // taken from the shared memory
    size_t mapped_bytes; // files, outside the memory limit
} pz_sliding_usage;

PZ_API pz_sliding_usage pz_sliding_table_usage(pz_sliding *solver);

// ---- Generating ----

typedef struct {
    int rows, cols;
    const uint16_t *goal; // NULL: tiles ascend and the blank is last
    uint32_t seed;
    int length; // the exact shortest length wanted; 0 for any solvable board, uniformly
} pz_sliding_recipe;

PZ_API bool pz_sliding_validate_recipe(const pz_sliding_recipe *recipe, pz_fault *fault);
// Writes rows * cols tiles that depend on the recipe alone. The verdict is PZ_SOLVED, with the
// board's length and lower bound, or PZ_TIMEOUT with no board.
PZ_API void pz_sliding_generate(pz_sliding *solver, const pz_sliding_recipe *recipe,
                                pz_budget *budget, uint16_t *board, pz_verdict *verdict);

#endif
