// The sweep: searches one complete plan, by deciding what every stroke does at each cell in turn.
//
// It is a depth-first search for an answer within a given length, cut off by the traffic table.
// What can still be drawn after a stop depends only on the strands there, so when nothing fits, the
// bound that this proves is stored under them in a visited table. That merges the many ways to
// reach one frontier, and lets a search that was paused, or is given a greater length, skip all
// that it has already ruled out.
#ifndef SAMEWORLD_EXACT_SEARCH_H
#define SAMEWORLD_EXACT_SEARCH_H

#include "core/transposition.h"
#include "sameworld/best.h"
#include "sameworld/exact/flow_bound.h"
#include "sameworld/exact/frontier.h"

// A plan made ready for sweeping along one course.
typedef struct {
    uint32_t name; // the same exactly when plan and course are
    const course *route;
    demands *asked;
    traffic_layer *layers;
    uint8_t *table;
    int floor, ceiling; // no answer that obeys the plan is shorter, or longer
} chart;

// What one stroke can do at one stop.
typedef struct {
    strand_move moves[MAX_MOVES];
    int count, chosen;
    strand from; // the moves are this strand's, and serve again if the next visit brings it too
} choice;

typedef struct {
    const task *job;
    meter *work;
    transposition_table bounds; // with keys of sweep_key_words
    choice *choices;            // room for each stroke at each stop
} sweeper;

enum { SWEEP_FOUND = -1, SWEEP_PAUSED = -2 };

int sweep_key_words(const task *job);

// Looks for an answer of at most `length` cells that obeys the plan, and writes it to `found`.
// Pauses when the budget is spent or the meter reads `until`. If there is none, returns a greater
// length that every such answer must have.
int sweep_search(sweeper *tools, const chart *map, int length, int64_t until, drawing *found);

#endif
