// A sliding board as the caller wrote it: a run of tiles, and what stood between them. Every
// spelling is read into this, and only then given a shape.
#ifndef WIRE_SLIDING_TILES_H
#define WIRE_SLIDING_TILES_H

#include "wire/json.h"

// A size, a board and a goal.
enum { MAX_WRITTEN_TILES = 2 * PZ_MAX_CELLS + 1 };

// What may end a row, most telling first. A gap can hold several.
enum { GAP_BRACKET = 1, GAP_LINE = 2, GAP_WORD = 4 };

// Decides how far a JSON pointer can reach into the board.
typedef enum { WRITTEN_AS_TEXT, WRITTEN_FLAT, WRITTEN_IN_ROWS } written_form;

typedef struct {
    place at;
    written_form form;
    int count;
    uint16_t *tile; // 0 for the blank
    uint8_t *gap;   // after each tile
} tile_run;

typedef struct {
    uint16_t tile[MAX_WRITTEN_TILES];
    uint8_t gap[MAX_WRITTEN_TILES];
} tile_store;

static inline tile_run tile_run_in(tile_store *store, place at) {
    return (tile_run){.at = at, .tile = store->tile, .gap = store->gap};
}

// ---- tiles_text.c ----

// The tile that a word such as "7", "07" or "x" names, or -1.
int tile_named(slice word);
bool tiles_add(reader *in, tile_run *run, int tile);
// Adds the tiles of `text` to the run.
bool tiles_from_text(reader *in, slice text, tile_run *run);

// ---- tiles_json.c ----

// Reads a string, a flat array or an array of rows.
bool tiles_from_json(reader *in, const cJSON *value, tile_run *run);

// ---- tiles_shape.c ----

typedef struct {
    int rows, cols; // 0 for not known
} board_shape;

// Finds the rows of a run. What `shape` already holds, which `source` names, must agree with them,
// and shapes a run that has none.
bool tiles_shape(reader *in, const tile_run *run, board_shape *shape, const char *source);
// Copies the tiles to the lease, reading n as the blank in a board of 1 to n.
const uint16_t *tiles_keep(reader *in, const tile_run *run);
// Splits a body that is only tiles into a board and perhaps a goal, and takes a leading size off.
bool tiles_split(reader *in, tile_run *board, tile_run *goal, board_shape *shape);

#endif
