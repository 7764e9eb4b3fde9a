// The guide that leads to the goal of a whole open area, by the learned estimate of model.h.
#ifndef SLIDING_EVAL_EVALUATE_H
#define SLIDING_EVAL_EVALUATE_H

#include "sliding/approx/beam.h"
#include "sliding/eval/squares.h"

// The model along one axis of an area.
typedef struct {
    axis along;
    uint8_t of_cell[MODEL_CELLS];    // each cell's row, or its column
    uint8_t first_trip[MODEL_CELLS]; // the number of the first trip from there
    const uint16_t *classes;         // of each pair of trips
} estimate_axis;

// The model, laid out for one area.
typedef struct {
    beam_guide guide;
    const model *weights;
    int cells;
    estimate_axis rows, cols;
    int32_t *tile_weights; // each tile's distance and own terms added up, as [tile][cell]
    square_map squares;

    // Tables for the slides that are scored often: see estimate.c.
    struct slide_use *uses;
    struct slide_table *tables;
    size_t table_bytes;
    int table_count, tables_made;
} estimate;

// Neither side of the open area may be longer than MODEL_LONGEST_SIDE. `width` is that of the
// search to come, and affects only speed. The result is one block of the lease; NULL if there is
// no room.
estimate *estimate_create(const model *weights, const draft *work, int width, pz_lease *lease);

static inline trip estimate_trip(const estimate_axis *line, int tile, int cell) {
    return (trip){line->of_cell[cell], line->of_cell[tile]};
}

static inline int estimate_trip_number(const estimate_axis *line, int tile, int cell) {
    return line->first_trip[cell] + line->of_cell[tile];
}

// The classes of one tile's trip with every other trip, by that trip's number.
static inline const uint16_t *estimate_classes(const estimate_axis *line, int tile, int cell) {
    size_t trips = (size_t)line->along.size * line->along.size;
    return line->classes + estimate_trip_number(line, tile, cell) * trips;
}

static inline int estimate_tile_term(const estimate *guide, int view, int tile, int cell) {
    const estimate_axis *rows = &guide->rows, *cols = &guide->cols;
    return model_tile_term(view,
                           model_tile_class(view, rows->along, estimate_trip(rows, tile, cell)),
                           model_tile_class(view, cols->along, estimate_trip(cols, tile, cell)));
}

#endif
