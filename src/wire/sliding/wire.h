// Requests and replies of the sliding puzzle. What a reader accepts has passed validation, and its
// arrays are held by the reader's lease.
#ifndef WIRE_SLIDING_WIRE_H
#define WIRE_SLIDING_WIRE_H

#include "sliding/sliding.h"
#include "wire/reader.h"

bool read_sliding_puzzle(reader *in, pz_tile_puzzle *puzzle);
bool read_sliding_recipe(reader *in, pz_tile_recipe *recipe);

// `tiles` is the tile that slides in each move.
void put_sliding_answer(buffer *out, const pz_tile_puzzle *puzzle, const sliding_answer *answer,
                        const uint16_t *tiles);
// The puzzle as a request.
void put_sliding_puzzle(buffer *out, const pz_tile_puzzle *puzzle);

#endif
