// Cells as a caller writes them: [row, column] in JSON, and "row.column" in a query, where commas
// part the items of a list and a dash joins the cells of one item. What is read outlives the
// reader.
#ifndef WIRE_CELLS_H
#define WIRE_CELLS_H

#include "wire/json.h"

#include <puzzled/level.h>

bool read_cell(reader *in, field given, pz_cell *cell);
// Takes a cell off the front of `text`. False if there is none.
bool take_cell(slice *text, pz_cell *cell);

// An absent field changes nothing.
bool read_cells(reader *in, field given, pz_cells *list);
bool read_pairs(reader *in, field given, pz_pairs *list);

void put_cells(buffer *out, pz_cells list);

#endif
