// The search over steps, and reading the strokes off it when it succeeds.
#include "sameworld/exact/search.h"

#include "core/minmax.h"

#include <assert.h>
#include <string.h>

// With short frontiers, cases differ only in colour, starts and bombs. That is under 2^(9 +
// MAX_BOMBS) cases, partial ones included, and each has two cell orders.
enum { STEP_BITS = 9 };
_Static_assert(MAX_WIDTH *PZ_MAX_SIDE <= 1 << STEP_BITS, "every step has a number");
_Static_assert(9 + MAX_BOMBS + 1 + STEP_BITS <= 32, "a name and a step fit half a word");

typedef struct {
    frontier_search *search;
    const prepared_case *prepared;
    int strokes;
    int64_t until;
    drawing *found;
} search_call;

// The search's state before a step. Costs count only cells beyond each cell's fewest_strokes.
typedef struct {
    frontier frontiers[PZ_MAX_STARTS];
    uint32_t queue;  // as the flow table indexes it
    int starts_left; // those not passed by unused
    int allowance;   // what the rest may cost
} search_node;

// One step while its strokes are choosing.
typedef struct {
    search_call *call;
    const search_node *before;
    const order_step *at;
    const cell_constraint *required;
    const flow_layer *layer;
    choice *choices;
    int index;
    uint32_t rest;
    unsigned alike; // the symmetric strokes whose frontier equals that of the stroke before
    int least;      // the lowest bound over the choices so far, or why the search ends
} expansion;

static int descend(search_call *call, int index, const search_node *before);

// Whether these strokes have done too much at this cell, whatever the others do.
static inline bool overcrowds(const expansion *here, tally did) {
    return did.origins > 1 || did.down > here->layer->most[DOWN] ||
           did.right > here->layer->most[RIGHT];
}

// Whether what the strokes do together at this cell meets the case's constraint.
static inline bool meets_constraint(const expansion *here, tally did) {
    const cell_constraint *required = here->required;
    return required->counts >> did.covering & 1 &&
           __builtin_parity(did.cover & required->counted) == required->odd &&
           did.origins >= required->origin_needed &&
           (!here->at->closes_pair ||
            pair_is_right(here->call->search->space, here->call->prepared->required, here->at->cell,
                          did.cover, did.partner_cover));
}

// Follows the moves chosen, and lowers `here->least` to what the rest costs at least after them.
static inline void follow(expansion *here, tally did) {
    if (!meets_constraint(here, did)) return;
    int starts_left = here->before->starts_left - (here->required->origins && !did.origins);
    if (did.begun > starts_left) return;

    const flow_layer *layer = here->layer;
    uint32_t queue = here->rest * layer->radix[DOWN] + flow_digit(did.down, layer->radix[DOWN]);
    int right = flow_digit(did.right, layer->radix[RIGHT]);
    int cost = did.covering - fewest_strokes(here->required);
    int bound =
        here->call->prepared->table[flow_index(layer + 1, starts_left - did.tips, right, queue)];
    if (cost + bound <= here->before->allowance) {
        search_node after;
        after.queue = queue;
        after.starts_left = starts_left;
        after.allowance = here->before->allowance - cost;
        for (int stroke = 0; stroke < here->call->strokes; stroke++)
            after.frontiers[stroke] =
                here->choices[stroke].moves[here->choices[stroke].chosen].next;
        bound = descend(here->call, here->index + 1, &after);
        if (bound < 0) cost = 0;
    }
    if (cost + bound < here->least) here->least = cost + bound;
}

// Tries every combination of the strokes' moves, like an odometer. Strokes that are alike have the
// same moves, and take them in one order only.
static void try_moves(expansion *here) {
    choice *choices = here->choices;
    int last = here->call->strokes - 1, stroke = 0;
    uint64_t sums[PZ_MAX_STARTS] = {0};
    choices[0].chosen = 0;
    while (stroke >= 0 && here->least >= 0) {
        choice *own = &choices[stroke];
        if (own->chosen == own->count) {
            if (--stroke >= 0) choices[stroke].chosen++;
            continue;
        }
        tally did = {sums[stroke] + own->moves[own->chosen].did.all};
        if (overcrowds(here, did)) {
            own->chosen++;
        } else if (stroke < last) {
            sums[++stroke] = did.all;
            choices[stroke].chosen = here->alike >> stroke & 1 ? own->chosen : 0;
            if (!meter_add(here->call->search->work, 1)) here->least = SEARCH_PAUSED;
        } else {
            follow(here, did);
            if (here->least >= 0) own->chosen++;
        }
    }
}

int frontier_key_words(const case_space *space) {
    return frontiers_are_short(space) ? space->strokes / 2 + 1 : space->strokes + 1;
}

// A key is the frontiers, then the prepared case and the step. Symmetric strokes can change places,
// so their frontiers are sorted. Short frontiers go two to a word.
static void make_key(const search_call *call, int index, const search_node *before, uint64_t *key) {
    unsigned symmetric = call->prepared->required->symmetric;
    for (int stroke = 0; stroke < call->strokes; stroke++) {
        int place = stroke;
        for (; place > 0 && symmetric >> place & 1 && key[place - 1] > before->frontiers[stroke];
             place--)
            key[place] = key[place - 1];
        key[place] = before->frontiers[stroke];
    }
    key[call->strokes] = (uint64_t)call->prepared->name << STEP_BITS | index;
    if (!frontiers_are_short(call->search->space)) return;
    for (int part = 0; part <= call->strokes; part += 2)
        key[part / 2] = part < call->strokes ? key[part] | key[part + 1] << 32 : key[part];
}

