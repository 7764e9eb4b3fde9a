// Writes the replies of the sliding puzzle.
#include "wire/sliding/wire.h"
#include "wire/verdict.h"

static void put_board(buffer *out, const pz_tile_puzzle *shape, const uint16_t *tiles) {
    for (int cell = 0; cell < shape->rows * shape->cols; cell++) {
        put(out, cell == 0 ? "[[" : cell % shape->cols == 0 ? "],[" : ",");
        put_integer(out, tiles[cell]);
    }
    put(out, "]]");
}

// Whoever sent an unsolvable board and no goal may have had another of the usual goals in mind. On
// 3x3 that is the spiral, since blank first has the parity of blank last.
static void put_solvable_goal(buffer *out, const pz_tile_puzzle *puzzle) {
    static const uint16_t spiral[] = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    uint16_t blank_first[PZ_MAX_CELLS];
    for (int cell = 0; cell < puzzle->rows * puzzle->cols; cell++)
        blank_first[cell] = cell;
    pz_tile_puzzle other = *puzzle;
    other.goal = puzzle->rows == 3 && puzzle->cols == 3 ? spiral : blank_first;
    if (!sliding_solvable(&other)) return;
    put(out, ",\"solvable_goal\":");
    put_board(out, puzzle, other.goal);
}

// Lists can run to tens of thousands of moves, so room is made once and then written unchecked.
static void put_moves(buffer *out, const char *moves, const uint16_t *tiles, int length) {
    enum { MOVE_BYTES = sizeof "\"U\",1023," - 1, FRAME_BYTES = 32 };
    if (!buffer_reserve(out, (size_t)length * MOVE_BYTES + FRAME_BYTES)) return;
    char *at = stpcpy(out->bytes + out->length, ",\"moves\":[");
    for (int i = 0; i < length; i++, at += 4)
        memcpy(at, (char[]){'"', moves[i], '"', ','}, 4);
    at = stpcpy(at - (length > 0), "],\"tiles\":[");
    for (int i = 0; i < length; i++) {
        unsigned tile = tiles[i];
        if (tile >= 10) {
            if (tile >= 1000) *at++ = '0' + tile / 1000;
            if (tile >= 100) *at++ = '0' + tile / 100 % 10;
            *at++ = '0' + tile / 10 % 10;
            tile %= 10;
        }
        *at++ = '0' + tile;
        *at++ = ',';
    }
    out->length = stpcpy(at - (length > 0), "]") - out->bytes;
}

void put_sliding_answer(buffer *out, const pz_tile_puzzle *puzzle, const sliding_answer *answer,
                        const uint16_t *tiles) {
    put_verdict(out, &answer->verdict);
    if (answer->verdict.status == PZ_SOLVED)
        put_moves(out, answer->moves.letters, tiles, answer->verdict.length);
    if (answer->verdict.status == PZ_UNSOLVABLE && !puzzle->goal) put_solvable_goal(out, puzzle);
    put(out, "}\n");
}

void put_sliding_puzzle(buffer *out, const pz_tile_puzzle *puzzle) {
    put(out, "{\"board\":");
    put_board(out, puzzle, puzzle->board);
    if (puzzle->goal) {
        put(out, ",\"goal\":");
        put_board(out, puzzle, puzzle->goal);
    }
    put(out, "}");
}
