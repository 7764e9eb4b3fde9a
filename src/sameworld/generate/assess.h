// How far a level falls short of a recipe. That is made of proven facts about the level alone,
// never of which answer a search found or how long it took, so a faster solver chooses the same
// levels.
#ifndef SAMEWORLD_GENERATE_ASSESS_H
#define SAMEWORLD_GENERATE_ASSESS_H

#include "sameworld/best.h"
#include "sameworld/generate/layout.h"

#include <puzzled/budget.h>

// A level in the making.
typedef struct {
    int8_t board[PICTURE_MAX_CELLS];
    layout pieces;
} draft;

typedef struct {
    int min_length, max_length;
    bool unique;
} criteria;

// Holds the level last assessed, and must not be moved. Set the first three members.
typedef struct {
    pz_budget *budget;
    criteria wanted;
    pz_level source; // `rows`, `cols`, `rules` and `strokes`
    pz_cell places[2 * PICTURE_MAX_CELLS];
    compiled_level level;
    best_answer best;
    int64_t work;
    pz_limit limit; // set once a search could not finish
} assessor;

// A shortfall is the worst of these faults that a level has, plus how much of it. Below IDLE_KIND
// the level meets the criteria, and the number counts its blemishes: strokes that need not cross,
// and each beam, bomb, swap or link that does not matter.
enum {
    IDLE_KIND = 100, // a kind of special cell that does not matter
    SEVERAL_ANSWERS = 200,
    IDLE_LOCKS = 300, // the rarest thing to mend by chance, so it is mended before those
    TOO_SHORT = 400,
    NO_ANSWER_IN_RANGE = 1 << 20,
};

// Makes this the level that the assessor holds, and proves its shortest length. That is NO_ANSWER
// if it is beyond `max_length`, or the level is already won. `source` points into the draft.
int assess_length(assessor *self, const draft *level);

// The same, and returns the level's shortfall. One above `tolerated` may be given as another that
// is above it. It means nothing once `limit` is set.
int assess(assessor *self, const draft *level, int tolerated);

#endif
