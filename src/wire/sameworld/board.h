// The spellings of a Same World board.
#ifndef WIRE_SAMEWORLD_BOARD_H
#define WIRE_SAMEWORLD_BOARD_H

#include "wire/json.h"
#include "wire/sameworld/wire.h"

// Reads rows, each an array or a string, or one string of rows, into the level's size and board.
bool read_sameworld_board(reader *in, const cJSON *value, sameworld_request *request);

// Reads a body in array-initialiser form as the JSON object that says the same.
const cJSON *parse_initialisers(reader *in);

#endif
