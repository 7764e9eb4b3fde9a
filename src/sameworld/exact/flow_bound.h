// The flow table: a lower bound on what a search has still to draw.
//
// Forget which stroke is which, and keep only the flow: how many strokes cover each cell and run
// along each edge. Flow must balance at every cell: two edges for each stroke covering it, less
// one for each origin and tip there. The cheapest balanced flow over the cells still to come
// depends only on the flow across the frontier and on the number of tips still to be placed, and
// the table holds it for all of these, at every step. Real strokes make balanced flow, so it
// never overestimates. Only loops, and strokes that cross themselves, make it fall short.
#ifndef SAMEWORLD_EXACT_FLOW_BOUND_H
#define SAMEWORLD_EXACT_FLOW_BOUND_H

#include "core/meter.h"
#include "sameworld/exact/cell_order.h"

enum {
    // An edge's flow is one digit of an index. With fewer digits than there are amounts, the
    // larger amounts share the two highest by parity, which makes a smaller and weaker table.
    MIN_RADIX = 2,
    MAX_RADIX = 4,
    // An entry that stands for this much or more. Adding one cell's cost does not overflow a byte.
    FLOW_CEILING = UINT8_MAX - PZ_MAX_STARTS,
};

// The table before one step, indexed by [tips left][left edge][queue]. The queue's digits are the
// edges that cross the frontier downwards, the next to be reached first. Entries count only the
// cells drawn beyond each cell's fewest_strokes.
typedef struct {
    size_t offset;
    uint32_t queue_size;
    uint32_t rest_size;       // of the queue without the edge above this step
    uint8_t most[DIRECTIONS]; // strokes that can run along each of the step's edges
    uint8_t radix[DIRECTIONS];
} flow_layer;

// Lays out `order->count + 1` layers, and returns the size of the table in bytes.
size_t flow_layout(flow_layer *layers, const case_space *space, const cell_order *order,
                   const constraints *required, int radix);

// False if the budget ran out.
bool flow_fill(uint8_t *table, const flow_layer *layers, const case_space *space,
               const cell_order *order, const constraints *required, meter *work);

static inline int flow_digit(int amount, int radix) {
    return amount < radix ? amount : radix - 2 + ((amount - radix) & 1);
}

static inline size_t flow_index(const flow_layer *layer, int tips, int left, uint32_t queue) {
    return layer->offset + ((size_t)tips * layer->radix[LEFT] + left) * layer->queue_size + queue;
}

#endif
