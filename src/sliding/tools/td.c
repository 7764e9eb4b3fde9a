// A beam search needs to know only which boards of a layer to keep. So a layer's ranks are read as
// a forecast, by softmax, of which board leads to the answer, and the loss is its cross-entropy
// with hindsight: a board deserves what its descendants were forecast, in all later layers, the
// nearer ones counting more. That is temporal-difference learning, TD(lambda).
//
// A board's rank is the sum of the changes along its path. So each board's error is passed up the
// search tree, and only the terms that each slide changed are touched, once.
#include "sliding/tools/td.h"

#include <math.h>
#include <string.h>

// A board that ranks one move better is taken to be e^SHARPNESS times as likely to win.
static const float SHARPNESS = 2;
// Lambda: how much of hindsight is kept from one layer to the one before.
static const float HINDSIGHT = 0.96F;
// Smaller errors are learned from only now and then, at this size, which is the same on average.
static const float LEAST_ERROR = 0.1F;

void lesson_watch(void *context, const beam_layer *layer) {
    lesson *seen = context;
    beam_layer *copy = &seen->layers[seen->depth++];
    *copy = *layer;
    copy->boards = pz_lease_take(seen->lease, layer->count * layer->stride);
    if (!copy->boards) abort();
    memcpy(copy->boards, layer->boards, layer->count * layer->stride);
}

// A board that is one move from the goal takes all.
static void forecast_layer(const beam_layer *layer, float *forecast) {
    int best = INT32_MAX;
    for (int i = 0; i < layer->count; i++) {
        beam_score score = beam_layer_board(layer, i)->score;
        if (score.rank < best) best = score.rank;
    }
    float total = 0, sharpness = SHARPNESS / MODEL_MOVE;
    for (int i = 0; i < layer->count; i++)
        total += forecast[i] =
            expf(sharpness * (float)(best - beam_layer_board(layer, i)->score.rank));
    for (int i = 0; i < layer->count; i++)
        forecast[i] /= total;
}

// Adds to the slopes of the terms that a tile has at `cell`, with the blank at `blank`.
static void add_tile_slopes(const estimate *guide, const uint16_t *tiles, int tile, int cell,
                            int blank, float slope, float *slopes) {
    const estimate_axis *rows = &guide->rows, *cols = &guide->cols;
    for (int view = 0; view < TILE_VIEWS; view++)
        slopes[estimate_tile_term(guide, view, tile, cell)] += slope;
    const uint16_t *by_row = estimate_classes(rows, tile, cell);
    const uint16_t *by_col = estimate_classes(cols, tile, cell);
    for (int other = 0; other < guide->cells; other++)
        if (other != cell && other != blank)
            slopes[model_pair_term(by_row[estimate_trip_number(rows, tiles[other], other)],
                                   by_col[estimate_trip_number(cols, tiles[other], other)])] +=
                slope;
    by_row = estimate_classes(rows, tile, blank);
    by_col = estimate_classes(cols, tile, blank);
    slopes[model_pair_term(by_row[estimate_trip_number(rows, tile, cell)],
                           by_col[estimate_trip_number(cols, tile, cell)])] -= slope;
}

static void add_slide_slopes(const estimate *guide, beam_board *before, const beam_board *after,
                             float slope, float *slopes) {
    int from = after->blank, to = before->blank;
    add_tile_slopes(guide, before->tiles, before->tiles[from], to, from, slope, slopes);
    add_tile_slopes(guide, before->tiles, before->tiles[from], from, to, -slope, slopes);

    unsigned lost[SQUARES_CHANGED], gained[SQUARES_CHANGED];
    squares_changed(&guide->squares, beam_marks(before, guide->cells), before->tiles[from], from,
                    to, lost, gained);
    for (int i = 0; i < SQUARES_CHANGED; i++) {
        slopes[lost[i]] -= slope;
        slopes[gained[i]] += slope;
    }
}

static float thin_out(float error, rng *random) {
    enum { CHANCES = 1 << 20 };
    float least = LEAST_ERROR;
    if (fabsf(error) >= least) return error;
    return (float)rng_below(random, CHANCES) < fabsf(error) / least * CHANCES
               ? copysignf(least, error)
               : 0;
}

typedef struct {
    float deserved[LESSON_WIDEST];
    float error[LESSON_WIDEST]; // of a board's descendants, added up
} hindsight;

// The last layer is judged by who won, or failing that by its own forecast.
static void judge_last_layer(const beam_layer *layer, float *deserved) {
    for (int i = 0; i < layer->count; i++) {
        if (beam_layer_board(layer, i)->score.to_go != 1) continue;
        deserved[i] = 1;
        return;
    }
    forecast_layer(layer, deserved);
}

void lesson_learn(const lesson *seen, const estimate *guide, rng *random, float *slopes) {
    if (!seen->depth) return;
    hindsight known = {0};
    float keep = HINDSIGHT;
    judge_last_layer(&seen->layers[seen->depth - 1], known.deserved);
    for (const beam_layer *layer = &seen->layers[seen->depth - 1]; layer > seen->layers; layer--) {
        hindsight earlier = {0};
        float forecast[LESSON_WIDEST];
        forecast_layer(layer, forecast);
        for (int i = 0; i < layer->count; i++) {
            const beam_board *board = beam_layer_board(layer, i);
            float error = known.error[i] + known.deserved[i] - forecast[i];
            earlier.error[board->parent] += error;
            earlier.deserved[board->parent] += keep * known.deserved[i] + (1 - keep) * forecast[i];
            error = thin_out(error, random);
            if (error != 0)
                add_slide_slopes(guide, beam_layer_board(layer - 1, board->parent), board, error,
                                 slopes);
        }
        known = earlier;
    }
}
