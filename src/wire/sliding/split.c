#include "wire/sliding/split.h"

#include <assert.h>

// ---- Shapes ----

static widths width_given(int count, int rows, int cols) {
    if (!rows && !cols) return ~(widths)0;
    if (!cols) cols = count / rows;
    if (!rows) rows = count / cols;
    return (int64_t)rows * cols == count ? width_bit(cols) : 0;
}

static widths square_width(int count) {
    int side = 2;
    while (side * side < count)
        side++;
    return side * side == count ? width_bit(side) : 0;
}

// A flat board is square, unless something says otherwise.
widths widths_of_split(const written_puzzle *written, const tile_split *split) {
    int count = split->board.count;
    widths sized = width_given(count, split->rows, split->cols);
    if (split->may_be_turned) sized |= width_given(count, split->cols, split->rows);
    sized &= width_given(count, written->rows, written->cols);
    if (!sized || (split->goal.count && split->goal.count != count)) return 0;

    run_widths board = widths_of(&split->board);
    run_widths goal = split->goal.count ? widths_of(&split->goal) : board;
    widths possible = sized & board.possible & goal.possible;
    if (sized != ~(widths)0) return possible;
    return possible & (board.shown | goal.shown | square_width(count));
}

// ---- Numbering ----

static bool holds(const uint16_t *tiles, int count, int tile) {
    for (int i = 0; i < count; i++)
        if (tiles[i] == tile) return true;
    return false;
}

// Tiles run from 0, or from -1 or 1 where one of those is the least there is.
int count_strays(const tile_run *run) {
    const uint16_t *tiles = run->tile;
    int count = run->count, strays = 0;
    int shift = !holds(tiles, count, PZ_BLANK) ? -1 : holds(tiles, count, MINUS_ONE);
    bool seen[MAX_WRITTEN_TILES + 1];
    assert(count >= 0 && count <= MAX_WRITTEN_TILES + 1);
    memset(seen, 0, count);
    for (int i = 0; i < count; i++) {
        int tile = (tiles[i] == MINUS_ONE ? -1 : tiles[i]) + shift;
        bool is_stray = tile < 0 || tile >= count || seen[tile];
        if (!is_stray) seen[tile] = true;
        strays += is_stray;
    }
    return strays;
}

// False for a word that is no tile, or a -1 that is no blank.
static bool number_tiles(const tile_run *run, bool from_zero, uint16_t *tiles) {
    for (int i = 0; i < run->count; i++) {
        uint16_t tile = run->tile[i];
        if (tile == NO_TILE || (tile == MINUS_ONE && !from_zero)) return false;
        tiles[i] = tile == MINUS_ONE ? PZ_BLANK : tile + (from_zero && tile <= LARGEST_NUMERAL);
    }
    return true;
}

static bool borrow_blank(uint16_t *tiles, int count) {
    if (holds(tiles, count, PZ_BLANK)) return false;
    for (int i = count - 1; i >= 0; i--) {
        if (tiles[i] != count) continue;
        tiles[i] = PZ_BLANK;
        return true;
    }
    return false;
}

static bool number_goal(const tile_run *goal, tile_reading *reading) {
    int count = goal->count;
    bool shows_numbering = holds(goal->tile, count, MINUS_ONE) || holds(goal->tile, count, PZ_ANY);
    if (reading->from_zero && !shows_numbering) return false;
    if (!number_tiles(goal, reading->from_zero, reading->goal)) return false;
    if (!holds(reading->board, count, count))
        reading->borrows_blank |= borrow_blank(reading->goal, count);
    reading->is_full_set &= count_strays(goal) == 0;
    return true;
}

bool make_reading(const written_puzzle *written, const tile_split *split, int cols,
                  tile_reading *reading) {
    const tile_run *board = &split->board;
    int count = board->count;
    bool has_goal = split->goal.count || written->has_named_goal;
    reading->puzzle = (pz_tile_puzzle){.rows = count / cols,
                                       .cols = cols,
                                       .board = reading->board,
                                       .goal = has_goal ? reading->goal : NULL};
    reading->from_zero = holds(board->tile, count, MINUS_ONE) && holds(board->tile, count, 0);
    if (!number_tiles(board, reading->from_zero, reading->board)) return false;
    reading->is_full_set = count_strays(board) == 0;
    // Among tiles alike, the highest is a tile like any other.
    bool may_be_variant = (written->goal || written->is_recipe) && !reading->is_full_set;
    reading->borrows_blank = !may_be_variant && borrow_blank(reading->board, count);

    if (written->has_named_goal)
        sliding_lay_out_goal(written->named_goal, count / cols, cols, reading->board,
                             reading->goal);
    return !split->goal.count || number_goal(&split->goal, reading);
}

bool is_valid_reading(const written_puzzle *written, const tile_reading *reading, pz_fault *fault) {
    const pz_tile_puzzle *puzzle = &reading->puzzle;
    if (!written->is_recipe) return sliding_validate(puzzle, fault);
    return sliding_validate_recipe(
        &(pz_tile_recipe){.rows = puzzle->rows, .cols = puzzle->cols, .goal = puzzle->board},
        fault);
}
