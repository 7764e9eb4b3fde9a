// From a run of tiles to a board: where its rows end, and whether a goal or a size came with it.
#include "wire/sliding/tiles.h"

// The kind of gap that ends this run's rows, or 0. One that follows every tile marks no rows.
static int row_gap(const tile_run *run) {
    if (run->form == WRITTEN_IN_ROWS) return GAP_BRACKET;
    int some = 0, all = ~0;
    for (int i = 0; i < run->count - 1; i++) {
        some |= run->gap[i];
        all &= run->gap[i];
    }
    int marks = some & ~all;
    return marks & -marks;
}

static bool measure_rows(reader *in, const tile_run *run, int gap, board_shape *found) {
    *found = (board_shape){0};
    for (int i = 0, length = 1; i < run->count; i++, length++) {
        if (i < run->count - 1 && !(run->gap[i] & gap)) continue;
        if (found->rows == 0) found->cols = length;
        if (length != found->cols)
            return problem_at(
                in->problem, PROBLEM_INVALID,
                run->form == WRITTEN_IN_ROWS ? place_item(run->at, found->rows) : run->at,
                "Row %d of the %s has %d tiles, but row 0 has %d. Make them all one length.",
                found->rows, place_name(run->at).text, length, found->cols);
        found->rows++;
        length = 0;
    }
    return true;
}

static bool shape_flat(reader *in, const tile_run *run, board_shape *shape, const char *source) {
    board_shape found = *shape;
    if (!found.rows && !found.cols)
        while (found.cols * found.cols < run->count)
            found.rows = ++found.cols;
    else if (!found.rows)
        found.rows = run->count / found.cols;
    else if (!found.cols)
        found.cols = run->count / found.rows;

    if (run->count && (int64_t)found.rows * found.cols == run->count) {
        *shape = found;
        return true;
    }
    if (shape->rows || shape->cols)
        return problem_at(in->problem, PROBLEM_INVALID, run->at,
                          "The %s has %d tiles, which does not fit the shape set by %s.",
                          place_name(run->at).text, run->count, source);
    return problem_at(in->problem, PROBLEM_INVALID, run->at,
                      "The %s has %d tiles, which make no square. Look for a missing tile or "
                      "blank; for a rectangle, write it in rows or give \"cols\".",
                      place_name(run->at).text, run->count);
}

bool tiles_shape(reader *in, const tile_run *run, board_shape *shape, const char *source) {
    int gap = row_gap(run);
    if (!gap) return shape_flat(in, run, shape, source);
    board_shape found;
    if (!measure_rows(in, run, gap, &found)) return false;
    board_shape asked = {shape->rows ? shape->rows : found.rows,
                         shape->cols ? shape->cols : found.cols};
    *shape = found;
    if (asked.rows == found.rows && asked.cols == found.cols) return true;
    return problem_at(in->problem, PROBLEM_INVALID, run->at,
                      "The %s is %dx%d, but the shape set by %s is %dx%d. Make them agree.",
                      place_name(run->at).text, found.rows, found.cols, source, asked.rows,
                      asked.cols);
}

const uint16_t *tiles_keep(reader *in, const tile_run *run) {
    uint16_t *tiles = reader_keep(in, run->count * sizeof *tiles);
    if (!tiles) return NULL;
    int last = -1;
    bool has_blank = false;
    for (int i = 0; i < run->count; i++) {
        tiles[i] = run->tile[i];
        has_blank |= tiles[i] == 0;
        if (tiles[i] == run->count) last = i;
    }
    if (!has_blank && last >= 0) tiles[last] = 0;
    return tiles;
}

// One board has nearly half of its tiles above half its size; two boards have none. One such tile
// is let through, so that a slip in two boards is reported as that.
static bool is_two_boards(const tile_run *run) {
    int half = run->count / 2, large = 0;
    for (int i = 0; i < run->count; i++)
        large += run->tile[i] > half;
    return run->count % 2 == 0 && half >= 4 && large <= 1;
}

static void drop_front(tile_run *run, int count) {
    run->tile += count;
    run->gap += count;
    run->count -= count;
}

bool tiles_split(reader *in, tile_run *board, tile_run *goal, board_shape *shape) {
    if (board->count < 2) return true;
    if (is_two_boards(board)) {
        // What looked like two rows may be two flat boards, so only the gaps can tell the shape.
        if (board->form == WRITTEN_IN_ROWS) board->form = WRITTEN_FLAT;
        *goal = *board;
        board->count /= 2;
        drop_front(goal, board->count);
        return true;
    }
    int side = board->tile[0];
    bool on_own_line = board->gap[0] & GAP_LINE && !(board->gap[1] & GAP_LINE);
    bool fits = board->count - 1 == (int64_t)side * side;
    if (board->form == WRITTEN_AS_TEXT && fits && (on_own_line || !row_gap(board))) {
        drop_front(board, 1);
        memset(board->gap, 0, board->count);
        *shape = (board_shape){side, side};
    } else if (on_own_line) {
        return problem_set(
            in->problem, PROBLEM_INVALID,
            "The first line gives the size %d, which needs %lld tiles, but %d follow.", side,
            (long long)side * side, board->count - 1);
    }
    return true;
}
