// What the service needs to know of a puzzle. A further puzzle adds one such descriptor, and a row
// to PUZZLES in puzzle.c.
#ifndef SERVICE_PUZZLE_H
#define SERVICE_PUZZLE_H

#include "sliding/sliding.h"
#include "wire/reader.h"

// What solvers keep between requests.
typedef struct {
    sliding_solver *sliding;
} solvers;

// One thing a caller can ask for. Its functions share a `task`: task_bytes of the operation's own.
typedef struct {
    const char *route;
    size_t task_bytes;
    bool generates; // makes a puzzle, rather than solving one

    // Reads and validates. Nothing it accepts can crash the functions below.
    bool (*read)(reader *in, void *task);
    // Optional: whether `run` takes only microseconds, and so needs no worker.
    bool (*is_instant)(const void *task);
    // Optional: builds the tables that a long-running service would already have.
    void (*prepare)(solvers *solvers, const void *task, pz_budget *budget);
    const pz_verdict *(*run)(solvers *solvers, void *task, pz_budget *budget);
    // For a solved puzzle: checks the answer against the rules. False if it does not win; if
    // `lease` has no room for the check, sets `starved` as well.
    bool (*replay)(void *task, pz_lease *lease, bool *starved);
    void (*write)(buffer *out, const void *task);
} operation;

typedef struct {
    const char *name;
    operation solve, generate;
} puzzle;

extern const puzzle sliding_puzzle, sameworld_puzzle;

// Ends with NULL.
extern const puzzle *const PUZZLES[];

const puzzle *puzzle_named(const char *name);

#endif
