// What is behind a pz_solver.
#ifndef LIBRARY_SOLVER_H
#define LIBRARY_SOLVER_H

#include "sliding/sliding.h"

#include <pthread.h>
#include <puzzled/puzzled.h>
#include <stdatomic.h>

struct pz_solver {
    pz_memory *memory;
    sliding_solver *sliding;
    bool manual_tables;
    pthread_mutex_t default_lock; // held while the default tables are built

    // The thread that builds the tables that searches want.
    pthread_mutex_t lock;
    pthread_cond_t wake;
    pthread_t builder;
    bool has_builder, wanted;
    atomic_bool closing;
};

// Builds the default tables, if this puzzle can use them and they are not there yet.
void solver_provide_tables(pz_solver *solver, int rows, int cols);

#endif
