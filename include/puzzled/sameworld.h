// The Same World: draw strokes that flip the cells they cover, until all cells have one colour.
//
// A stroke begins on a start not yet used, steps up, down, left or right, and never enters a hole
// or its own cells. An answer's length is the number of cells drawn, over all strokes.
//
// This is the interface of release 0.1, whose structures cannot grow. It is kept for the programs
// that use it; <puzzled/puzzled.h> does more.
#ifndef PUZZLED_SAMEWORLD_H
#define PUZZLED_SAMEWORLD_H

#include <puzzled/budget.h>
#include <puzzled/level.h>

// Members left zero take their defaults. A stroke's effects come in this order: beams, bombs,
// swaps, links, its own flip.
typedef struct {
    int rows, cols;
    const int8_t *board; // row by row: PZ_WHITE, PZ_BLACK or PZ_HOLE
    pz_cells starts;
    pz_sameworld_rules rules;
    int strokes; // how many may be drawn; 0 for one a start
    int color;   // the colour to end in; 0 for either

    pz_cells locked; // no stroke enters them and nothing flips them
    pz_cells hollow; // must end in the opposite colour to the rest
    pz_cells beams;  // entering one flips the line at right angles, but for the stroke's own cells
    pz_cells bombs;  // the first stroke to cover one flips its four neighbours
    pz_pairs swaps;  // a stroke that covers exactly one of the pair exchanges their colours
    pz_pairs links;  // both flip when one stroke covers both; nothing else flips them

    const pz_cells *drawn; // strokes the player has drawn, with which every answer begins
    int drawn_count;
    bool drawn_finished; // the last of them may not grow
} pz_sameworld_level;

typedef struct {
    pz_verdict verdict;
    int color; // the colour the board ends in
    int path_count;
    pz_cells paths[PZ_MAX_STARTS]; // in drawing order; the cells are held by the budget's lease
    // When `drawn` cannot win: how many of its cells, in order, are known to lead to a win.
    // Otherwise -1.
    int keep;
} pz_sameworld_answer;

// ---- Rules ----

// Whether the other functions can take this level.
PZ_API bool pz_sameworld_validate(const pz_sameworld_level *level, pz_fault *fault);
// The colour these strokes win the level in, or 0 if they break a rule or do not win.
PZ_API int pz_sameworld_replay(const pz_sameworld_level *level, const pz_cells *paths,
                               int path_count);

// ---- Solving ----

PZ_API void pz_sameworld_solve(const pz_sameworld_level *level, pz_budget *budget,
                               pz_sameworld_answer *answer);

// ---- Generating ----

typedef struct {
    int rows, cols;
    uint32_t seed;
    int strokes;    // 0 for a number that suits the size
    int min_length; // the shortest answer is at least this long; 0 for a length that suits the size
} pz_sameworld_recipe;

PZ_API bool pz_sameworld_validate_recipe(const pz_sameworld_recipe *recipe, pz_fault *fault);
// Makes a level, under the game's rules, that depends on the recipe alone; the budget's lease holds
// its arrays. The verdict is PZ_SOLVED, with the level's length and lower bound, or PZ_TIMEOUT with
// no level.
PZ_API void pz_sameworld_generate(const pz_sameworld_recipe *recipe, pz_budget *budget,
                                  pz_sameworld_level *level, pz_verdict *verdict);

#endif
