// The plain JSON form, in which programs send boards and `read` shows them. It leaves nothing to
// guess, so its readings need not be listed.
#ifndef WIRE_SLIDING_PLAIN_H
#define WIRE_SLIDING_PLAIN_H

#include "wire/json.h"

#include <puzzled/tiles.h>

typedef struct {
    int rows, cols;
    bool is_flat;
    uint16_t tiles[PZ_MAX_CELLS];
} plain_board;

// Whether `value`, which may be NULL, is each number from 0 up once, in even rows or a flat square.
bool is_plain_board(const cJSON *value, plain_board *board);

#endif
