// A heap of plans by bound, and a few charts kept for the plans swept most recently.
#include "sameworld/exact/branch_bound.h"

#include "sameworld/exact/search.h"
#include "sameworld/prove.h"

#include <string.h>

enum {
    CHARTS = 6,
    FIRST_HEAP_SIZE = 64,
    FIRST_PATIENCE = 2048,
    MAX_LEAD = 3,
    MIN_GROWTH = 3, // the factor by which a round of sweeps should multiply the work done
    MAX_GROWTH = 6,
    // The memory is shared out in twelfths: at most one for each chart and for the heap, and the
    // rest for the visited table.
    SHARES = 12,
};

typedef struct {
    plan scheme;
    bool rated;
    bool backward, favourite; // the course whose turn it is, and the last to finish a length
    uint8_t lead;             // the other course's turns are halved this many times
    int bound;
    uint32_t serial;
    int64_t patience; // the work in one turn of the favourite
} candidate;

typedef struct {
    chart map;
    size_t table_bytes;
    int64_t last_used; // 0 if it holds nothing worth keeping
} chart_slot;

struct planner {
    best_answer *best;
    meter *work;
    size_t share;
    bool starved, weakened;
    task job;
    sweeper tools;
    course *routes[2];
    demands *draft;
    chart_slot slots[CHARTS];
    candidate *heap;
    size_t count, capacity;
    uint32_t serials;
    int horizon, stride; // the length this round of sweeps seeks, and how far it looked ahead
    int64_t swept, swept_before; // the work of all sweeps, now and when this round began
};

static void *take(planner *self, size_t bytes) {
    void *block = pz_lease_take(&self->work->budget->lease, bytes);
    self->starved |= !block;
    return block;
}

static void give(planner *self, void *block) {
    pz_lease_give(&self->work->budget->lease, block);
}

// ---- The heap ----

static bool precedes(const candidate *a, const candidate *b) {
    return a->bound != b->bound ? a->bound < b->bound : a->patience < b->patience;
}

static bool grow_heap(planner *self) {
    size_t capacity = self->capacity ? 2 * self->capacity : FIRST_HEAP_SIZE;
    if ((self->capacity + capacity) * sizeof(candidate) > self->share) return false;
    candidate *heap = take(self, capacity * sizeof *heap);
    if (!heap) return false;
    if (self->count) memcpy(heap, self->heap, self->count * sizeof *heap);
    give(self, self->heap);
    self->heap = heap;
    self->capacity = capacity;
    return true;
}

// Drops a plan that cannot beat the best answer. False if there is no room.
static bool push(planner *self, const candidate *item) {
    if (item->bound >= self->best->length) return true;
    if (self->count == self->capacity && !grow_heap(self)) return false;
    size_t at = self->count++;
    for (; at > 0 && precedes(item, &self->heap[(at - 1) / 2]); at = (at - 1) / 2)
        self->heap[at] = self->heap[(at - 1) / 2];
    self->heap[at] = *item;
    return true;
}

