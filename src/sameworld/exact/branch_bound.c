// A heap of cases by bound, and a few prepared cases kept for the cases searched most recently.
#include "sameworld/exact/branch_bound.h"

#include "sameworld/bounds/steiner.h"
#include "sameworld/exact/search.h"
#include "sameworld/prove.h"
#include "sameworld/tuning.h"

#include <assert.h>
#include <string.h>

enum {
    FIRST_HEAP_SIZE = 64,
    // The memory is shared out in twelfths: at most one for each prepared case and for the heap,
    // and the rest for the transposition table.
    SHARES = 12,
};

typedef struct {
    search_case decisions;
    bool bounded;
    bool backward, favourite; // the cell order whose turn it is, and the last to finish a length
    uint8_t lead;             // the other cell order's slices are halved this many times
    int bound;
    uint32_t serial;
    int64_t slice; // the work in one slice of the favourite
} open_case;

typedef struct {
    prepared_case prepared;
    size_t table_bytes;
    int64_t last_used; // 0 if it holds nothing worth keeping
} case_slot;

struct branch_bound {
    best_answer *best;
    meter *work;
    size_t share;
    bool starved, weakened;
    case_space space;
    frontier_search search;
    cell_order *orders[2];
    constraints *scratch;
    case_slot slots[CASE_SLOTS];
    open_case *heap;
    size_t count, capacity;
    uint32_t serials;
    int threshold, stride; // the length this round of searches seeks, and how far it looked ahead
    int64_t searched, searched_before; // the work of all searches, now and when this round began
};

static void *take(branch_bound *self, size_t bytes) {
    void *block = pz_lease_take(&self->work->budget->lease, bytes);
    self->starved |= !block;
    return block;
}

static void give(branch_bound *self, void *block) {
    pz_lease_give(&self->work->budget->lease, block);
}

// ---- The heap ----

static bool precedes(const open_case *a, const open_case *b) {
    return a->bound != b->bound ? a->bound < b->bound : a->slice < b->slice;
}

static bool grow_heap(branch_bound *self) {
    size_t capacity = self->capacity ? 2 * self->capacity : FIRST_HEAP_SIZE;
    if ((self->capacity + capacity) * sizeof(open_case) > self->share) return false;
    open_case *heap = take(self, capacity * sizeof *heap);
    if (!heap) return false;
    if (self->count) memcpy(heap, self->heap, self->count * sizeof *heap);
    give(self, self->heap);
    self->heap = heap;
    self->capacity = capacity;
    return true;
}

// Drops a case that cannot beat the best answer. False if there is no room.
static bool push(branch_bound *self, const open_case *item) {
    if (item->bound >= self->best->length) return true;
    if (self->count == self->capacity && !grow_heap(self)) return false;
    size_t at = self->count++;
    for (; at > 0 && precedes(item, &self->heap[(at - 1) / 2]); at = (at - 1) / 2)
        self->heap[at] = self->heap[(at - 1) / 2];
    self->heap[at] = *item;
    return true;
}

