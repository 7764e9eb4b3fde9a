// Keeping a draft's board, moves and open area in step.
#include "sliding/approx/partial.h"

#include <string.h>

enum { FIRST_CAPACITY = 1024 };

void draft_begin(draft *work, const pz_tile_puzzle *puzzle, pz_lease *lease) {
    int rows = puzzle->rows, cols = puzzle->cols;
    uint16_t name[PZ_MAX_CELLS];
    name[0] = 0;
    for (int cell = 0; cell < rows * cols; cell++)
        name[goal_tile(puzzle, cell)] = spot_at(cell / cols, cell % cols);

    *work = (draft){.open = {.rows = rows, .cols = cols}, .home = name[0], .lease = lease};
    for (int cell = 0; cell < rows * cols; cell++) {
        int spot = spot_at(cell / cols, cell % cols), tile = name[puzzle->board[cell]];
        work->tile_at[spot] = tile;
        work->spot_of[tile] = spot;
    }
    work->blank = work->spot_of[work->home];
}

void draft_end(draft *work) {
    pz_lease_give(work->lease, work->moves);
    work->moves = NULL;
}

bool draft_can_move(const draft *work, int spot, int move) {
    int row = spot_row(spot) - work->open.top, col = spot_col(spot) - work->open.left;
    const bool inside[MOVE_COUNT] = {row > 0, row + 1 < work->open.rows, col > 0,
                                     col + 1 < work->open.cols};
    return inside[move];
}

static void grow(draft *work) {
    int capacity = work->capacity ? 2 * work->capacity : FIRST_CAPACITY;
    char *moves = pz_lease_take(work->lease, capacity);
    work->lost = !moves;
    if (!moves) return;
    if (work->length) memcpy(moves, work->moves, work->length);
    pz_lease_give(work->lease, work->moves);
    work->moves = moves;
    work->capacity = capacity;
}

static void record(draft *work, int move) {
    if (work->length && work->moves[work->length - 1] == MOVE_LETTERS[move_reverse(move)]) {
        work->length--;
        return;
    }
    if (work->length == work->capacity) grow(work);
    if (!work->lost) work->moves[work->length++] = MOVE_LETTERS[move];
}

void draft_move(draft *work, int move) {
    int from = work->blank + spot_step(move), tile = work->tile_at[from];
    work->tile_at[work->blank] = tile;
    work->spot_of[tile] = work->blank;
    work->tile_at[from] = work->home;
    work->spot_of[work->home] = work->blank = from;
    if (!work->lost) record(work, move);
}

static line far_line(area open, int home) {
    int corner = spot_at(open.top, open.left);
    if (open.rows >= open.cols) {
        if (2 * (spot_row(home) - open.top) >= open.rows)
            return (line){corner, open.cols, MOVE_RIGHT, MOVE_DOWN};
        return (line){corner + spot_at(open.rows - 1, 0), open.cols, MOVE_RIGHT, MOVE_UP};
    }
    if (2 * (spot_col(home) - open.left) >= open.cols)
        return (line){corner, open.rows, MOVE_DOWN, MOVE_RIGHT};
    return (line){corner + open.cols - 1, open.rows, MOVE_DOWN, MOVE_LEFT};
}

line draft_next_line(const draft *work) {
    line edge = far_line(work->open, work->home);
    int last = line_spot(edge, edge.length - 1);
    if (spot_distance(work->blank, edge.first) <= spot_distance(work->blank, last)) return edge;
    return (line){last, edge.length, move_reverse(edge.along), edge.inward};
}

void draft_close(draft *work, line edge) {
    work->open.top += edge.inward == MOVE_DOWN;
    work->open.left += edge.inward == MOVE_RIGHT;
    if (edge.inward == MOVE_UP || edge.inward == MOVE_DOWN)
        work->open.rows--;
    else
        work->open.cols--;
}

// Cuts the range of `*count` places from `*first` down to those within one of `places`, a bit set.
static void crop_range(uint32_t places, int *first, int *count) {
    int low = __builtin_ctz(places) - 1, end = 31 - __builtin_clz(places) + 2;
    if (low < *first) low = *first;
    if (end > *first + *count) end = *first + *count;
    *first = low;
    *count = end - low;
}

void draft_crop(draft *work) {
    area open = work->open;
    uint32_t rows = 0, cols = 0;
    for (int row = open.top; row < open.top + open.rows; row++) {
        for (int col = open.left; col < open.left + open.cols; col++) {
            int spot = spot_at(row, col);
            if (work->tile_at[spot] == spot && spot != work->home) continue;
            rows |= UINT32_C(1) << row;
            cols |= UINT32_C(1) << col;
        }
    }
    crop_range(rows, &work->open.top, &work->open.rows);
    crop_range(cols, &work->open.left, &work->open.cols);
}

int draft_distance(const draft *work) {
    area open = work->open;
    int sum = -spot_distance(work->blank, work->home);
    for (int row = open.top; row < open.top + open.rows; row++)
        for (int col = open.left; col < open.left + open.cols; col++)
            sum += spot_distance(spot_at(row, col), work->tile_at[spot_at(row, col)]);
    return sum;
}

bool draft_offer(const draft *work, best_answer *best) {
    return !work->lost && best_offer_moves(best, work->moves, work->length);
}
