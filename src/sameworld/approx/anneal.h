// Simulated annealing on a sketch: random edits, each kept if it costs no more than chance allows.
//
// A sketch costs its visits and its jumps. A jump that stays puts blame on its two nodes, which
// makes jumps there dearer, until some detour is worth it or the jump moves on to where it can be
// closed. All costs are integers, so a seed gives the same search on every machine.
#ifndef SAMEWORLD_APPROX_ANNEAL_H
#define SAMEWORLD_APPROX_ANNEAL_H

#include "core/random.h"
#include "sameworld/approx/paths.h"

typedef struct {
    int visit;
    int jump, gap; // of a jump, and of each cell it skips
    int blame;     // added at each sweep
    int heat;      // an edit that costs this much is kept half of the time
} tariff;

typedef struct {
    sketch draft;
    edit change; // the one being tried
    rng random;
    tariff prices;
    int blame[PZ_MAX_STARTS][NODE_COUNT];

    int color;                    // to end in
    uint8_t order[PZ_MAX_STARTS]; // in which the lines are drawn
    int center;                   // the cell to search around, or NO_CELL for everywhere

    // Beams, bombs, swaps and links can leave cells wrong, which are priced like jumps.
    int wrong_count;
    cell_id wrong[PZ_MAX_CELLS];
    int wrong_blame[PZ_MAX_CELLS];
    edit undo; // of a change in several edits
    int special_count;
    cell_id specials[PZ_MAX_CELLS];
    bool sensitive[PZ_MAX_CELLS]; // which line visits the cell can change some effect
} annealer;

// ---- anneal.c ----

// Tries one random edit.
void anneal_step(annealer *search);
// Blames the flaws that the sketch has now.
void anneal_blame(annealer *search);
void anneal_forgive(annealer *search);
// Makes `search->change`, whose visits and jumps leave `slack` to spare, unless it breaks a rule
// or leaves too many cells wrong. It must keep each cell's visits odd or even.
bool anneal_commit(annealer *search, int slack);

// ---- rewire.c, toggle.c: the edits, tried at a given joint ----

// Cuts some joints and joins the pieces another way.
void try_rewiring(annealer *search, joint focus);
// Adds or drops a visit to one cell in each of two lines.
void try_toggling(annealer *search, joint focus);
// Adds or drops a visit to a cell in one line, which changes the cell's colour.
void try_flipping(annealer *search, int line, int cell);
// Plans that flip in whichever of `lines` (a bit for each) it costs least. False if none can.
bool plan_flip(annealer *search, unsigned lines, int cell);

// ---- effects.c ----

void effects_begin(annealer *search);
// Lists the wrong cells, by the rules.
void effects_review(annealer *search);
// Makes `search->change` if it adds no more than `slack` to the cost of wrong cells.
bool effects_commit(annealer *search, int slack, bool keeps_parity);
// Tries an edit aimed at a wrong cell, a special cell or the order of the strokes.
void effects_step(annealer *search);

// ---- outline.c ----

// Begins a new sketch, quickly and greedily. False if this attempt led nowhere.
bool outline_sketch(annealer *search, pz_budget *budget);

static inline bool anneal_won(const annealer *search) {
    return !search->draft.jump_count && !search->wrong_count;
}

static inline int anneal_pick(annealer *search, int bound) {
    return rng_below(&search->random, bound);
}

// How much the next edit may cost: `heat` times the binary logarithm of a random fraction.
static inline int anneal_tolerance(annealer *search) {
    uint64_t bits = rng_next(&search->random) | 1;
    int zeros = __builtin_clzll(bits);
    int sixteenths = 16 * zeros + 15 - (int)(bits << zeros >> 59 & 15);
    return search->prices.heat * sixteenths / 16;
}

// Of one node following another in a line.
static inline int join_cost(annealer *search, int line, int a, int b) {
    int gap = sketch_gap(&search->draft, a, b);
    if (!gap) return 0;
    const int *blame = search->blame[line];
    return search->prices.jump + gap * search->prices.gap + blame[a] + blame[b];
}

#endif
