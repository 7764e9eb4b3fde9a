// The large pattern databases for whole-line moves on 4x4, which one table file holds. They serve
// every goal.
#ifndef SLIDING_LINES_TABLES_H
#define SLIDING_LINES_TABLES_H

#include "sliding/lines/exact/ida.h"
#include "sliding/table_file.h"

enum { LINE_TABLES_GOAL_ROWS = 2 }; // an outer row, or an inner one

// All zero when there are none.
typedef struct {
    line_pdb_set by_goal_row[LINE_TABLES_GOAL_ROWS];
} line_tables;

table_label line_tables_label(void);

// Fills in as many bytes as the label says. False if the budget or the memory ran out. It takes
// less than a megabyte of the lease. `progress` may be NULL.
bool line_tables_build(uint8_t *entries, pz_budget *budget, pz_progress *progress, void *context);

// Makes tables of such entries, with indexes in the lease. With no room for those, it changes
// nothing and returns false.
bool line_tables_open(line_tables *tables, const uint8_t *entries, pz_lease *lease);

#endif
