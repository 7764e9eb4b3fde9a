// Which puzzles make sense, which can be solved, and which moves win. Nothing here searches.
#include "sliding/rules.h"

#include "core/fault.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int move_of_letter(char letter) {
    for (int move = 0; move < MOVE_COUNT; move++)
        if (letter == MOVE_LETTERS[move]) return move;
    return -1;
}

int cell_after_move(int rows, int cols, int cell, int move) {
    switch (move) {
    case MOVE_UP:
        return cell >= cols ? cell - cols : -1;
    case MOVE_DOWN:
        return cell + cols < rows * cols ? cell + cols : -1;
    case MOVE_LEFT:
        return cell % cols > 0 ? cell - 1 : -1;
    default:
        return cell % cols < cols - 1 ? cell + 1 : -1;
    }
}

int cell_of_blank(const uint16_t *board) {
    int cell = 0;
    while (board[cell])
        cell++;
    return cell;
}

// ---- Replaying ----

// A move list is as good as random to a branch predictor, so a letter's effect is looked up.
static const struct {
    int8_t down, right;
} STEP_OF_LETTER[UINT8_MAX + 1] = {
    ['U'] = {-1, 0}, ['D'] = {1, 0}, ['L'] = {0, -1}, ['R'] = {0, 1}};

// Plays moves on a copy of the puzzle's board, up to the first illegal one. Returns how many.
static size_t play(const pz_tile_puzzle *puzzle, const char *moves, size_t length, uint16_t *board,
                   uint16_t *tiles) {
    int rows = puzzle->rows, cols = puzzle->cols;
    memcpy(board, puzzle->board, rows * cols * sizeof *board);
    int blank = cell_of_blank(board), row = blank / cols, col = blank % cols;
    for (size_t played = 0; played < length; played++) {
        row += STEP_OF_LETTER[(uint8_t)moves[played]].down;
        col += STEP_OF_LETTER[(uint8_t)moves[played]].right;
        int cell = row * cols + col;
        if (row < 0 || row >= rows || col < 0 || col >= cols || cell == blank) return played;
        if (tiles) tiles[played] = board[cell];
        board[blank] = board[cell];
        board[cell] = 0;
        blank = cell;
    }
    return length;
}

// The first cell that differs from the goal, or -1.
static int first_wrong_cell(const pz_tile_puzzle *puzzle, const uint16_t *board) {
    for (int cell = 0; cell < puzzle->rows * puzzle->cols; cell++)
        if (board[cell] != goal_tile(puzzle, cell)) return cell;
    return -1;
}

bool sliding_replay(const pz_tile_puzzle *puzzle, const char *moves, size_t length,
                    uint16_t *tiles) {
    uint16_t board[PZ_MAX_CELLS];
    return play(puzzle, moves, length, board, tiles) == length &&
           first_wrong_cell(puzzle, board) < 0;
}

// ---- Parity ----

