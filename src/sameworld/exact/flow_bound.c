// Fills the traffic table, from the last stop back to the first.
//
// A stop takes the queue's first digit and adds a last one. Once the following layer is sorted by
// that last digit, every entry is a minimum over a few entries at fixed distances, so whole runs
// are computed side by side in vector registers.
#include "sameworld/exact/flow_bound.h"

#include "core/minmax.h"

#include <string.h>

enum {
    LANES = 32, // runs are rounded up to this, so every layer is followed by as much padding
    BYTES_A_WORK_UNIT = 256,
    MAX_WAYS = (PZ_MAX_STARTS + 1) * MAX_RADIX * MAX_RADIX,
};

#define KERNEL static inline __attribute__((always_inline))

static size_t layer_size(const traffic_layer *layer, const task *job) {
    return (size_t)(job->strokes + 1) * layer->radix[LEFT] * layer->queue_size;
}

static int most_between(const task *job, const demand *a, const demand *b) {
    int allowed = __builtin_popcount(~(a->banned | b->banned) & ((1U << job->strokes) - 1));
    return min_int(allowed, min_int(most_strokes(a), most_strokes(b)));
}

size_t traffic_lay(traffic_layer *layers, const task *job, const course *route,
                   const demands *asked, int radix) {
    size_t size = 0, largest = 0;
    uint32_t queue_size = 1;
    for (int i = 0; i <= route->count; i++) {
        traffic_layer *layer = &layers[i];
        *layer = (traffic_layer){.offset = size, .queue_size = queue_size, .radix = {1, 1, 1, 1}};
        for (int direction = 0; i < route->count && direction < DIRECTIONS; direction++) {
            const stop *at = &route->stops[i];
            if (at->next[direction] == NO_CELL) continue;
            layer->most[direction] =
                most_between(job, &asked->cells[at->cell], &asked->cells[at->next[direction]]);
            layer->radix[direction] = min_int(layer->most[direction] + 1, radix);
        }
        layer->rest_size = queue_size / layer->radix[UP];
        queue_size = layer->rest_size * layer->radix[DOWN];
        size += layer_size(layer, job) + LANES;
        if (layer_size(layer, job) > largest) largest = layer_size(layer, job);
    }
    return size + largest + LANES; // the end of the table is room to sort a layer in
}

// One way for traffic to leave a cell.
typedef struct {
    uint8_t down, right; // digits
    uint8_t tips, cost;
} way_out;

// The ways out of a cell for each pair of digits that can come in, by [left][up].
typedef struct {
    int count[MAX_RADIX][MAX_RADIX];
    way_out ways[MAX_RADIX][MAX_RADIX][MAX_WAYS];
    uint16_t listed[MAX_RADIX][MAX_RADIX][PZ_MAX_STARTS + 1];
} junction;

