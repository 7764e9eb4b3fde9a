// A short local search, over the board as a word of bits for each row.
#include "sameworld/approx/decode.h"

#include <string.h>

enum { LINES = 2 * PZ_MAX_SIDE, RUNS = 4, SWEEPS = 8 };

typedef struct {
    uint32_t wrong[PZ_MAX_SIDE];
    uint32_t exploded[PZ_MAX_SIDE];
    uint64_t lit;
    int cost;
} decoder_state;

typedef struct {
    const compiled_level *level;
    uint32_t flippable[PZ_MAX_SIDE];
    int effect_count;
    int effects[LINES + PZ_MAX_CELLS]; // a line, or LINES + the cell of a bomb
    decoder_state now;
} decoder;

static void flip(decoder *self, int row, uint32_t cells) {
    if (row < 0 || row >= self->level->rows) return;
    uint32_t *wrong = &self->now.wrong[row];
    cells &= self->flippable[row];
    self->now.cost += __builtin_popcount(cells) - 2 * __builtin_popcount(cells & *wrong);
    *wrong ^= cells;
}

// Returns the change in cost. An effect costs the visit that sets it off.
static int toggle(decoder *self, int effect) {
    decoder_state *now = &self->now;
    int before = now->cost;
    if (effect < LINES) {
        now->lit ^= UINT64_C(1) << effect;
        now->cost += now->lit >> effect & 1 ? 1 : -1;
        if (effect < PZ_MAX_SIDE) flip(self, effect, UINT32_MAX);
        for (int row = 0; effect >= PZ_MAX_SIDE && row < self->level->rows; row++)
            flip(self, row, UINT32_C(1) << (effect - PZ_MAX_SIDE));
    } else {
        pz_cell place = level_place(self->level, effect - LINES);
        uint32_t bomb = UINT32_C(1) << place.col;
        now->exploded[place.row] ^= bomb;
        now->cost += now->exploded[place.row] & bomb ? 1 : -1;
        flip(self, place.row - 1, bomb);
        flip(self, place.row, bomb << 1 | bomb | bomb >> 1);
        flip(self, place.row + 1, bomb);
    }
    return now->cost - before;
}

static void begin(decoder *self, const compiled_level *level, const position *now, int color) {
    memset(self->flippable, 0, sizeof self->flippable);
    self->level = level;
    self->effect_count = 0;
    self->now = (decoder_state){0};
    uint64_t lines = 0;
    for (int cell = 0; cell < level->cell_count; cell++) {
        pz_cell place = level_place(level, cell);
        bool wrong = now->color[cell] == -level_wanted(level, cell, color);
        self->flippable[place.row] |= (uint32_t)level_flippable(level, cell) << place.col;
        self->now.wrong[place.row] |= (uint32_t)wrong << place.col;
        self->now.cost += wrong;
        if (level->kind[cell] == CELL_BEAM)
            lines |= UINT64_C(1) << place.row | UINT64_C(1) << (PZ_MAX_SIDE + place.col);
        if (level->kind[cell] == CELL_BOMB && !now->covered[cell])
            self->effects[self->effect_count++] = LINES + cell;
    }
    for (; lines; lines &= lines - 1)
        self->effects[self->effect_count++] = __builtin_ctzll(lines);
}

// Threshold accepting: takes a change that costs less than a random amount, which falls to nothing.
static void descend(decoder *self, rng *random) {
    for (int sweep = SWEEPS - 1; sweep >= -1; sweep--)
        for (int i = 0; i < self->effect_count; i++)
            if (toggle(self, self->effects[i]) >= (sweep > 0 ? rng_below(random, sweep + 1) : 0))
                toggle(self, self->effects[i]);
}

int64_t decode_effects(const compiled_level *level, const position *now, int color, rng *random,
                       decoding *guess) {
    decoder self;
    begin(&self, level, now, color);
    decoder_state first = self.now, cheapest = first;
    for (int run = 0; run < RUNS; run++) {
        self.now = first;
        descend(&self, random);
        if (self.now.cost < cheapest.cost) cheapest = self.now;
    }
    self.now = cheapest;
    *guess = (decoding){.cost = cheapest.cost, .lit = cheapest.lit};
    for (int row = 0; row < level->rows; row++)
        guess->covered[row] = cheapest.wrong[row] ^ cheapest.exploded[row];
    for (int i = 0; i < self.effect_count; i++) {
        int effect = self.effects[i];
        if (effect >= LINES) continue;
        guess->margins[effect] = toggle(&self, effect);
        toggle(&self, effect);
    }
    return level->cell_count / 4 + RUNS * SWEEPS * self.effect_count * 3;
}
