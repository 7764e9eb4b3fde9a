#include "tests/sameworld/samples.h"

#include "tests/support/suite.h"

#include <string.h>

static bool one_in(rng *random, int chances) {
    return rng_below(random, chances) == 0;
}

static void begin_sample(sample *out, int rows, int cols) {
    out->level = (pz_level){.rows = rows, .cols = cols, .board = out->board};
    out->level.drawn = out->drawn;
    out->cell_count = 0;
}

// ---- Random levels ----

// The board's cells in a random order, each to be dealt once.
typedef struct {
    const pz_cell *next;
    int left;
} deck;

static deck shuffle_cells(sample *out, rng *random) {
    pz_cell *cells = &out->cells[out->cell_count];
    int count = out->level.rows * out->level.cols;
    for (int i = 0; i < count; i++) {
        int other = rng_below(random, i + 1);
        if (other != i) cells[i] = cells[other];
        cells[other] = (pz_cell){i / out->level.cols, i % out->level.cols};
    }
    out->cell_count += count;
    return (deck){cells, count};
}

static pz_cells deal(deck *cells, int count) {
    pz_cells hand = {cells->next, count < cells->left ? count : cells->left};
    cells->next += hand.count;
    cells->left -= hand.count;
    return hand;
}

static int some(rng *random, int most) {
    return one_in(random, 3) ? 1 + rng_below(random, most) : 0;
}

static pz_pairs deal_pairs(deck *cells, rng *random) {
    pz_cells hand = deal(cells, 2 * some(random, 2));
    return (pz_pairs){hand.cells, hand.count / 2};
}

static void add_special_cells(sample *out, int starts, rng *random) {
    pz_level *level = &out->level;
    deck cells = shuffle_cells(out, random);
    level->starts = deal(&cells, starts);
    pz_cells holes = deal(&cells, rng_below(random, 1 + cells.left / 4));
    for (int i = 0; i < holes.count; i++)
        out->board[holes.cells[i].row * level->cols + holes.cells[i].col] = PZ_HOLE;

    pz_cell *hollow = &out->cells[out->cell_count];
    bool any_hollow = one_in(random, 3);
    level->hollow.cells = hollow;
    for (int i = 0; any_hollow && i < level->rows * level->cols; i++)
        if (out->board[i] != PZ_HOLE && one_in(random, 4))
            hollow[level->hollow.count++] = (pz_cell){i / level->cols, i % level->cols};
    out->cell_count += level->hollow.count;

    level->locked = deal(&cells, some(random, 1));
    if (one_in(random, 4)) return;
    level->beams = deal(&cells, some(random, 3));
    level->swaps = deal_pairs(&cells, random);
    level->bombs = deal(&cells, some(random, 2));
    level->links = deal_pairs(&cells, random);
}

// Takes random steps, and keeps those that leave the level valid.
static void add_drawn(sample *out, rng *random) {
    static const pz_cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    pz_level *level = &out->level;
    pz_fault fault;
    for (int tries = 1 + rng_below(random, level->starts.count); tries > 0; tries--) {
        pz_cell *cells = &out->cells[out->cell_count];
        pz_cells *stroke = &out->drawn[level->drawn_count++];
        cells[0] = level->starts.cells[rng_below(random, level->starts.count)];
        *stroke = (pz_cells){cells, 1};
        if (!sameworld_validate(level, &fault)) {
            level->drawn_count--;
            continue;
        }
        for (int more = rng_below(random, 8); more > 0; more--) {
            pz_cell step = steps[rng_below(random, 4)], last = cells[stroke->count - 1];
            cells[stroke->count++] = (pz_cell){last.row + step.row, last.col + step.col};
            stroke->count -= !sameworld_validate(level, &fault);
        }
        out->cell_count += stroke->count;
    }
    level->drawn_finished = one_in(random, 3);
    level->drawn_finished &= sameworld_validate(level, &fault);
}

void sample_random(sample *out, int rows, int cols, int starts, rng *random) {
    begin_sample(out, rows, cols);
    pz_level *level = &out->level;
    int black_percent = 10 + rng_below(random, 80);
    for (int i = 0; i < rows * cols; i++)
        out->board[i] = rng_below(random, 100) < black_percent ? PZ_BLACK : PZ_WHITE;
    add_special_cells(out, starts, random);
    level->rules = one_in(random, 2) ? PZ_RULES_GAME : PZ_RULES_FREE;
    level->strokes = some(random, starts);
    if (one_in(random, 4)) level->color = one_in(random, 2) ? PZ_WHITE : PZ_BLACK;
    if (one_in(random, 3)) add_drawn(out, random);
    pz_fault fault;
    ck_assert_msg(sameworld_validate(level, &fault), "%s", fault.detail);
}

void sample_small(sample *out, rng *random) {
    static const struct {
        int starts, cells;
    } sizes[] = {{1, 16}, {2, 12}, {2, 12}, {2, 12}, {2, 14}, {3, 9}, {3, 10}, {4, 6}, {5, 5}};
    int size = rng_below(random, sizeof sizes / sizeof *sizes);
    int side = 1 + rng_below(random, 4), other = sizes[size].cells / side;
    if (side * other < sizes[size].starts) other++;
    bool turned = one_in(random, 2);
    sample_random(out, turned ? other : side, turned ? side : other, sizes[size].starts, random);
}

// ---- Written levels ----

void sample_picture(sample *out, const char *picture) {
    int cols = (int)strcspn(picture, "/"), count = 0;
    for (const char *at = picture; *at; at++)
        if (*at != '/') out->board[count++] = *at == 'W' ? PZ_WHITE : *at == 'B' ? PZ_BLACK : 0;
    begin_sample(out, cols ? count / cols : 0, cols);
}

pz_cells sample_cells(sample *out, const char *text) {
    pz_cells list = {&out->cells[out->cell_count], (int)(strlen(text) + 1) / 3};
    for (int i = 0; i < list.count; i++)
        out->cells[out->cell_count++] = (pz_cell){text[3 * i] - '0', text[3 * i + 1] - '0'};
    return list;
}

pz_pairs sample_pairs(sample *out, const char *text) {
    pz_cells list = sample_cells(out, text);
    return (pz_pairs){list.cells, list.count / 2};
}

void sample_draw(sample *out, const char *text) {
    out->drawn[out->level.drawn_count++] = sample_cells(out, text);
}