// Adds every way to share `edges` among a cell's four sides, at most `covering` on each. Cheaper
// ways are added first, so a way already listed stays.
static void add_ways(junction *cell, const traffic_layer *layer, const stop *at, int covering,
                     int edges, way_out way) {
    int most[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        most[direction] = min_int(layer->most[direction], covering);
    for (int left = 0; left <= most[LEFT]; left++)
        for (int up = 0; up <= most[UP]; up++) {
            int from_left = traffic_digit(left, layer->radix[LEFT]);
            int from_up = traffic_digit(up, layer->radix[UP]);
            int out = edges - left - up;
            int down = out - most[RIGHT] > at->stub_down ? out - most[RIGHT] : at->stub_down;
            for (; down <= min_int(most[DOWN], out - at->stub_right); down++) {
                way.down = traffic_digit(down, layer->radix[DOWN]);
                way.right = traffic_digit(out - down, layer->radix[RIGHT]);
                uint16_t *listed = &cell->listed[from_left][from_up][way.tips];
                unsigned bit = 1U << (way.down * MAX_RADIX + way.right);
                if (*listed & bit) continue;
                *listed |= bit;
                cell->ways[from_left][from_up][cell->count[from_left][from_up]++] = way;
            }
        }
}

// A start that no stroke begins on uses up a tip, so that tips and origins come out equal.
static void list_ways(junction *cell, const traffic_layer *layer, const task *job, const stop *at,
                      const demand *asked) {
    memset(cell->count, 0, sizeof cell->count);
    memset(cell->listed, 0, sizeof cell->listed);
    int is_start = asked->origins != 0;
    for (int covering = 0; covering <= job->strokes; covering++) {
        if (!(asked->counts >> covering & 1)) continue;
        for (int origin = asked->origin_needed; origin <= min_int(is_start, covering); origin++) {
            int unused = is_start - origin;
            int most_tips = job->level->game ? covering - origin : covering;
            for (int tips = 0; tips <= min_int(most_tips, job->strokes - unused); tips++)
                add_ways(
                    cell, layer, at, covering, 2 * covering - origin - tips,
                    (way_out){.tips = tips + unused, .cost = covering - fewest_strokes(asked)});
        }
    }
}

KERNEL void deal(uint8_t *restrict piles, const uint8_t *restrict from, size_t pile_size,
                 int radix) {
    for (size_t i = 0; i < pile_size; i++)
        for (int digit = 0; digit < radix; digit++)
            piles[digit * pile_size + i] = from[i * radix + digit];
}

// Sorts a layer by its last digit. A constant radix lets the compiler use vector shuffles.
KERNEL const uint8_t *sort_layer(uint8_t *piles, const uint8_t *from, size_t pile_size, int radix) {
    if (radix == 2) deal(piles, from, pile_size, 2);
    if (radix == 3) deal(piles, from, pile_size, 3);
    if (radix == 4) deal(piles, from, pile_size, 4);
    return radix == 1 ? from : piles;
}

// Lowers each entry of a run to the one in `from` plus the cost. It goes up to LANES - 1 entries
// too far, into the next run, which has yet to be filled.
KERNEL void lower_run(uint8_t *restrict run, const uint8_t *restrict from, size_t length,
                      uint8_t cost, bool first) {
    uint8_t headroom = TRAFFIC_CEILING - cost;
    for (size_t i = 0; i < (length + LANES - 1) / LANES * LANES; i++) {
        uint8_t entry = (from[i] < headroom ? from[i] : headroom) + cost;
        run[i] = first || entry < run[i] ? entry : run[i];
    }
}

KERNEL void fill_layer(uint8_t *table, uint8_t *piles, const traffic_layer *layer,
                       const junction *cell, int strokes) {
    size_t rest = layer->rest_size, tip_stride = layer->radix[RIGHT] * rest;
    size_t pile_size = (strokes + 1) * tip_stride;
    const uint8_t *after =
        sort_layer(piles, table + layer[1].offset, pile_size, layer->radix[DOWN]);
    uint8_t *run = table + layer->offset;
    for (int tips = 0; tips <= strokes; tips++)
        for (int left = 0; left < layer->radix[LEFT]; left++)
            for (int up = 0; up < layer->radix[UP]; up++, run += rest) {
                bool first = true;
                for (int i = 0; i < cell->count[left][up]; i++) {
                    way_out way = cell->ways[left][up][i];
                    if (way.tips > tips) continue;
                    size_t offset =
                        way.down * pile_size + (tips - way.tips) * tip_stride + way.right * rest;
                    if (first)
                        lower_run(run, after + offset, rest, way.cost, true);
                    else
                        lower_run(run, after + offset, rest, way.cost, false);
                    first = false;
                }
                if (first) memset(run, TRAFFIC_CEILING, rest);
            }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void fill_layer_avx2(uint8_t *table, uint8_t *piles,
                                                            const traffic_layer *layer,
                                                            const junction *cell, int strokes) {
    fill_layer(table, piles, layer, cell, strokes);
}
#endif

static void fill_layer_fastest(uint8_t *table, uint8_t *piles, const traffic_layer *layer,
                               const junction *cell, int strokes) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        fill_layer_avx2(table, piles, layer, cell, strokes);
        return;
    }
#endif
    fill_layer(table, piles, layer, cell, strokes);
}

bool traffic_fill(uint8_t *table, const traffic_layer *layers, const task *job, const course *route,
                  const demands *asked, meter *work) {
    uint8_t *last = table + layers[route->count].offset;
    uint8_t *piles = last + job->strokes + 1 + LANES;
    memset(last, TRAFFIC_CEILING, job->strokes + 1);
    last[0] = 0; // no tip is left over
    for (int i = route->count - 1; i >= 0; i--) {
        const stop *at = &route->stops[i];
        junction cell;
        list_ways(&cell, &layers[i], job, at, &asked->cells[at->cell]);
        fill_layer_fastest(table, piles, &layers[i], &cell, job->strokes);
        size_t units = layer_size(&layers[i], job) / BYTES_A_WORK_UNIT;
        if (!meter_add(work, 4 * job->strokes * job->strokes + (int64_t)units)) return false;
    }
    return true;
}
