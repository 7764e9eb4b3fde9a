// Putting a puzzle in standard form.
#include "sliding/canonical.h"

// The flips come first.
typedef struct {
    bool flip_rows, flip_cols, transpose;
} symmetry;

static symmetry choose_symmetry(int rows, int cols, int home) {
    int row = home / cols, col = home % cols;
    symmetry turn = {.flip_rows = 2 * row >= rows, .flip_cols = 2 * col >= cols};
    if (turn.flip_rows) row = rows - 1 - row;
    if (turn.flip_cols) col = cols - 1 - col;
    turn.transpose = rows < cols || (rows == cols && row > col);
    return turn;
}

static int turn_cell(int rows, int cols, symmetry turn, int cell) {
    int row = turn.flip_rows ? rows - 1 - cell / cols : cell / cols;
    int col = turn.flip_cols ? cols - 1 - cell % cols : cell % cols;
    return turn.transpose ? col * rows + row : row * cols + col;
}

static void name_moves(symmetry turn, char *letter) {
    for (int move = 0; move < MOVE_COUNT; move++) {
        bool vertical = move == MOVE_UP || move == MOVE_DOWN;
        int image = (vertical ? turn.flip_rows : turn.flip_cols) ? move_reverse(move) : move;
        if (turn.transpose) image += vertical ? MOVE_LEFT : -MOVE_LEFT;
        letter[image] = MOVE_LETTERS[move];
    }
}

void canonical_form(const pz_tile_puzzle *puzzle, canonical_board *canonical) {
    int rows = puzzle->rows, cols = puzzle->cols, cells = rows * cols;
    int home = goal_blank(puzzle);
    symmetry turn = choose_symmetry(rows, cols, home);
    uint16_t image[PZ_MAX_CELLS], name[PZ_MAX_CELLS];
    name_moves(turn, canonical->letter);

    for (int cell = 0; cell < cells; cell++)
        name[goal_tile(puzzle, cell)] = image[cell] = turn_cell(rows, cols, turn, cell);
    for (int cell = 0; cell < cells; cell++)
        canonical->tiles[image[cell]] = name[puzzle->board[cell]];
    canonical->blank = turn_cell(rows, cols, turn, cell_of_blank(puzzle->board));
    canonical->goal.rows = turn.transpose ? cols : rows;
    canonical->goal.cols = turn.transpose ? rows : cols;
    canonical->goal.home = turn_cell(rows, cols, turn, home);
}

static int mirror_of(int side, int cell) {
    return cell % side * side + cell / side;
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
