// The traffic table: a lower bound on what a sweep has still to draw.
//
// Forget which stroke is which, and keep only the traffic: how many strokes cover each cell and run
// along each edge. Traffic must balance at every cell: two edges for each stroke covering it, less
// one for each origin and tip there. The cheapest balanced traffic over the cells still to come
// depends only on the traffic across the frontier and on the number of tips still to be placed, and
// the table holds it for all of these, at every stop. Real strokes make balanced traffic, so it
// never overestimates. Only loops, and strokes that cross themselves, make it fall short.
#ifndef SAMEWORLD_EXACT_FLOW_BOUND_H
#define SAMEWORLD_EXACT_FLOW_BOUND_H

#include "core/meter.h"
#include "sameworld/exact/cell_order.h"

enum {
    // An edge's traffic is one digit of an index. With fewer digits than there are amounts, the
    // larger amounts share the two highest by parity, which makes a smaller and weaker table.
    MIN_RADIX = 2,
    MAX_RADIX = 4,
    TRAFFIC_CEILING = UINT8_MAX, // an entry that stands for this much or more
};

// The table before one stop, indexed by [tips left][left edge][queue]. The queue's digits are the
// edges that cross the frontier downwards, the next to be reached first. Entries count only the
// cells drawn beyond each cell's fewest_strokes.
typedef struct {
    size_t offset;
    uint32_t queue_size;
    uint32_t rest_size;       // of the queue without the edge above this stop
    uint8_t most[DIRECTIONS]; // strokes that can run along each of the stop's edges
    uint8_t radix[DIRECTIONS];
} traffic_layer;

// Lays out `route->count + 1` layers, and returns the size of the table in bytes.
size_t traffic_lay(traffic_layer *layers, const task *job, const course *route,
                   const demands *asked, int radix);

// False if the budget ran out.
bool traffic_fill(uint8_t *table, const traffic_layer *layers, const task *job, const course *route,
                  const demands *asked, meter *work);

static inline int traffic_digit(int amount, int radix) {
    return amount < radix ? amount : radix - 2 + ((amount - radix) & 1);
}

static inline size_t traffic_index(const traffic_layer *layer, int tips, int left, uint32_t queue) {
    return layer->offset + ((size_t)tips * layer->radix[LEFT] + left) * layer->queue_size + queue;
}

#endif