// A move swaps two cells and takes the blank one step. So the swaps that turn the board into the
// goal, and the blank's steps from home, must be both even or both odd. On a rectangle of at least
// 2x2 that is also enough (Johnson and Story, 1879).
bool sliding_solvable(const pz_tile_puzzle *puzzle) {
    int cols = puzzle->cols, cells = puzzle->rows * cols;
    uint16_t home[PZ_MAX_CELLS], bound_for[PZ_MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        home[goal_tile(puzzle, cell)] = cell;
    for (int cell = 0; cell < cells; cell++)
        bound_for[cell] = home[puzzle->board[cell]];

    int blank = cell_of_blank(puzzle->board), blank_home = goal_blank(puzzle), swaps = 0;
    for (int cell = 0; cell < cells; cell++) {
        for (int other; (other = bound_for[cell]) != cell; swaps++) {
            bound_for[cell] = bound_for[other];
            bound_for[other] = other;
        }
    }
    int steps = abs(blank / cols - blank_home / cols) + abs(blank % cols - blank_home % cols);
    return swaps % 2 == steps % 2;
}

// ---- Validating ----

bool validate_shape(int rows, int cols, const char *field, pz_fault *fault) {
    if (rows < 2 || cols < 2)
        return fault_set(fault, field, -1, -1,
                         "A board needs at least 2 rows and 2 columns, but this one is %dx%d.",
                         rows, cols);
    if (rows <= PZ_MAX_SIDE && cols <= PZ_MAX_SIDE) return true;
    fault_set(fault, field, -1, -1,
              "A board may have at most %d rows and %d columns, but this one is %dx%d.",
              PZ_MAX_SIDE, PZ_MAX_SIDE, rows, cols);
    return fault_over_limit(fault);
}

// The lowest tile that a faulty board lacks.
static int missing_tile(const uint16_t *tiles, int cells) {
    bool seen[PZ_MAX_CELLS] = {false};
    for (int cell = 0; cell < cells; cell++)
        if (tiles[cell] < cells) seen[tiles[cell]] = true;
    int tile = 0;
    while (seen[tile])
        tile++;
    return tile;
}

typedef struct {
    char text[24];
} tile_name;

static tile_name name_tile(int tile) {
    tile_name name = {"the blank (0)"};
    if (tile) snprintf(name.text, sizeof name.text, "tile %d", tile);
    return name;
}

static bool blame_tile(int rows, int cols, const uint16_t *tiles, int cell, const char *field,
                       pz_fault *fault) {
    int cells = rows * cols;
    pz_cell place = {cell / cols, cell % cols};
    fault_set(fault, field, place.row, place.col,
              "In the %s, %s %s at row %d, column %d, and %s is missing. A %dx%d board has each "
              "tile from 1 to %d once, and one blank.",
              field, name_tile(tiles[cell]).text,
              tiles[cell] < cells ? "is repeated" : "is too large", place.row, place.col,
              name_tile(missing_tile(tiles, cells)).text, rows, cols, cells - 1);
    return fault_add_cell(fault, place);
}

bool validate_tiles(int rows, int cols, const uint16_t *tiles, const char *field, pz_fault *fault) {
    int cells = rows * cols;
    bool seen[PZ_MAX_CELLS];
    memset(seen, 0, cells);
    for (int cell = 0; cell < cells; cell++) {
        if (tiles[cell] >= cells || seen[tiles[cell]])
            return blame_tile(rows, cols, tiles, cell, field, fault);
        seen[tiles[cell]] = true;
    }
    return true;
}

static bool validate_known(const pz_tile_puzzle *puzzle, pz_fault *fault) {
    uint16_t board[PZ_MAX_CELLS];
    int cols = puzzle->cols, length = puzzle->known.length;
    int played = (int)play(puzzle, puzzle->known.letters, length, board, NULL);
    if (played < length && move_of_letter(puzzle->known.letters[played]) < 0)
        return fault_set(fault, "known", played, -1,
                         "Known move %d (counting from 0) is not one of U, D, L and R.", played);
    if (played < length) {
        int blank = cell_of_blank(board);
        fault_set(fault, "known", played, -1,
                  "Known move %d (counting from 0), %c, takes the blank off the board from row %d, "
                  "column %d. A move is the way the blank goes, not the tile.",
                  played, puzzle->known.letters[played], blank / cols, blank % cols);
        return fault_add_cell(fault, (pz_cell){blank / cols, blank % cols});
    }
    int wrong = first_wrong_cell(puzzle, board);
    if (wrong < 0) return true;
    fault_set(fault, "known", -1, -1,
              "The known moves do not win: they leave %s at row %d, column %d, where the goal has "
              "%s. Send moves that win from this board, or none.",
              name_tile(board[wrong]).text, wrong / cols, wrong % cols,
              name_tile(goal_tile(puzzle, wrong)).text);
    return fault_add_cell(fault, (pz_cell){wrong / cols, wrong % cols});
}

bool sliding_validate(const pz_tile_puzzle *puzzle, pz_fault *fault) {
    int rows = puzzle->rows, cols = puzzle->cols;
    if (!validate_shape(rows, cols, "board", fault)) return false;
    if (!puzzle->board) return fault_set(fault, "board", -1, -1, "The board is missing.");
    return validate_tiles(rows, cols, puzzle->board, "board", fault) &&
           (!puzzle->goal || validate_tiles(rows, cols, puzzle->goal, "goal", fault)) &&
           (!puzzle->known.letters || validate_known(puzzle, fault));
}
