// The order in which a search visits the cells: row by row, with the board turned so that its rows
// are the short way. "Down" and "right" below, and throughout the search, are as the board lies
// then.
#ifndef SAMEWORLD_EXACT_CELL_ORDER_H
#define SAMEWORLD_EXACT_CELL_ORDER_H

#include "sameworld/exact/cases.h"

enum { MAX_WIDTH = 13 };

// One cell that strokes may enter.
typedef struct {
    cell_id cell;
    cell_id next[DIRECTIONS]; // its neighbours, or NO_CELL
    uint8_t column;
    bool ends_row;
    bool prefix_down, prefix_right; // the prefix runs between this cell and that neighbour

    // As a frontier's flags, for a beam: the line lit by a step into it along the row, and along
    // the column, and the lines that no later beam can light. For a cell of a pair: the pair.
    uint32_t lit_along_row, lit_along_column, last_chance, pair;
    uint32_t lines_ahead; // those that a later beam can light
    bool is_beam, closes_pair;
} order_step;

typedef struct {
    int count;
    order_step steps[];
} cell_order;

// Whether the board is narrow enough to search.
bool cell_order_exists(const compiled_level *level);
bool cell_order_prefers_backward(const compiled_level *level);
size_t cell_order_bytes(const compiled_level *level);
// Orders the cells from one end of the board or from the other.
void cell_order_build(cell_order *order, const case_space *space, bool backward);

#endif
