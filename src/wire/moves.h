// Moves as a caller writes them: "RRU", "R2U", "right, right, up", or a list of such moves.
#ifndef WIRE_MOVES_H
#define WIRE_MOVES_H

#include "wire/json.h"

#include <puzzled/tiles.h>

// In one request, with the counts added up.
enum { MAX_STEPS = 1 << 18 };

// Fills in the length, the letters and the counts, which outlive the reader. With no moves, or an
// absent field, the letters are NULL. `reversed` turns each letter round.
bool read_moves(reader *in, field given, bool reversed, pz_moves *moves);
// The same for a part of the field's string.
bool read_moves_in(reader *in, field given, slice text, pz_moves *moves);

static inline char letter_reversed(char letter) {
    return letter == 'U' ? 'D' : letter == 'D' ? 'U' : letter == 'L' ? 'R' : 'L';
}

#endif
