// What is behind a sliding_solver.
#ifndef SLIDING_SOLVER_H
#define SLIDING_SOLVER_H

#include "sliding/exact/lookup.h"
#include "sliding/lines/tables.h"
#include "sliding/pdb/cache.h"

struct pz_sliding {
    pz_lease lease; // holds this struct, the lookup tables and the indexes of `lines`
    const lookup_tables *lookup;
    pdb_cache cache;
    line_tables lines;
};

#endif