static open_case pop(branch_bound *self) {
    open_case *heap = self->heap, first = heap[0], last = heap[--self->count];
    size_t at = 0;
    for (size_t child = 1; child < self->count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->count && precedes(&heap[child + 1], &heap[child]);
        if (!precedes(&heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    assert(!self->count || first.bound <= heap[0].bound); // so that it holds for the level
    return first;
}

// ---- Prepared cases ----

static size_t constraints_bytes(const compiled_level *level) {
    return sizeof(constraints) + level->cell_count * sizeof(cell_constraint);
}

// The shortest and longest that an answer could be under these constraints.
static void length_range(const branch_bound *self, const constraints *required, int *floor,
                         int *ceiling) {
    *floor = *ceiling = self->space.finished_length;
    for (int cell = 0; cell < self->space.level->cell_count; cell++) {
        *floor += fewest_strokes(&required->cells[cell]);
        *ceiling += most_strokes(&required->cells[cell]);
    }
}

static bool make_room(branch_bound *self, case_slot *slot, const open_case *item) {
    const compiled_level *level = self->space.level;
    cell_order **order = &self->orders[item->backward];
    if (!*order && (*order = take(self, cell_order_bytes(level))))
        cell_order_build(*order, &self->space, item->backward);
    prepared_case *prepared = &slot->prepared;
    prepared->order = *order;
    if (!prepared->required) prepared->required = take(self, constraints_bytes(level));
    if (!prepared->layers)
        prepared->layers = take(self, (level->cell_count + 1) * sizeof *prepared->layers);
    return prepared->order && prepared->required && prepared->layers;
}

// What is left if every prepared case comes to have a table of this size.
static size_t transposition_allowance(const branch_bound *self, size_t table_bytes) {
    return (SHARES - 1) * self->share - CASE_SLOTS * table_bytes;
}

// Takes the strongest table that fits.
static bool allocate_table(branch_bound *self, case_slot *slot) {
    prepared_case *prepared = &slot->prepared;
    for (int radix = MAX_RADIX; radix >= MIN_RADIX; radix--) {
        size_t bytes =
            flow_layout(prepared->layers, &self->space, prepared->order, prepared->required, radix);
        self->weakened |= radix < MAX_RADIX;
        if (bytes > self->share) continue;
        if (bytes <= slot->table_bytes) return true;
        size_t allowance = transposition_allowance(self, bytes);
        if (allowance < self->search.bounds.max_bytes) self->search.bounds.max_bytes = allowance;
        give(self, prepared->table);
        prepared->table = take(self, bytes);
        slot->table_bytes = prepared->table ? bytes : 0;
        if (prepared->table) return true;
    }
    return false;
}

// The case prepared for its present cell order, kept or made anew. NULL without the memory or time.
static case_slot *prepare(branch_bound *self, const open_case *item) {
    uint32_t name = 2 * item->serial + item->backward;
    case_slot *slot = self->slots;
    for (case_slot *other = self->slots; other < self->slots + CASE_SLOTS; other++) {
        if (other->last_used && other->prepared.name == name) return other;
        if (other->last_used < slot->last_used) slot = other;
    }
    prepared_case *prepared = &slot->prepared;
    slot->last_used = 0;
    if (!make_room(self, slot, item)) return NULL;
    prepared->name = name;
    bool feasible = case_constraints(&self->space, &item->decisions, prepared->required);
    assert(feasible); // or the case would not have been kept
    (void)feasible;
    length_range(self, prepared->required, &prepared->floor, &prepared->ceiling);
    if (!allocate_table(self, slot) || !flow_fill(prepared->table, prepared->layers, &self->space,
                                                  prepared->order, prepared->required, self->work))
        return NULL;
    return slot;
}

// ---- Working on one case. Each of these returns false if branch and bound cannot go on. ----

static void raise_bound(open_case *item, int bound, int ceiling) {
    if (bound > item->bound) item->bound = bound;
    if (item->bound > ceiling) item->bound = NO_ANSWER;
}

// What joining the cells that must be covered adds to the floor. It is weaker than the flow bound,
// but takes a small part of its time, and spares many cases their tables.
static int cost_of_joining(const case_space *space, const constraints *required) {
    steiner_problem problem;
    problem.level = space->level;
    problem.strokes = space->strokes;
    for (int cell = 0; cell < space->level->cell_count; cell++) {
        unsigned counts = required->cells[cell].counts;
        problem.cost[cell] = counts == 1  ? STEINER_CLOSED
                             : counts & 1 ? __builtin_ctz(counts - 1)
                                          : 0;
        problem.entries[cell] = required->cells[cell].origins;
    }
    return steiner_cost(&problem);
}

static bool branch(branch_bound *self, const open_case *parent) {
    uint8_t options[MAX_OPTIONS];
    int count = case_options(&self->space, &parent->decisions, options);
    for (int option = 0; option < count; option++) {
        open_case child = *parent;
        child.serial = ++self->serials;
        child.decisions.choice[child.decisions.decided++] = options[option];
        child.bounded = !case_has_constraints(&child.decisions);
        if (!child.bounded) {
            if (!meter_add(self->work, self->space.level->cell_count / 2)) return false;
            if (!case_constraints(&self->space, &child.decisions, self->scratch)) continue;
            int floor, ceiling;
            length_range(self, self->scratch, &floor, &ceiling);
            if (floor < self->best->length) floor += cost_of_joining(&self->space, self->scratch);
            raise_bound(&child, floor, ceiling);
            child.bounded = case_open_decisions(&self->space, &child.decisions);
        }
        if (!push(self, &child)) return false;
    }
    return true;
}

static bool bound_case(branch_bound *self, open_case *item) {
    int64_t began = self->work->used;
    case_slot *slot = prepare(self, item);
    if (!slot) return false;
    const prepared_case *prepared = &slot->prepared;
    int excess = prepared->table[flow_index(prepared->layers, self->space.strokes, 0, 0)];
    raise_bound(item, prepared->floor + excess, prepared->ceiling);
    item->bounded = true;
    if (!case_open_decisions(&self->space, &item->decisions)) {
        slot->last_used = self->work->used;
        item->slice = self->work->used - began + FIRST_CASE_SLICE;
        item->lead = 1;
    }
    return push(self, item);
}

// Each round of searches goes over much of the one before, so rounds should grow by a good factor.
// When they do not, searches look some way past the proven bound, and an answer found there is kept
// until something shorter is found or ruled out.
static int length_to_seek(branch_bound *self) {
    int bound = self->best->lower_bound;
    if (bound > self->threshold) {
        if (self->searched > MAX_GROWTH * self->searched_before)
            self->stride /= 2;
        else if (self->searched > FIRST_CASE_SLICE &&
                 self->searched < MIN_GROWTH * self->searched_before)
            self->stride += 1 + self->stride / 2;
        self->searched_before = self->searched;
        self->threshold = bound + self->stride;
    }
    return self->threshold < self->best->length ? self->threshold : self->best->length - 1;
}

// A level can be a hundred times harder to search from one end than from the other. So the
// favourite cell order goes on while it finishes each length within its slice, and then the other
// may try.
static bool search_leaf(branch_bound *self, open_case *item) {
    case_slot *slot = prepare(self, item);
    if (!slot) return false;
    drawing found;
    bool challenging = item->backward != item->favourite;
    int64_t slice = challenging ? item->slice >> item->lead : item->slice;
    int64_t began = self->work->used;
    int outcome = frontier_search_run(&self->search, &slot->prepared, length_to_seek(self),
                                      began + slice, &found);
    self->searched += self->work->used - began;
    slot->last_used = self->work->used;
    if (outcome == SEARCH_FOUND) {
        if (self->search.collected) return false;
        bool wins = best_offer(self->best, &found);
        assert(wins); // whatever obeys a complete case is an answer
        if (!wins) return false;
    } else if (outcome == SEARCH_PAUSED) {
        item->backward = !item->backward;
        if (challenging) item->slice *= 2;
        if (challenging && item->lead < MAX_LEAD) item->lead++;
    } else {
        assert(outcome > item->bound);
        if (challenging) item->lead = 1;
        item->favourite = item->backward;
        raise_bound(item, outcome, slot->prepared.ceiling);
    }
    return push(self, item);
}

bool branch_bound_run(branch_bound *self, int64_t until) {
    for (;;) {
        best_prove(self->best, self->count ? self->heap[0].bound : NO_ANSWER);
        if (best_settled(self->best) || self->work->used >= until) return true;
        if (!meter_add(self->work, 1)) return true;
        open_case item = pop(self);
        bool going = !item.bounded ? bound_case(self, &item)
                     : case_open_decisions(&self->space, &item.decisions)
                         ? branch(self, &item)
                         : search_leaf(self, &item);
        if (!going) return false;
    }
}

bool branch_bound_suits(const compiled_level *level) {
    case_space space;
    return cell_order_exists(level) && case_space_begin(&space, level);
}

branch_bound *branch_bound_create(best_answer *best, meter *work, size_t memory) {
    branch_bound *self = pz_lease_take(&work->budget->lease, sizeof *self);
    if (!self) return NULL;
    *self = (branch_bound){.best = best, .work = work, .share = memory / SHARES};
    const compiled_level *level = best->level;
    case_space_begin(&self->space, level);
    self->search = (frontier_search){.space = &self->space, .work = work};
    transposition_begin(&self->search.bounds, work->budget, frontier_key_words(&self->space),
                        transposition_allowance(self, 0));
    self->search.choices = take(self, level->cell_count * self->space.strokes * sizeof(choice));
    self->scratch = take(self, constraints_bytes(level));
    bool backward = cell_order_prefers_backward(level);
    open_case root = {.bounded = true, .backward = backward, .favourite = backward};
    if (!self->starved && push(self, &root)) return self;
    branch_bound_destroy(self);
    return NULL;
}

void branch_bound_collect(branch_bound *self, answer_set *set) {
    self->search.collected = set;
}

void branch_bound_destroy(branch_bound *self) {
    for (case_slot *slot = self->slots; slot < self->slots + CASE_SLOTS; slot++) {
        give(self, slot->prepared.required);
        give(self, slot->prepared.layers);
        give(self, slot->prepared.table);
    }
    give(self, self->orders[0]);
    give(self, self->orders[1]);
    give(self, self->scratch);
    give(self, self->heap);
    give(self, self->search.choices);
    transposition_end(&self->search.bounds);
    give(self, self);
}

bool branch_bound_weakened(const branch_bound *self) {
    return self->weakened;
}

bool branch_bound_starved(const branch_bound *self) {
    return self->starved || self->search.bounds.starved;
}
