// Putting a puzzle in canonical form.
#include "sliding/canonical.h"

static int image_of(int rows, int cols, int symmetry, int row, int col) {
    if (symmetry & FLIP_ROWS) row = rows - 1 - row;
    if (symmetry & FLIP_COLS) col = cols - 1 - col;
    return symmetry & TRANSPOSE ? col * rows + row : row * cols + col;
}

int symmetry_image(int rows, int cols, int symmetry, int cell) {
    return image_of(rows, cols, symmetry, cell / cols, cell % cols);
}

static int choose_symmetry(int rows, int cols, int home) {
    int flips = (2 * (home / cols) >= rows) * FLIP_ROWS | (2 * (home % cols) >= cols) * FLIP_COLS;
    home = symmetry_image(rows, cols, flips, home);
    return flips | (rows < cols || (rows == cols && home / cols > home % cols)) * TRANSPOSE;
}

static void name_moves(int symmetry, char *letter) {
    for (int move = 0; move < MOVE_COUNT; move++) {
        bool vertical = move == MOVE_UP || move == MOVE_DOWN;
        int image = symmetry & (vertical ? FLIP_ROWS : FLIP_COLS) ? move_reverse(move) : move;
        if (symmetry & TRANSPOSE) image += vertical ? MOVE_LEFT : -MOVE_LEFT;
        letter[image] = MOVE_LETTERS[move];
    }
}

static goal_class class_under(int rows, int cols, int symmetry, int home) {
    return (goal_class){.rows = symmetry & TRANSPOSE ? cols : rows,
                        .cols = symmetry & TRANSPOSE ? rows : cols,
                        .home = symmetry_image(rows, cols, symmetry, home)};
}

goal_class goal_class_of(int rows, int cols, int home) {
    return class_under(rows, cols, choose_symmetry(rows, cols, home), home);
}

void canonical_form(const pz_tile_puzzle *puzzle, canonical_board *canonical) {
    int rows = puzzle->rows, cols = puzzle->cols, cells = rows * cols;
    int home = goal_blank(puzzle), symmetry = choose_symmetry(rows, cols, home);
    uint16_t image[PZ_MAX_CELLS], name[PZ_MAX_CELLS];
    name_moves(symmetry, canonical->letter);

    for (int cell = 0, row = 0, col = 0; cell < cells; cell++) {
        name[goal_tile(puzzle, cell)] = image[cell] = image_of(rows, cols, symmetry, row, col);
        col = col + 1 < cols ? col + 1 : 0;
        row += col == 0;
    }
    for (int cell = 0; cell < cells; cell++)
        canonical->tiles[image[cell]] = name[puzzle->board[cell]];
    canonical->blank = symmetry_image(rows, cols, symmetry, cell_of_blank(puzzle->board));
    canonical->goal = class_under(rows, cols, symmetry, home);
}

static int mirror_of(int side, int cell) {
    return symmetry_image(side, side, TRANSPOSE, cell);
}

bool canonical_is_own_mirror(const canonical_board *board) {
    int side = board->goal.cols;
    if (board->goal.rows != side || mirror_of(side, board->goal.home) != board->goal.home)
        return false;
    for (int cell = 0; cell < side * side; cell++)
        if (board->tiles[mirror_of(side, cell)] != mirror_of(side, board->tiles[cell]))
            return false;
    return true;
}
