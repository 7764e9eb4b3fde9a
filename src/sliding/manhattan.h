// Manhattan distance: the fewest moves that take a tile from one cell to another.
#ifndef SLIDING_MANHATTAN_H
#define SLIDING_MANHATTAN_H

#include <stdlib.h>

// Cells are numbered row by row, `cols` to a row.
static inline int manhattan_distance(int cols, int from, int to) {
    return abs(from / cols - to / cols) + abs(from % cols - to % cols);
}

#endif
