// Moves from the model's board, as they are put together; and the best answer so far.
#ifndef SLIDING_VARIANTS_ROUTE_H
#define SLIDING_VARIANTS_ROUTE_H

#include "sliding/variants/list.h"
#include "sliding/variants/model.h"

typedef struct {
    const variant_model *model;
    uint16_t board[PZ_MAX_CELLS]; // after the slides
    list slides;
    bool starved; // a slide had no room; `board` is still right
} route;

void route_begin(route *path, const variant_model *model, pz_lease *lease);
void route_end(route *path);

// Plays a legal slide. It is joined to the one before, if the two make one move or none.
void route_push(route *path, slide step);
// Takes one chosen blank a step, and returns its new cell. Where it meets another blank, nothing
// has to slide: the other carries on in its place.
int route_step(route *path, int blank, int move);

// Kept in the caller's answer, which begins as a timeout with no bound.
typedef struct {
    const variant_model *model;
    pz_budget *budget; // its lease holds the moves
    sliding_answer *answer;
    const observer *watcher; // may be NULL
} variant_best;

// Keeps the route as far as its first win, if it has one and that is shorter than the best. Says
// how long that part is, kept or not; INT_MAX without a win. The route can then only be ended.
int variant_offer(variant_best *best, route *path);

// Writes slides as the caller's kind of moves, in memory of their own. False if there is no room.
bool slides_to_moves(const variant_model *model, const slide *slides, int length, pz_lease *lease,
                     pz_moves *moves);

// Calls the watcher, if there is one and an answer to show it.
void variant_report(const variant_best *best);

static inline bool variant_is_solved(const variant_best *best) {
    return best->answer->verdict.status == PZ_SOLVED;
}

// Whether it is proven that the answer is shortest, or that there is none.
static inline bool variant_is_settled(const variant_best *best) {
    const pz_verdict *verdict = &best->answer->verdict;
    return verdict->status == PZ_UNSOLVABLE || verdict->length == verdict->lower_bound;
}

#endif
