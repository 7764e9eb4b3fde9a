#include "tests/sliding/variants/reference.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int read_cells(const char *text, uint16_t *cells) {
    int count = 0;
    for (; *text; text++)
        if (*text != '/')
            cells[count++] = *text == '#'   ? PZ_WALL
                             : *text == '?' ? PZ_ANY
                                            : strtol((char[]){*text, 0}, NULL, 36);
    return count;
}

variant drawn_variant(const char *board, const char *goal, pz_metric metric) {
    variant any = {.cols = (int)strcspn(board, "/"), .metric = metric};
    any.rows = read_cells(board, any.board) / any.cols;
    read_cells(goal, any.goal);
    return any;
}

// Slides one tile into the blank in `cell`, and returns the tile's old cell; or -1.
static int pull_tile(const variant *any, uint16_t *board, int cell, const int step[2]) {
    int row = cell / any->cols + step[0], col = cell % any->cols + step[1];
    int from = row * any->cols + col;
    if (board[cell] || row < 0 || row >= any->rows || col < 0 || col >= any->cols ||
        board[from] == PZ_BLANK || board[from] == PZ_WALL)
        return -1;
    board[cell] = board[from];
    board[from] = PZ_BLANK;
    return from;
}

static void shuffle_cells(uint16_t *cells, int count, bool walls_too, rng *random) {
    for (int cell = 1; cell < count; cell++) {
        int other = rng_below(random, cell + 1), tile = cells[cell];
        if (!walls_too && (tile == PZ_WALL || cells[other] == PZ_WALL)) continue;
        cells[cell] = cells[other];
        cells[other] = tile;
    }
}

static variant solved_variant(variant_mix mix, rng *random) {
    variant any = {.rows = mix.rows, .cols = mix.cols, .metric = mix.metric};
    int cells = mix.rows * mix.cols;
    for (int cell = mix.blanks; cell < cells; cell++)
        any.board[cell] = cell < mix.blanks + mix.walls ? PZ_WALL
                          : mix.kinds                   ? 1 + rng_below(random, mix.kinds)
                                                        : cell;
    shuffle_cells(any.board, cells, true, random);
    memcpy(any.goal, any.board, sizeof any.goal);
    for (int left = mix.any_cells; left > 0; left--) {
        int cell = rng_below(random, cells);
        if (any.goal[cell] != PZ_WALL) any.goal[cell] = PZ_ANY;
    }
    return any;
}

variant shuffled_variant(variant_mix mix, rng *random) {
    variant any = solved_variant(mix, random);
    shuffle_cells(any.board, mix.rows * mix.cols, false, random);
    return any;
}

variant scrambled_variant(variant_mix mix, int moves, rng *random) {
    variant any = solved_variant(mix, random);
    int blanks[PZ_MAX_CELLS], count = 0;
    for (int cell = 0; cell < mix.rows * mix.cols; cell++)
        if (any.board[cell] == PZ_BLANK) blanks[count++] = cell;
    for (; moves > 0 && count > 0; moves--) {
        int *blank = &blanks[rng_below(random, count)];
        int from = pull_tile(&any, any.board, *blank, STEPS[rng_below(random, 4)]);
        if (from >= 0) *blank = from;
    }
    return any;
}

enum { MOST_CELLS = 20 };

static double arrangements(const variant *any) {
    int seen[MOST_CELLS] = {0}, cells = 0;
    double count = 1;
    for (int cell = 0; cell < any->rows * any->cols; cell++)
        if (any->board[cell] != PZ_WALL) count = count * ++cells / ++seen[any->board[cell]];
    return count;
}

variant small_variant(int most_boards, rng *random) {
    for (;;) {
        variant_mix mix = {.rows = 2 + rng_below(random, 4), .cols = 2 + rng_below(random, 4)};
        int cells = mix.rows * mix.cols;
        mix.walls = rng_below(random, 3) ? rng_below(random, cells / 2) : 0;
        mix.blanks = rng_below(random, 3) ? 1 : 1 + rng_below(random, cells - mix.walls);
        mix.kinds = rng_below(random, 2) ? 1 + rng_below(random, 6) : 0;
        mix.any_cells = rng_below(random, 2) ? rng_below(random, cells) : 0;
        mix.metric = rng_below(random, 3) ? PZ_METRIC_SINGLE : PZ_METRIC_MULTI;
        if (cells > MOST_CELLS) continue;
        variant any = rng_below(random, 2) ? shuffled_variant(mix, random)
                                           : scrambled_variant(mix, 1000, random);
        // Most mixes are tiny, so those are mostly passed over.
        double boards = arrangements(&any);
        if (boards <= most_boards && (boards > 500 || !rng_below(random, 6))) return any;
    }
}

// ---- Breadth-first search from the start ----

typedef struct {
    uint16_t cells[MOST_CELLS];
    int depth, ways;
} reached;

typedef struct {
    reached *boards;
    int count, slot_count, *slots; // a slot holds a board's number plus one
} visited;

static void reach(visited *all, const reached *board) {
    uint64_t hash = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++)
        hash = hash * 31 + board->cells[cell];
    int slot = (int)(mix64(hash) % all->slot_count);
    for (; all->slots[slot]; slot = (slot + 1) % all->slot_count) {
        reached *old = &all->boards[all->slots[slot] - 1];
        if (memcmp(old->cells, board->cells, sizeof old->cells) != 0) continue;
        if (old->depth == board->depth && old->ways < 1000000) old->ways += board->ways;
        return;
    }
    all->boards[all->count++] = *board;
    all->slots[slot] = all->count;
}

static void expand(const variant *any, visited *all, const reached *board) {
    for (int cell = 0; cell < any->rows * any->cols; cell++) {
        for (int way = 0; way < 4 && board->cells[cell] == PZ_BLANK; way++) {
            reached next = *board;
            next.depth++;
            for (int at = cell; (at = pull_tile(any, next.cells, at, STEPS[way])) >= 0;) {
                reach(all, &next);
                if (any->metric == PZ_METRIC_SINGLE) break;
            }
        }
    }
}

static bool wins(const variant *any, const uint16_t *cells) {
    for (int cell = 0; cell < any->rows * any->cols; cell++)
        if (any->goal[cell] != PZ_ANY && any->goal[cell] != cells[cell]) return false;
    return true;
}

reference search_plainly(const variant *any) {
    int most = (int)arrangements(any) + 1;
    visited all = {.boards = malloc(most * sizeof(reached)),
                   .slot_count = 2 * most,
                   .slots = calloc(2 * most, sizeof(int))};
    ck_assert(all.boards && all.slots);
    reached start = {.ways = 1};
    memcpy(start.cells, any->board, sizeof start.cells);
    reach(&all, &start);

    reference found = {.length = -1};
    for (const reached *board = all.boards; board < all.boards + all.count; board++) {
        if (found.answers && board->depth > found.length) break;
        if (wins(any, board->cells)) {
            found.length = board->depth;
            if (found.answers < 1000000) found.answers += board->ways;
        }
        if (!found.answers) expand(any, &all, board);
    }
    free(all.boards);
    free(all.slots);
    return found;
}
