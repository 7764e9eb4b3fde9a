// Writing the large tables, which are built once and then mapped by each process.
#ifndef SLIDING_LARGE_TABLES_H
#define SLIDING_LARGE_TABLES_H

#include <puzzled/common.h>

// With no member set: the two pattern databases for the 15-puzzle.
typedef struct {
    int rows, cols; // all the tables of this shape, either way up
    bool all;       // those of every shape
} table_choice;

typedef struct {
    int files;
    size_t bytes;
    size_t memory;  // that the build needs
    double seconds; // on one core, roughly
} table_estimate;

// False if the shape has no large tables; the fault then lists those that have.
bool sliding_estimate_tables(table_choice choice, table_estimate *estimate, pz_fault *fault);

// Builds on up to `threads` threads, and writes each file atomically. A sound file that is there
// already is kept. `progress` may be NULL.
bool sliding_write_tables(table_choice choice, const char *directory, int threads,
                          pz_progress *progress, void *context, pz_fault *fault);

#endif
