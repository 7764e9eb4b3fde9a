// From boards as they were written to one puzzle. Every way of taking the text is listed: each
// spelling, with or without a size before it, as one board or as a board and its goal, in each
// shape that its gaps allow. The only one that is a valid puzzle is taken. Several are refused and
// shown, and with none the refusal is that of the way that came closest.
#ifndef WIRE_SLIDING_READINGS_H
#define WIRE_SLIDING_READINGS_H

#include "wire/sliding/split.h"

// Sets the puzzle's size, board and goal, which outlive the reader. `renumbered` says that the
// tiles are not the numbers that were written.
bool read_tiles(reader *in, const written_puzzle *written, pz_tile_puzzle *puzzle,
                bool *renumbered);

#endif
