// Filling a whole-line pattern database.
#ifndef SLIDING_LINES_EXACT_BUILD_H
#define SLIDING_LINES_EXACT_BUILD_H

#include "sliding/lines/exact/pdb.h"

#include <puzzled/budget.h>

// Builds the entries in a block of the budget's lease, which `table->entries` then points to. False
// if the budget or the memory ran out. `progress` may be NULL; `step` is for it.
bool line_pdb_build(line_pdb *table, pz_budget *budget, pz_progress *progress, void *context,
                    const char *step);

#endif
