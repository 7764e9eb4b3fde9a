// What is left to do in a level once the player's `drawn` is on the board: which cells are wrong,
// and which strokes are still to come.
#ifndef SAMEWORLD_RESIDUAL_H
#define SAMEWORLD_RESIDUAL_H

#include "sameworld/rules.h"

typedef struct {
    const compiled_level *level;
    position now; // after all of `drawn`, as if its last stroke were finished

    // Where a stroke may still leave from: the tip of the growing stroke first, if there is one,
    // then the unused starts, if any may still be used.
    cell_id origins[PZ_MAX_STARTS];
    int origin_count;
    int fresh;   // how many more strokes may be begun
    int strokes; // those, and the growing one

    const cell_id *grown; // the growing stroke so far
    int grown_length;     // 0 if none is growing
} residual;

void residual_begin(residual *rest, const compiled_level *level);

// Whether a cell has yet to change for a win in `color`.
static inline bool residual_wrong(const residual *rest, int cell, int color) {
    return rest->now.color[cell] == -level_wanted(rest->level, cell, color);
}

static inline bool residual_allows(const residual *rest, int color) {
    return rest->level->goal_color != -color;
}

#endif
