// Finds the symmetries by classifying every trip on every axis, and its mirror image.
#include "sliding/tools/tying.h"

#include <assert.h>
#include <stdbool.h>

// Ends that lie in any order, with wide gaps and off both walls, fit on an axis of this size.
enum { ROOMY_AXIS = 9 };

// What each class of one kind turns into.
typedef struct {
    bool occurs[PAIR_CLASSES];
    int mirrored[PAIR_CLASSES];
    // Pairs alone have these two. An answer played backwards solves the inverse board, whose trips
    // are all reversed.
    int exchanged[PAIR_CLASSES], reversed[PAIR_CLASSES];
    int with_blank[PAIR_CLASSES]; // the class without the first trip's goal, or the walls
} images;

static trip mirror(axis along, trip tile) {
    return (trip){along.size - 1 - tile.at, along.size - 1 - tile.goal};
}

static trip reverse(trip tile) {
    return (trip){tile.goal, tile.at};
}

static trip nth_trip(axis along, int index) {
    return (trip){index / along.size, index % along.size};
}

// Numbers the classes as they turn up, from 1.
static int pair_class(model *classes, int *count, axis along, trip first, trip second) {
    uint16_t *number = &classes->pair_class[model_pair_key(along, first, second)];
    if (!*number) *number = ++*count;
    assert(*count < PAIR_CLASSES);
    return *number;
}

static void find_pair_images(model *classes, images *found) {
    int count = 0;
    for (axis along = {2, 0}; along.size <= ROOMY_AXIS; along.size++) {
        int trips = along.size * along.size;
        for (int index = 0; index < trips * trips; index++) {
            trip a = nth_trip(along, index / trips), b = nth_trip(along, index % trips);
            int class = pair_class(classes, &count, along, a, b);
            found->occurs[class] = true;
            found->mirrored[class] =
                pair_class(classes, &count, along, mirror(along, a), mirror(along, b));
            found->exchanged[class] = pair_class(classes, &count, along, b, a);
            found->reversed[class] = pair_class(classes, &count, along, reverse(a), reverse(b));
            found->with_blank[class] =
                pair_class(classes, &count, (axis){along.size + 2, 0}, (trip){a.at + 1, a.at + 1},
                           (trip){b.at + 1, b.goal + 1});
        }
    }
}

static void find_tile_images(int view, images *found) {
    for (axis along = {2, 0}; along.size <= MODEL_LONGEST_SIDE; along.size++) {
        for (along.home = 0; along.home < along.size; along.home++) {
            axis mirrored = {along.size, along.size - 1 - along.home};
            for (int index = 0; index < along.size * along.size; index++) {
                trip tile = nth_trip(along, index);
                int class = model_tile_class(view, along, tile);
                found->occurs[class] = true;
                found->mirrored[class] = model_tile_class(view, mirrored, mirror(along, tile));
                found->exchanged[class] = found->reversed[class] = class;
            }
        }
    }
}

// Numbers the weights of a table of terms, `side` classes square.
static void share_table(const images *image, int side, uint16_t *weight_of, int *weight_count) {
    enum { MIRROR_ROWS = 1, MIRROR_COLS = 2, EXCHANGE = 4, REVERSE = 8, SYMMETRIES = 16 };
    for (int term = 0; term < side * side; term++) {
        if (weight_of[term] || !image->occurs[term / side] || !image->occurs[term % side]) continue;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            int row = term / side, col = term % side;
            if (symmetry & MIRROR_ROWS) row = image->mirrored[row];
            if (symmetry & MIRROR_COLS) col = image->mirrored[col];
            if (symmetry & EXCHANGE) row = image->exchanged[row], col = image->exchanged[col];
            if (symmetry & REVERSE) row = image->reversed[row], col = image->reversed[col];
            weight_of[row * side + col] = weight_of[col * side + row] = *weight_count;
        }
        ++*weight_count;
    }
}

