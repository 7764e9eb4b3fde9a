// A short local search, over the board as a word of bits for each row. It matters which stroke
// lights a line: where a row meets a column, one stroke flips the cell once, and two flip it back.
#include "sameworld/approx/decode.h"

#include "core/minmax.h"

#include <limits.h>

// More of either guess better, and more often the same.
enum { RUNS = 4, SWEEPS = 8 };

typedef struct {
    uint32_t wrong[PZ_MAX_SIDE];
    uint32_t exploded[PZ_MAX_SIDE];
    uint64_t lit[PZ_MAX_STARTS]; // by each stroke
    int cost;
} choices;

typedef struct {
    const compiled_level *level;
    int strokes;
    rng *random;
    int64_t toggles;
    uint32_t flippable[PZ_MAX_SIDE];
    uint64_t lines; // that a beam can light
    int bomb_count;
    cell_id bombs[PZ_MAX_CELLS];
    choices now;
} decoder;

static void flip(decoder *self, int row, uint32_t cells) {
    if (row < 0 || row >= self->level->rows) return;
    uint32_t *wrong = &self->now.wrong[row];
    cells &= self->flippable[row];
    self->now.cost += __builtin_popcount(cells) - 2 * __builtin_popcount(cells & *wrong);
    *wrong ^= cells;
}

static bool lights(const decoder *self, int stroke, int line) {
    return self->now.lit[stroke] >> line & 1;
}

// An effect costs the visit that sets it off.
static void toggle_line(decoder *self, int stroke, int line) {
    choices *now = &self->now;
    uint64_t lit = now->lit[stroke] ^= UINT64_C(1) << line;
    now->cost += lights(self, stroke, line) ? 1 : -1;
    self->toggles++;
    if (line < FIRST_COLUMN) flip(self, line, ~(uint32_t)(lit >> FIRST_COLUMN));
    for (int row = 0, col = line - FIRST_COLUMN; col >= 0 && row < self->level->rows; row++) {
        uint32_t flipped = self->flippable[row] >> col & ~lit >> row & 1;
        now->cost += (int)flipped - 2 * (int)(flipped & now->wrong[row] >> col);
        now->wrong[row] ^= flipped << col;
    }
}

static void toggle_bomb(decoder *self, int cell) {
    pz_cell place = level_place(self->level, cell);
    uint32_t bomb = UINT32_C(1) << place.col;
    self->now.cost += (self->now.exploded[place.row] ^= bomb) & bomb ? 1 : -1;
    self->toggles++;
    flip(self, place.row - 1, bomb);
    flip(self, place.row, bomb << 1 | bomb | bomb >> 1);
    flip(self, place.row + 1, bomb);
}

static void survey(decoder *self, const position *now, int color) {
    const compiled_level *level = self->level;
    for (int cell = 0; cell < level->cell_count; cell++) {
        pz_cell place = level_place(level, cell);
        bool wrong = now->color[cell] == -level_wanted(level, cell, color);
        self->flippable[place.row] |= (uint32_t)level_flippable(level, cell) << place.col;
        self->now.wrong[place.row] |= (uint32_t)wrong << place.col;
        self->now.cost += wrong;
        if (level->kind[cell] == CELL_BEAM && self->strokes)
            self->lines |= lines_through(level, cell);
        if (level->kind[cell] == CELL_BOMB && !now->covered[cell])
            self->bombs[self->bomb_count++] = cell;
    }
}

// ---- Threshold accepting: a change stays if it costs less than a random amount ----

static bool accepts(decoder *self, int cost_before, int threshold) {
    return self->now.cost - cost_before < (threshold ? rng_below(self->random, threshold + 1) : 0);
}

// Lights the line or puts it out, for one stroke or for two, which may hand it from one to the
// other.
static void try_line(decoder *self, int line, int stroke, int threshold) {
    int before = self->now.cost, other = rng_below(self->random, self->strokes);
    toggle_line(self, stroke, line);
    if (accepts(self, before, threshold)) return;
    if (other != stroke) {
        toggle_line(self, other, line);
        if (accepts(self, before, threshold)) return;
        toggle_line(self, other, line);
    }
    toggle_line(self, stroke, line);
}

static void sweep(decoder *self, int threshold) {
    for (uint64_t lines = self->lines; lines; lines &= lines - 1)
        for (int i = 0, first = rng_below(self->random, self->strokes); i < self->strokes; i++)
            try_line(self, __builtin_ctzll(lines), (first + i) % self->strokes, threshold);
    for (int i = 0; i < self->bomb_count; i++) {
        int before = self->now.cost;
        toggle_bomb(self, self->bombs[i]);
        if (!accepts(self, before, threshold)) toggle_bomb(self, self->bombs[i]);
    }
}

// ---- The result ----

// What it would cost to put out a lit line, or to light a dark one.
static int margin(decoder *self, int line, bool lit) {
    choices before = self->now;
    int least = INT_MAX;
    for (int stroke = 0; stroke < self->strokes; stroke++) {
        if (lights(self, stroke, line) == lit) toggle_line(self, stroke, line);
        if (lit && stroke < self->strokes - 1) continue;
        least = min_int(least, self->now.cost - before.cost);
        self->now = before;
    }
    return least;
}

int64_t decode_effects(const compiled_level *level, const position *now, int strokes, int color,
                       rng *random, decoding *guess) {
    decoder self = {.level = level, .strokes = strokes, .random = random};
    survey(&self, now, color);
    choices first = self.now, cheapest = first;
    for (int run = 0; run < RUNS; run++) {
        self.now = first;
        for (int threshold = SWEEPS - 1; threshold >= 0; threshold--)
            sweep(&self, threshold);
        if (self.now.cost < cheapest.cost) cheapest = self.now;
    }
    self.now = cheapest;
    *guess = (decoding){.cost = cheapest.cost};
    for (int row = 0; row < level->rows; row++)
        guess->covered[row] = cheapest.wrong[row] ^ cheapest.exploded[row];
    for (int stroke = 0; stroke < strokes; stroke++)
        guess->lit |= cheapest.lit[stroke];
    for (int line = 0; line < LINES; line++)
        if (self.lines >> line & 1)
            guess->margins[line] = margin(&self, line, guess->lit >> line & 1);
    return level->cell_count / 4 + self.toggles / 2;
}