// Adds one stroke to the drawing, by walking from its origin along the edges it chose.
static void read_stroke(const search_call *call, int stroke, drawing *found) {
    const cell_order *order = call->prepared->order;
    int joined[PZ_MAX_CELLS]; // the sum of a cell's neighbours on the stroke, each plus one
    memset(joined, 0, call->search->space->level->cell_count * sizeof *joined);
    int cell = NO_CELL;
    for (int index = 0; index < order->count; index++) {
        const order_step *at = &order->steps[index];
        const choice *own = &call->search->choices[index * call->strokes + stroke];
        tally did = own->moves[own->chosen].did;
        if (did.origins) cell = at->cell;
        for (int direction = DOWN; direction <= RIGHT; direction += RIGHT - DOWN) {
            if (!(direction == DOWN ? did.down : did.right)) continue;
            joined[at->cell] += at->next[direction] + 1;
            joined[at->next[direction]] += at->cell + 1;
        }
    }
    if (cell != NO_CELL) drawing_open(found);
    for (int previous = NO_CELL; cell != NO_CELL;) {
        drawing_add(found, cell);
        int following = joined[cell] - (previous + 1) - 1;
        previous = cell;
        cell = following;
    }
}

static void read_answer(const search_call *call, drawing *found) {
    const case_space *space = call->search->space;
    drawing_copy(found, &space->level->drawn);
    found->count = space->finished;
    for (int stroke = 0; stroke < space->strokes; stroke++)
        read_stroke(call, stroke, found);
}

// Every step is decided. A search that collects goes on, with the true bound that nothing is left
// to draw.
static int reach_answer(const search_call *call) {
    answer_set *collected = call->search->collected;
    read_answer(call, call->found);
    if (!collected) return SEARCH_FOUND;
    answer_set_add(collected, call->found);
    call->search->work->used += call->prepared->order->count;
    return collected->closed ? SEARCH_FOUND : 0;
}

// Returns SEARCH_FOUND with the answer in `found`, SEARCH_PAUSED, or a bound on the cost of the
// rest. That is above the allowance, unless answers were collected.
static int descend(search_call *call, int index, const search_node *before) {
    const prepared_case *prepared = call->prepared;
    frontier_search *search = call->search;
    if (index == prepared->order->count) return reach_answer(call);
    if (!meter_add(search->work, 2) || search->work->used >= call->until) return SEARCH_PAUSED;

    uint64_t key[PZ_MAX_STARTS + 1];
    bool remembered = index % 2 == 0; // the look-ups saved outweigh the work repeated
    if (remembered) {
        make_key(call, index, before, key);
        int known = transposition_get(&search->bounds, key);
        if (known > before->allowance) return known;
    }

    const order_step *at = &prepared->order->steps[index];
    expansion here = {
        .call = call,
        .before = before,
        .at = at,
        .required = &prepared->required->cells[at->cell],
        .layer = &prepared->layers[index],
        .choices = &search->choices[index * call->strokes],
        .index = index,
        .least = NO_ANSWER,
    };
    int from_above = 0;
    for (int stroke = 0; stroke < call->strokes; stroke++) {
        frontier now = before->frontiers[stroke];
        choice *own = &here.choices[stroke];
        if (own->from != now)
            own->count =
                frontier_moves(search->space, prepared->required, at, stroke, now, own->moves);
        own->from = now;
        from_above += frontier_comes_from_above(now, at);
        // Begun strokes that trade their futures make another answer, which a collector wants too.
        if (stroke && now == before->frontiers[stroke - 1] && !(now && search->collected))
            here.alike |= 1U << stroke;
    }
    here.alike &= prepared->required->symmetric;
    here.rest =
        before->queue - flow_digit(from_above, here.layer->radix[UP]) * here.layer->rest_size;
    assert(here.rest < here.layer->rest_size); // the queue and the frontiers agree
    try_moves(&here);
    assert(here.least < 0 || here.least > before->allowance || search->collected);
    if (remembered && here.least > 0) transposition_force(&search->bounds, key, here.least);
    return here.least;
}

int frontier_search_run(frontier_search *search, const prepared_case *prepared, int length,
                        int64_t until, drawing *found) {
    const case_space *space = search->space;
    assert(prepared->floor <= length);
    search_call call = {.search = search,
                        .prepared = prepared,
                        .strokes = space->strokes,
                        .until = until,
                        .found = found};
    search_node first = {.starts_left = space->strokes, .allowance = length - prepared->floor};
    for (int i = 0; i < prepared->order->count * space->strokes; i++)
        search->choices[i].from = NO_FRONTIER;
    int outcome = descend(&call, 0, &first);
    return outcome < 0 ? outcome : max_int(prepared->floor + outcome, length + 1);
}