static void share_blank_table(const images *pairs, sharing *shared) {
    images blanks = {0};
    for (int class = 0; class < PAIR_CLASSES; class ++) {
        blanks.occurs[pairs->with_blank[class]] |= pairs->occurs[class];
        blanks.mirrored[class] = pairs->mirrored[class];
        blanks.exchanged[class] = blanks.reversed[class] = class;
    }
    uint16_t *weight_of = shared->blank_weight_of;
    share_table(&blanks, PAIR_CLASSES, weight_of, &shared->weight_count);
    for (int term = 0; term < TILE_TERMS; term++)
        weight_of[term] = weight_of[model_pair_term(pairs->with_blank[term / PAIR_CLASSES],
                                                    pairs->with_blank[term % PAIR_CLASSES])];
}

// An answer played backwards solves the inverse board, whose squares of cells are this one's
// squares of goals, with every heading reversed: that is, with the square turned half way round.
static void share_square(sharing *shared, const int heading[4]) {
    int number = model_square_number(heading[0], heading[1], heading[2], heading[3]);
    int turned = model_square_number(heading[3], heading[2], heading[1], heading[0]);
    shared->weight_of[CELL_SQUARE_TERMS + number] = shared->weight_count;
    shared->weight_of[GOAL_SQUARE_TERMS + turned] = shared->weight_count;
}

static void share_squares(sharing *shared) {
    enum { HEADINGS = BLANK_HEADING + 1 };
    int mirrored[HEADINGS] = {[BLANK_HEADING] = BLANK_HEADING};
    int transposed[HEADINGS] = {[BLANK_HEADING] = BLANK_HEADING};
    for (int down = -2; down <= 2; down++) {
        for (int right = -2; right <= 2; right++) {
            mirrored[model_heading(down, right)] = model_heading(down, -right);
            transposed[model_heading(down, right)] = model_heading(right, down);
        }
    }
    for (int index = 0; index < HEADINGS * HEADINGS * HEADINGS * HEADINGS; index++) {
        int a = index / HEADINGS / HEADINGS / HEADINGS, b = index / HEADINGS / HEADINGS % HEADINGS;
        int c = index / HEADINGS % HEADINGS, d = index % HEADINGS;
        if (shared->weight_of[CELL_SQUARE_TERMS + model_square_number(a, b, c, d)]) continue;
        // Mirroring and transposing by turns goes through all eight symmetries.
        for (int turn = 0; turn < 4; turn++) {
            const int flipped[] = {mirrored[b], mirrored[a], mirrored[d], mirrored[c]};
            a = transposed[flipped[0]], b = transposed[flipped[2]];
            c = transposed[flipped[1]], d = transposed[flipped[3]];
            share_square(shared, flipped);
            share_square(shared, (const int[]){a, b, c, d});
        }
        shared->weight_count++;
    }
}

void share_weights(model *classes, sharing *shared) {
    shared->weight_count = 1;
    images pairs = {0};
    find_pair_images(classes, &pairs);
    share_table(&pairs, PAIR_CLASSES, shared->weight_of, &shared->weight_count);
    share_blank_table(&pairs, shared);
    for (int view = 0; view < TILE_VIEWS; view++) {
        images tiles = {0};
        find_tile_images(view, &tiles);
        share_table(&tiles, TILE_CLASSES, shared->weight_of + model_tile_term(view, 0, 0),
                    &shared->weight_count);
    }
    share_squares(shared);
    assert(shared->weight_count <= MOST_WEIGHTS);
}

void spread_weights(const sharing *shared, const int16_t *weights, model *spread) {
    for (int term = 0; term < MODEL_TERMS; term++)
        spread->weight[term] = weights[shared->weight_of[term]];
    for (int term = 0; term < TILE_TERMS; term++)
        spread->weight[term] -= weights[shared->blank_weight_of[term]];
}

void gather_slopes(const sharing *shared, float *by_term, float *by_weight) {
    for (int term = 0; term < MODEL_TERMS; term++) {
        if (by_term[term] == 0) continue;
        by_weight[shared->weight_of[term]] += by_term[term];
        if (term < TILE_TERMS) by_weight[shared->blank_weight_of[term]] -= by_term[term];
        by_term[term] = 0;
    }
}