static candidate pop(planner *self) {
    candidate *heap = self->heap, first = heap[0], last = heap[--self->count];
    size_t at = 0;
    for (size_t child = 1; child < self->count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->count && precedes(&heap[child + 1], &heap[child]);
        if (!precedes(&heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

// ---- Charts ----

static size_t demands_bytes(const compiled_level *level) {
    return sizeof(demands) + level->cell_count * sizeof(demand);
}

// The shortest and longest that an answer could be under these demands.
static void length_range(const planner *self, const demands *asked, int *floor, int *ceiling) {
    *floor = *ceiling = self->job.finished_length;
    for (int cell = 0; cell < self->job.level->cell_count; cell++) {
        *floor += fewest_strokes(&asked->cells[cell]);
        *ceiling += most_strokes(&asked->cells[cell]);
    }
}

static bool make_room(planner *self, chart_slot *slot, const candidate *item) {
    const compiled_level *level = self->job.level;
    course **route = &self->routes[item->backward];
    if (!*route && (*route = take(self, course_bytes(level))))
        course_lay(*route, &self->job, item->backward);
    chart *map = &slot->map;
    map->route = *route;
    if (!map->asked) map->asked = take(self, demands_bytes(level));
    if (!map->layers) map->layers = take(self, (level->cell_count + 1) * sizeof *map->layers);
    return map->route && map->asked && map->layers;
}

// What is left if every chart comes to have a table of this size.
static size_t visited_allowance(const planner *self, size_t table_bytes) {
    return (SHARES - 1) * self->share - CHARTS * table_bytes;
}

// Takes the strongest table that fits.
static bool lay_table(planner *self, chart_slot *slot) {
    chart *map = &slot->map;
    for (int radix = MAX_RADIX; radix >= MIN_RADIX; radix--) {
        size_t bytes = traffic_lay(map->layers, &self->job, map->route, map->asked, radix);
        self->weakened |= radix < MAX_RADIX;
        if (bytes > self->share) continue;
        if (bytes <= slot->table_bytes) return true;
        size_t allowance = visited_allowance(self, bytes);
        if (allowance < self->tools.bounds.max_bytes) self->tools.bounds.max_bytes = allowance;
        give(self, map->table);
        map->table = take(self, bytes);
        slot->table_bytes = map->table ? bytes : 0;
        if (map->table) return true;
    }
    return false;
}

// The plan's chart for its present course, kept or made anew. NULL without the memory or the time.
static chart_slot *chart_for(planner *self, const candidate *item) {
    uint32_t name = 2 * item->serial + item->backward;
    chart_slot *slot = self->slots;
    for (chart_slot *other = self->slots; other < self->slots + CHARTS; other++) {
        if (other->last_used && other->map.name == name) return other;
        if (other->last_used < slot->last_used) slot = other;
    }
    chart *map = &slot->map;
    slot->last_used = 0;
    if (!make_room(self, slot, item)) return NULL;
    map->name = name;
    plan_demands(&self->job, &item->scheme, map->asked);
    length_range(self, map->asked, &map->floor, &map->ceiling);
    if (!lay_table(self, slot) ||
        !traffic_fill(map->table, map->layers, &self->job, map->route, map->asked, self->work))
        return NULL;
    return slot;
}

// ---- Working on one plan. Each of these returns false if the planner cannot go on. ----

static void raise_bound(candidate *item, int bound, int ceiling) {
    if (bound > item->bound) item->bound = bound;
    if (item->bound > ceiling) item->bound = NO_ANSWER;
}

static bool split(planner *self, const candidate *parent) {
    uint8_t options[MAX_OPTIONS];
    int count = plan_options(&self->job, &parent->scheme, options);
    for (int option = 0; option < count; option++) {
        candidate child = *parent;
        child.serial = ++self->serials;
        child.scheme.choice[child.scheme.decided++] = options[option];
        child.rated = !plan_has_demands(&child.scheme);
        if (!child.rated) {
            if (!meter_add(self->work, self->job.level->cell_count / 2)) return false;
            if (!plan_demands(&self->job, &child.scheme, self->draft)) continue;
            int floor, ceiling;
            length_range(self, self->draft, &floor, &ceiling);
            raise_bound(&child, floor, ceiling);
        }
        if (!push(self, &child)) return false;
    }
    return true;
}

static bool rate(planner *self, candidate *item) {
    int64_t began = self->work->used;
    chart_slot *slot = chart_for(self, item);
    if (!slot) return false;
    const chart *map = &slot->map;
    int excess = map->table[traffic_index(map->layers, self->job.strokes, 0, 0)];
    raise_bound(item, map->floor + excess, map->ceiling);
    item->rated = true;
    if (!plan_open(&self->job, &item->scheme)) {
        slot->last_used = self->work->used;
        item->patience = self->work->used - began + FIRST_PATIENCE;
        item->lead = 1;
    }
    return push(self, item);
}

// Each round of sweeps goes over much of the one before, so rounds should grow by a good factor.
// When they do not, sweeps look some way past the proven bound, and an answer found there is kept
// until something shorter is found or ruled out.
static int length_to_seek(planner *self) {
    int bound = self->best->lower_bound;
    if (bound > self->horizon) {
        if (self->swept > MAX_GROWTH * self->swept_before)
            self->stride /= 2;
        else if (self->swept > FIRST_PATIENCE && self->swept < MIN_GROWTH * self->swept_before)
            self->stride += 1 + self->stride / 2;
        self->swept_before = self->swept;
        self->horizon = bound + self->stride;
    }
    return self->horizon < self->best->length ? self->horizon : self->best->length - 1;
}

// A level can be a hundred times harder to sweep from one end than from the other. So the favourite
// course goes on while it finishes each length within its patience, and then the other may try.
static bool sweep(planner *self, candidate *item) {
    chart_slot *slot = chart_for(self, item);
    if (!slot) return false;
    drawing found;
    bool challenging = item->backward != item->favourite;
    int64_t turn = challenging ? item->patience >> item->lead : item->patience;
    int64_t began = self->work->used;
    int outcome =
        sweep_search(&self->tools, &slot->map, length_to_seek(self), began + turn, &found);
    self->swept += self->work->used - began;
    slot->last_used = self->work->used;
    if (outcome == SWEEP_FOUND) {
        if (!best_offer(self->best, &found)) return false;
    } else if (outcome == SWEEP_PAUSED) {
        item->backward = !item->backward;
        if (challenging) item->patience *= 2;
        if (challenging && item->lead < MAX_LEAD) item->lead++;
    } else {
        if (challenging) item->lead = 1;
        item->favourite = item->backward;
        raise_bound(item, outcome, slot->map.ceiling);
    }
    return push(self, item);
}

bool planner_run(planner *self, int64_t until) {
    for (;;) {
        best_prove(self->best, self->count ? self->heap[0].bound : NO_ANSWER);
        if (best_settled(self->best) || self->work->used >= until) return true;
        if (!meter_add(self->work, 1)) return true;
        candidate item = pop(self);
        bool going = !item.rated                           ? rate(self, &item)
                     : plan_open(&self->job, &item.scheme) ? split(self, &item)
                                                           : sweep(self, &item);
        if (!going) return false;
    }
}

bool planner_suits(const compiled_level *level) {
    task job;
    return course_exists(level) && task_begin(&job, level);
}

planner *planner_create(best_answer *best, meter *work, size_t memory) {
    planner *self = pz_lease_take(&work->budget->lease, sizeof *self);
    if (!self) return NULL;
    *self = (planner){.best = best, .work = work, .share = memory / SHARES};
    const compiled_level *level = best->level;
    task_begin(&self->job, level);
    self->tools = (sweeper){.job = &self->job, .work = work};
    transposition_begin(&self->tools.bounds, work->budget, sweep_key_words(&self->job),
                        visited_allowance(self, 0));
    self->tools.choices = take(self, level->cell_count * self->job.strokes * sizeof(choice));
    self->draft = take(self, demands_bytes(level));
    bool backward = course_prefers_backward(level);
    candidate root = {.rated = true, .backward = backward, .favourite = backward};
    if (!self->starved && push(self, &root)) return self;
    planner_destroy(self);
    return NULL;
}

void planner_destroy(planner *self) {
    for (chart_slot *slot = self->slots; slot < self->slots + CHARTS; slot++) {
        give(self, slot->map.asked);
        give(self, slot->map.layers);
        give(self, slot->map.table);
    }
    give(self, self->routes[0]);
    give(self, self->routes[1]);
    give(self, self->draft);
    give(self, self->heap);
    give(self, self->tools.choices);
    transposition_end(&self->tools.bounds);
    give(self, self);
}

bool planner_weakened(const planner *self) {
    return self->weakened;
}

bool planner_starved(const planner *self) {
    return self->starved || self->tools.bounds.starved;
}
