// A sketch is an answer in the making: strokes that flip the right cells, but may jump from one
// cell to a distant one. Without jumps it wins. The improver edits sketches to remove the jumps.
//
// Each origin has one line of nodes: its anchor, the cells it visits, and LINE_END. No line ever
// visits a cell twice, and the lines in use are always as many and as long as the rules ask.
#ifndef SAMEWORLD_APPROX_PATHS_H
#define SAMEWORLD_APPROX_PATHS_H

#include "sameworld/residual.h"

#include <puzzled/memory.h>

// A node is a cell, the anchor of a line (ANCHOR + line), or the end of any line.
enum { ANCHOR = PZ_MAX_CELLS, LINE_END = ANCHOR + PZ_MAX_STARTS, NODE_COUNT };
enum { MAX_LINE = PZ_MAX_CELLS + 2, MAX_JUMPS = PZ_MAX_STARTS * MAX_LINE };
// The gap between nodes that no stroke can join; longer gaps count as this too.
enum { FAR = 254 };

// A line's step onto a cell that is not next to the node before it.
typedef struct {
    int16_t line;
    cell_id to;
} jump;

// The step from node `at` of a line to the next one.
typedef struct {
    int line, at;
} joint;

typedef struct {
    const residual *rest;
    const compiled_level *level;
    int line_count;
    int length;                // cells visited, over all lines
    int visits[PZ_MAX_STARTS]; // cells visited by each line
    cell_id nodes[PZ_MAX_STARTS][MAX_LINE];
    int16_t place[PZ_MAX_STARTS][PZ_MAX_CELLS]; // where in `nodes` a visited cell is
    uint8_t visitors[PZ_MAX_CELLS];             // a bit for each line that visits the cell
    uint8_t barred[PZ_MAX_CELLS];               // and for each that covered it in `drawn`

    int jump_count;
    jump jumps[MAX_JUMPS];

    uint8_t *distances; // from cell to cell; a row is filled when first needed
    bool measured[PZ_MAX_CELLS];
    int64_t work; // done so far, in units of about a nanosecond
} sketch;

// New endings for some lines.
typedef struct {
    unsigned lines;           // a bit for each line that changes
    int kept[PZ_MAX_STARTS];  // how many of its visits stay
    int count[PZ_MAX_STARTS]; // how many new ones follow them
    cell_id cells[PZ_MAX_STARTS][MAX_LINE];
} edit;

// False if there is no memory. `sketch_end` gives it back.
bool sketch_begin(sketch *draft, const residual *rest, pz_lease *lease);
void sketch_end(sketch *draft, pz_lease *lease);
// Empties every line.
void sketch_clear(sketch *draft);

// Whether the edit keeps the sketch's guarantees.
bool sketch_allows(sketch *draft, const edit *change);
// Makes the edit, and turns it into the edit that undoes it.
void sketch_apply(sketch *draft, edit *change);
// The edit that adds a visit after a joint, or drops the visit if the line has it.
void sketch_plan_toggle(const sketch *draft, joint where, int cell, edit *change);
// The edit that makes any sketch of the level the same as this one.
void sketch_plan_copy(const sketch *draft, edit *change);

// Where a jump is.
joint sketch_find(const sketch *draft, jump leap);
// The level's `drawn` and then the lines in use, in the given order.
void sketch_draw(const sketch *draft, const uint8_t *order, drawing *strokes);

void sketch_measure(sketch *draft, int cell);

static inline const uint8_t *sketch_distances(sketch *draft, int cell) {
    if (!draft->measured[cell]) sketch_measure(draft, cell);
    return draft->distances + cell * draft->level->cell_count;
}

// Whether the line continues the player's last stroke.
static inline bool sketch_grows(const sketch *draft, int line) {
    return line == 0 && draft->level->growing;
}

// How many cells a stroke needs between two nodes. A jump is a joint with a gap.
static inline int sketch_gap(sketch *draft, int a, int b) {
    int low = a < b ? a : b, high = a < b ? b : a;
    if (high < ANCHOR) return low == high ? FAR : sketch_distances(draft, low)[high] - 1;
    if (high == LINE_END) return 0;
    if (low >= ANCHOR) return FAR;
    int distance = sketch_distances(draft, draft->rest->origins[high - ANCHOR])[low];
    return distance && sketch_grows(draft, high - ANCHOR) ? distance - 1 : distance;
}

static inline bool sketch_visits(const sketch *draft, int line, int cell) {
    return draft->visitors[cell] >> line & 1;
}

static inline bool edit_changes(const edit *change, int line) {
    return change->lines >> line & 1;
}

// Adds a line to the edit, with nothing yet after the visits it keeps.
static inline void edit_open(edit *change, int line, int kept) {
    change->lines |= 1U << line;
    change->kept[line] = kept;
    change->count[line] = 0;
}

#endif
