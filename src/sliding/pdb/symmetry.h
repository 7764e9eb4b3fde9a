// A view is one way to read a pair of pattern databases for a board: mirrored or turned, with the
// tiles renamed to suit. Each view gives its own lower bound, and a search prunes by all of them.
//
// The pair may have been built for another blank cell. The goal is then taken to be the one that is
// reached by walking the blank there. A move changes a view's estimate by exactly one, so however
// the tiles are named, a board is at least `estimate(board) - estimate(goal)` moves from the goal.
#ifndef SLIDING_PDB_SYMMETRY_H
#define SLIDING_PDB_SYMMETRY_H

#include "sliding/pdb/partition.h"

enum {
    MOST_VIEWS = 2,
    // A board is a word of 16 labels. Pattern p's tiles are labelled 8 * p + slot. The blank, any
    // cells past the end of the board, and loose tiles have labels that the patterns leave unused.
    LABEL_BITS = 4,
    LABELS = 1 << LABEL_BITS,
    BLANK_LABEL = FIRST_PATTERN_TILES,
    LOOSE = PAIR_PATTERNS, // in place of a pattern's number
};

#define EACH_LABEL UINT64_C(0x1111111111111111)

// What picks one pattern's tiles out of a board.
typedef struct {
    const pattern *table;
    uint64_t top_bits; // the top bit of its labels, in every cell
    uint64_t slack;    // how many slots it leaves unused, in every cell
} pattern_sieve;

typedef struct {
    pattern_sieve sieves[PAIR_PATTERNS];
    uint8_t cell[PATTERN_CELLS];                // for each cell of the frame
    uint8_t pattern_of[LABELS];                 // or LOOSE
    uint8_t loose_steps[LABELS][PATTERN_CELLS]; // from each cell to a loose tile's home
    uint64_t start, goal;
    int distance[PAIR_PATTERNS]; // at the start
    int lower_bound;             // at the start
} view;

// Sets up the most promising views of a board of the pair's shape, and returns how many.
// None means that the pair's entries are not those of a database.
int views_choose(const pattern_pair *pair, const canonical_board *board, view views[MOST_VIEWS]);

static inline unsigned label_at(uint64_t board, int cell) {
    return board >> LABEL_BITS * cell & (LABELS - 1);
}

// The lowest bit of each label that belongs to the pattern. Adding the slack to a slot carries into
// the top bit if the slot is an unused one.
static inline uint64_t mark_pattern(uint64_t board, const pattern_sieve *sieve) {
    uint64_t of_other = board ^ sieve->top_bits;
    uint64_t unused = (board & EACH_LABEL * SLOT_MASK) + sieve->slack;
    return ~(of_other | unused) >> SLOT_BITS & EACH_LABEL;
}

static inline placing place_marked(uint64_t board, uint64_t marks) {
    placing tiles = {0};
    for (int shift = 0; marks; marks &= marks - 1, shift += SLOT_BITS) {
        int cell = __builtin_ctzll(marks) / LABEL_BITS;
        tiles.occupied |= 1U << cell;
        tiles.order |= (label_at(board, cell) & SLOT_MASK) << shift;
    }
    return tiles;
}

#endif
