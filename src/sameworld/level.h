// A level compiled for the rules and the searches: cells are numbers, and what a cell is and what
// lies next to it is one look-up. Building one costs time in proportion to the board, and no
// memory but the struct's own.
#ifndef SAMEWORLD_LEVEL_H
#define SAMEWORLD_LEVEL_H

#include "sameworld/sameworld.h"

// row * cols + col
typedef int16_t cell_id;
enum { NO_CELL = -1 };

// A direction's opposite is `direction ^ 1`.
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS };

typedef enum {
    CELL_HOLE,
    CELL_LOCKED,
    CELL_LINK,  // strokes may enter this kind and those below
    CELL_PLAIN, // strokes, beams and bombs flip this kind and those below
    CELL_START,
    CELL_BEAM,
    CELL_BOMB,
    CELL_SWAP,
} cell_kind;

// Strokes in drawing order. Stroke `i` is cells[begin[i]] up to, but without, cells[begin[i + 1]].
typedef struct {
    int count;
    int begin[PZ_MAX_STARTS + 1];
    cell_id cells[PZ_MAX_STARTS * PZ_MAX_CELLS];
} drawing;

typedef struct {
    int rows, cols, cell_count; // holes count as cells
    int8_t color[PZ_MAX_CELLS]; // before any stroke; PZ_HOLE on a hole
    uint8_t kind[PZ_MAX_CELLS]; // a cell_kind
    bool hollow[PZ_MAX_CELLS];
    cell_id partner[PZ_MAX_CELLS];          // the other cell of a swap or link, or NO_CELL
    cell_id next[PZ_MAX_CELLS][DIRECTIONS]; // the neighbour a stroke may enter, or NO_CELL
    bool has_effects;                       // there are beams, bombs, swaps or links

    cell_id starts[PZ_MAX_STARTS];
    int start_count;
    int strokes;    // how many may be drawn, from 1 to start_count
    bool game;      // exactly that many must be, of two cells or more
    int goal_color; // 0 for either

    drawing drawn; // every answer begins with these
    bool growing;  // there are some, and the last may grow
} compiled_level;

// The level must be valid.
void level_compile(compiled_level *level, const pz_level *source);
// The same without `drawn`, which need not be valid.
void level_compile_board(compiled_level *level, const pz_level *source);

// Makes `drawn` the first `cells` cells of these legal strokes, and lets the last of them grow.
void level_resume(compiled_level *level, const drawing *strokes, int cells);

// Which of `starts` a cell is, or -1.
int level_start_index(const compiled_level *level, int cell);

static inline bool level_walkable(const compiled_level *level, int cell) {
    return level->kind[cell] >= CELL_LINK;
}

static inline bool level_flippable(const compiled_level *level, int cell) {
    return level->kind[cell] >= CELL_PLAIN;
}

// The colour a cell must have for the board to be won in `color`.
static inline int level_wanted(const compiled_level *level, int cell, int color) {
    return level->hollow[cell] ? -color : color;
}

static inline pz_cell level_place(const compiled_level *level, int cell) {
    return (pz_cell){cell / level->cols, cell % level->cols};
}

// NO_CELL off the board.
static inline int level_cell(const compiled_level *level, pz_cell place) {
    bool inside =
        place.row >= 0 && place.row < level->rows && place.col >= 0 && place.col < level->cols;
    return inside ? place.row * level->cols + place.col : NO_CELL;
}

// ---- Drawings ----

static inline void drawing_clear(drawing *strokes) {
    strokes->count = strokes->begin[0] = 0;
}

// Begins a stroke with no cells yet.
static inline void drawing_open(drawing *strokes) {
    strokes->begin[strokes->count + 1] = strokes->begin[strokes->count];
    strokes->count++;
}

// Adds a cell to the last stroke.
static inline void drawing_add(drawing *strokes, int cell) {
    strokes->cells[strokes->begin[strokes->count]++] = (cell_id)cell;
}

// The number of cells over all strokes.
static inline int drawing_length(const drawing *strokes) {
    return strokes->begin[strokes->count];
}

static inline const cell_id *stroke_cells(const drawing *strokes, int stroke) {
    return &strokes->cells[strokes->begin[stroke]];
}

static inline int stroke_length(const drawing *strokes, int stroke) {
    return strokes->begin[stroke + 1] - strokes->begin[stroke];
}

// Keeps the first `cells` cells.
void drawing_truncate(drawing *strokes, int cells);
// How many cells two drawings share from the first on, in the same strokes.
int drawing_common_prefix(const drawing *a, const drawing *b);
// Copies only the cells in use, which assignment would not.
void drawing_copy(drawing *to, const drawing *from);
// False if the paths are too many or too long for any level, or leave the board.
bool drawing_read(drawing *strokes, const compiled_level *level, const pz_cells *paths,
                  int path_count);
// Writes strokes that win in `color` as callers take them, in one block of the lease. False if
// there is no room.
bool drawing_write(const drawing *strokes, const compiled_level *level, int color, pz_lease *lease,
                   pz_strokes *written);
// Gives that block back. Strokes that are all zero have none.
void strokes_release(pz_strokes *written, pz_lease *lease);

#endif
