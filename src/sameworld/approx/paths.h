// A path set is an answer in the making: strokes that flip the right cells, but may jump from one
// cell to a distant one. Without jumps it wins. The improver edits path sets to remove the jumps.
//
// Each origin has one path of nodes: its anchor, the cells it visits, and PATH_END. No path ever
// visits a cell twice, and the paths in use are always as many and as long as the rules ask.
#ifndef SAMEWORLD_APPROX_PATHS_H
#define SAMEWORLD_APPROX_PATHS_H

#include "sameworld/residual.h"

#include <puzzled/memory.h>

// A node is a cell, the anchor of a path (ANCHOR + path), or the end of any path.
enum { ANCHOR = PZ_MAX_CELLS, PATH_END = ANCHOR + PZ_MAX_STARTS, NODE_COUNT };
enum { MAX_PATH_NODES = PZ_MAX_CELLS + 2, MAX_JUMPS = PZ_MAX_STARTS * MAX_PATH_NODES };
// The gap between nodes that no stroke can join; longer gaps count as this too.
enum { FAR = 254 };

// A path's step onto a cell that is not next to the node before it.
typedef struct {
    int16_t path;
    cell_id to;
} jump;

// The step from node `at` of a path to the next one.
typedef struct {
    int path, at;
} edge;

typedef struct {
    const residual *rest;
    const compiled_level *level;
    int path_count;
    int length;                // cells visited, over all paths
    int visits[PZ_MAX_STARTS]; // cells visited by each path
    cell_id nodes[PZ_MAX_STARTS][MAX_PATH_NODES];
    int16_t place[PZ_MAX_STARTS][PZ_MAX_CELLS]; // where in `nodes` a visited cell is
    uint8_t visitors[PZ_MAX_CELLS];             // a bit for each path that visits the cell
    uint8_t barred[PZ_MAX_CELLS];               // and for each that covered it in `drawn`

    int jump_count;
    jump jumps[MAX_JUMPS];

    uint8_t *distances; // from cell to cell; a row is filled when first needed
    bool measured[PZ_MAX_CELLS];
    int64_t work; // done so far, in units of about a nanosecond
} path_set;

// New endings for some paths.
typedef struct {
    unsigned changed;         // a bit for each path that changes
    int kept[PZ_MAX_STARTS];  // how many of its visits stay
    int count[PZ_MAX_STARTS]; // how many new ones follow them
    cell_id cells[PZ_MAX_STARTS][MAX_PATH_NODES];
} edit;

// False if there is no memory. `paths_end` gives it back.
bool paths_begin(path_set *paths, const residual *rest, pz_lease *lease);
void paths_end(path_set *paths, pz_lease *lease);
// Empties every path.
void paths_clear(path_set *paths);

// Whether the edit keeps the path set's guarantees.
bool paths_allows(path_set *paths, const edit *change);
// Makes the edit, and turns it into the edit that undoes it.
void paths_apply(path_set *paths, edit *change);
// The edit that adds a visit after an edge, or drops the visit if the path has it.
void paths_plan_toggle(const path_set *paths, edge where, int cell, edit *change);
// The edit that makes any path set of the level the same as this one.
void paths_plan_copy(const path_set *paths, edit *change);

// Where a jump is.
edge paths_find(const path_set *paths, jump skip);
// The level's `drawn` and then the paths in use, in the given order.
void paths_draw(const path_set *paths, const uint8_t *order, drawing *strokes);
// The reverse: the order, and the edit that makes any path set of the level, for a whole answer.
void paths_plan_drawing(const path_set *paths, const drawing *strokes, uint8_t *order,
                        edit *change);

void paths_measure(path_set *paths, int cell);

static inline const uint8_t *paths_distances(path_set *paths, int cell) {
    if (!paths->measured[cell]) paths_measure(paths, cell);
    return paths->distances + cell * paths->level->cell_count;
}

// Whether the path continues the player's last stroke.
static inline bool paths_grows(const path_set *paths, int path) {
    return path == 0 && paths->level->growing;
}

// How many cells a stroke needs between two nodes. A jump is an edge with a gap.
static inline int paths_gap(path_set *paths, int a, int b) {
    int low = a < b ? a : b, high = a < b ? b : a;
    if (high < ANCHOR) return low == high ? FAR : paths_distances(paths, low)[high] - 1;
    if (high == PATH_END) return 0;
    if (low >= ANCHOR) return FAR;
    int distance = paths_distances(paths, paths->rest->origins[high - ANCHOR])[low];
    return distance && paths_grows(paths, high - ANCHOR) ? distance - 1 : distance;
}

static inline bool paths_visits(const path_set *paths, int path, int cell) {
    return paths->visitors[cell] >> path & 1;
}

static inline bool edit_changes(const edit *change, int path) {
    return change->changed >> path & 1;
}

// Adds a path to the edit, with nothing yet after the visits it keeps.
static inline void edit_open(edit *change, int path, int kept) {
    change->changed |= 1U << path;
    change->kept[path] = kept;
    change->count[path] = 0;
}

#endif
