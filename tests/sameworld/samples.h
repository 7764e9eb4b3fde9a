// Levels for tests: random ones with every mix of fields, and ones written out as pictures.
#ifndef TESTS_SAMEWORLD_SAMPLES_H
#define TESTS_SAMEWORLD_SAMPLES_H

#include "core/random.h"
#include "sameworld/level.h"

// A level with the arrays it points to, so it must not be copied.
typedef struct {
    pz_level level;
    int8_t board[PZ_MAX_CELLS];
    pz_cells drawn[PZ_MAX_STARTS];
    pz_cell cells[3 * PZ_MAX_CELLS];
    int cell_count;
} sample;

// A valid level of about this size, which must have a cell for each start.
void sample_random(sample *out, int rows, int cols, int starts, rng *random);
// A valid level small enough for exhaustive_length.
void sample_small(sample *out, rng *random);

// The picture has `W`, `B` or `.` for each cell, and `/` between rows.
void sample_picture(sample *out, const char *picture);
// Cells written as "01 02 12": a digit for the row and one for the column.
pz_cells sample_cells(sample *out, const char *text);
pz_pairs sample_pairs(sample *out, const char *text);
void sample_draw(sample *out, const char *text);

#endif
