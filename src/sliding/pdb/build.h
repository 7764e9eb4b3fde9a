// Filling in a pattern database.
#ifndef SLIDING_PDB_BUILD_H
#define SLIDING_PDB_BUILD_H

#include "sliding/pdb/pattern.h"

// Where a build reports to. `tell` may be NULL.
typedef struct {
    pz_progress *tell;
    void *context;
    const char *step;
} build_progress;

// Writes `pattern_bytes(table)` bytes of entries, with the help of idle workers. The result does
// not depend on who helped. False if the budget or the memory ran out.
bool pattern_build(const pattern *table, uint8_t *entries, pz_budget *budget,
                   build_progress progress);

#endif
