// Splitting a level into cases that can be judged one cell at a time.
//
// Whether a cell ends in the right colour depends on things far from it: the colour to win in,
// which bombs go off, which lines each stroke's beams light. A case settles those in advance, and
// what is left is a constraint on each cell about which strokes cover it. Every answer obeys some
// complete case, and whatever obeys a complete case is an answer. A partial case requires only what
// all its completions do, so a bound on it holds for them.
//
// The strokes still to be drawn are numbered from 0 in drawing order, and a set of them is a byte.
#ifndef SAMEWORLD_EXACT_CASES_H
#define SAMEWORLD_EXACT_CASES_H

#include "sameworld/rules.h"

enum {
    MAX_FLAGS = 20, // lines and pairs together: a frontier has a bit for each
    MAX_BOMBS = 12,
    MAX_BEAMS = 32,
    MAX_SPLIT_SWAPS = 4,
    MAX_STROKES_FOR_SPLITS = 4, // every pair of sets of them is tried
    MAX_DECISIONS = 2 + MAX_BOMBS + MAX_FLAGS,
    MAX_OPTIONS = 1 << PZ_MAX_STARTS,
    NO_LINE = -1,
};

// A row or column that a beam can light.
typedef struct {
    bool is_row;
    cell_id cell;   // one on the line
    uint32_t beams; // those that can light it, as bits for `case_space.beams`
} beam_line;

// What is left to do after the finished strokes of `drawn`.
typedef struct {
    const compiled_level *level;
    position now;
    int finished;          // strokes
    int finished_length;   // their cells
    int strokes;           // left to draw, the growing one included
    const cell_id *prefix; // the growing stroke, which is number 0
    int prefix_length;     // 0 without one

    int bomb_count, beam_count, line_count, pair_count;
    cell_id bombs[MAX_BOMBS]; // those not yet spent
    cell_id beams[MAX_BEAMS];
    int swap_count;                 // without any, the order of strokes does not matter
    int split_swaps;                // those that cases are split on
    cell_id swaps[MAX_SPLIT_SWAPS]; // the first cell of each
    beam_line lines[MAX_FLAGS];
    int8_t row_line[PZ_MAX_SIDE], col_line[PZ_MAX_SIDE]; // an index into `lines`, or NO_LINE
} case_space;

// Decisions come in this order: the colour, the starts to use, each bomb, each line, some swaps.
typedef struct {
    uint8_t decided;
    uint8_t choice[MAX_DECISIONS];
} search_case;

// What a case asks of the strokes that cover one cell.
typedef struct {
    uint16_t counts; // bit n is set if n strokes may
    uint8_t must, banned;
    uint8_t counted, odd; // whether an odd number of the `counted` strokes do
    uint8_t origins;      // the strokes that may begin here; 0 unless it is a start in use
    bool origin_needed;
    // For the cells of swaps and links, which are judged in pairs:
    bool wrong;      // it has the wrong colour now
    uint8_t lit;     // the strokes whose beams light it
    uint8_t blasted; // the strokes whose bombs flip it
} cell_constraint;

typedef struct {
    uint32_t lines[PZ_MAX_STARTS]; // the lines each stroke lights
    uint8_t symmetric;             // the strokes that could change places with the one before
    int color;
    cell_constraint cells[]; // one for each cell of the board
} constraints;

// False if no stroke is left to draw, or there are more special cells than cases can hold.
bool case_space_begin(case_space *space, const compiled_level *level);

// How many decisions are still open; 0 for a complete case.
int case_open_decisions(const case_space *space, const search_case *decisions);
// Whether the case has decided enough to constrain cells.
bool case_has_constraints(const search_case *decisions);
// Lists the choices for the next decision, and returns how many there are.
int case_options(const case_space *space, const search_case *decisions,
                 uint8_t options[MAX_OPTIONS]);

// False if nothing can meet the constraints, and then they are unfinished.
bool case_constraints(const case_space *space, const search_case *decisions, constraints *required);

// Whether two paired cells, covered by these sets of strokes, both end in the right colour.
bool pair_is_right(const case_space *space, const constraints *required, int cell, unsigned cover,
                   unsigned partner_cover);

static inline int fewest_strokes(const cell_constraint *cell) {
    return __builtin_ctz(cell->counts);
}

static inline int most_strokes(const cell_constraint *cell) {
    return 31 - __builtin_clz(cell->counts);
}

#endif
