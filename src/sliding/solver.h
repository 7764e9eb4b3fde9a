// What is behind a pz_sliding.
#ifndef SLIDING_SOLVER_H
#define SLIDING_SOLVER_H

#include "shelf.h"
#include "small.h"
#include "table_file.h"

struct pz_sliding {
    pz_lease lease; // holds this struct and the small tables
    const small_tables *small;
    table_shelf shelf;
    file_mapping mappings[PAIR_PATTERNS];
};

#endif
