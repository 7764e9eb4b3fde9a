// The search over stops, and reading the strokes off it when it succeeds.
#include "sameworld/exact/search.h"

#include <string.h>

// With short strands, plans differ only in colour, starts and bombs. That is under 2^(9 +
// MAX_BOMBS) plans, partial ones included, and each has two charts.
enum { STOP_BITS = 9 };
_Static_assert(MAX_WIDTH *PZ_MAX_SIDE <= 1 << STOP_BITS, "every stop has a number");
_Static_assert(9 + MAX_BOMBS + 1 + STOP_BITS <= 32, "a chart and a stop fit half a word");

typedef struct {
    sweeper *tools;
    const chart *map;
    int strokes;
    int64_t until;
} search;

// The search's state before a stop. Costs count only cells beyond each cell's fewest_strokes.
typedef struct {
    strand strands[PZ_MAX_STARTS];
    uint32_t queue;  // as the traffic table indexes it
    int starts_left; // those not passed by unused
    int allowance;   // what the rest may cost
} frontier;

// One stop while its strokes are choosing.
typedef struct {
    search *sweep;
    const frontier *before;
    const stop *at;
    const demand *asked;
    const traffic_layer *layer;
    choice *choices;
    int index;
    uint32_t rest;
    unsigned alike; // the twins whose strand equals that of the stroke before
    int least;      // the lowest bound over the choices so far, or why the search ends
} visit;

static int descend(search *sweep, int index, const frontier *before);

// Whether these strokes have done too much at this cell, whatever the others do.
static inline bool overcrowds(const visit *here, tally did) {
    return did.origins > 1 || did.down > here->layer->most[DOWN] ||
           did.right > here->layer->most[RIGHT];
}

// Whether what the strokes do together at this cell meets the plan's demand.
static inline bool meets_demand(const visit *here, tally did) {
    const demand *asked = here->asked;
    return asked->counts >> did.covering & 1 &&
           __builtin_parity(did.cover & asked->counted) == asked->odd &&
           did.origins >= asked->origin_needed &&
           (!here->at->closes_pair ||
            pair_is_right(here->sweep->tools->job, here->sweep->map->asked, here->at->cell,
                          did.cover, did.partner_cover));
}

// Follows the moves chosen, and lowers `here->least` to what the rest costs at least after them.
static inline void follow(visit *here, tally did) {
    if (!meets_demand(here, did)) return;
    int starts_left = here->before->starts_left - (here->asked->origins && !did.origins);
    if (did.begun > starts_left) return;

    const traffic_layer *layer = here->layer;
    uint32_t queue = here->rest * layer->radix[DOWN] + traffic_digit(did.down, layer->radix[DOWN]);
    int right = traffic_digit(did.right, layer->radix[RIGHT]);
    int cost = did.covering - fewest_strokes(here->asked);
    int bound =
        here->sweep->map->table[traffic_index(layer + 1, starts_left - did.tips, right, queue)];
    if (cost + bound <= here->before->allowance) {
        frontier after;
        after.queue = queue;
        after.starts_left = starts_left;
        after.allowance = here->before->allowance - cost;
        for (int stroke = 0; stroke < here->sweep->strokes; stroke++)
            after.strands[stroke] = here->choices[stroke].moves[here->choices[stroke].chosen].next;
        bound = descend(here->sweep, here->index + 1, &after);
        if (bound < 0) cost = 0;
    }
    if (cost + bound < here->least) here->least = cost + bound;
}

// Tries every combination of the strokes' moves, like an odometer. Strokes that are alike have the
// same moves, and take them in one order only.
static void try_moves(visit *here) {
    choice *choices = here->choices;
    int last = here->sweep->strokes - 1, stroke = 0;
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
            if (!meter_add(here->sweep->tools->work, 1)) here->least = SWEEP_PAUSED;
        } else {
            follow(here, did);
            if (here->least >= 0) own->chosen++;
        }
    }
}

int sweep_key_words(const task *job) {
    return strands_are_short(job) ? job->strokes / 2 + 1 : job->strokes + 1;
}

// A key is the strands, then the chart and the stop. Twins can change places, so their strands are
// sorted. Short strands go two to a word.
static void make_key(const search *sweep, int index, const frontier *before, uint64_t *key) {
    unsigned twins = sweep->map->asked->twins;
    for (int stroke = 0; stroke < sweep->strokes; stroke++) {
        int place = stroke;
        for (; place > 0 && twins >> place & 1 && key[place - 1] > before->strands[stroke]; place--)
            key[place] = key[place - 1];
        key[place] = before->strands[stroke];
    }
    key[sweep->strokes] = (uint64_t)sweep->map->name << STOP_BITS | index;
    if (!strands_are_short(sweep->tools->job)) return;
    for (int part = 0; part <= sweep->strokes; part += 2)
        key[part / 2] = part < sweep->strokes ? key[part] | key[part + 1] << 32 : key[part];
}

// Returns SWEEP_FOUND with the answer in `choices`, SWEEP_PAUSED, or a bound above the allowance.
static int descend(search *sweep, int index, const frontier *before) {
    const chart *map = sweep->map;
    sweeper *tools = sweep->tools;
    if (index == map->route->count) return SWEEP_FOUND;
    if (!meter_add(tools->work, 2) || tools->work->used >= sweep->until) return SWEEP_PAUSED;

    uint64_t key[PZ_MAX_STARTS + 1];
    bool remembered = index % 2 == 0; // the look-ups saved outweigh the work repeated
    if (remembered) {
        make_key(sweep, index, before, key);
        int known = transposition_get(&tools->bounds, key);
        if (known > before->allowance) return known;
    }

    const stop *at = &map->route->stops[index];
    visit here = {
        .sweep = sweep,
        .before = before,
        .at = at,
        .asked = &map->asked->cells[at->cell],
        .layer = &map->layers[index],
        .choices = &tools->choices[index * sweep->strokes],
        .index = index,
        .least = NO_ANSWER,
    };
    int from_above = 0;
    for (int stroke = 0; stroke < sweep->strokes; stroke++) {
        strand now = before->strands[stroke];
        choice *own = &here.choices[stroke];
        if (own->from != now)
            own->count = strand_moves(tools->job, map->asked, at, stroke, now, own->moves);
        own->from = now;
        from_above += strand_comes_from_above(now, at);
        if (stroke && now == before->strands[stroke - 1]) here.alike |= 1U << stroke;
    }
    here.alike &= map->asked->twins;
    here.rest =
        before->queue - traffic_digit(from_above, here.layer->radix[UP]) * here.layer->rest_size;
    try_moves(&here);
    if (remembered && here.least > 0) transposition_force(&tools->bounds, key, here.least);
    return here.least;
}

// Adds one stroke to the drawing, by walking from its origin along the edges it chose.
static void read_stroke(const search *sweep, int stroke, drawing *found) {
    const course *route = sweep->map->route;
    int joined[PZ_MAX_CELLS]; // the sum of a cell's neighbours on the stroke, each plus one
    memset(joined, 0, sweep->tools->job->level->cell_count * sizeof *joined);
    int cell = NO_CELL;
    for (int index = 0; index < route->count; index++) {
        const stop *at = &route->stops[index];
        const choice *own = &sweep->tools->choices[index * sweep->strokes + stroke];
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

int sweep_search(sweeper *tools, const chart *map, int length, int64_t until, drawing *found) {
    const task *job = tools->job;
    search sweep = {.tools = tools, .map = map, .strokes = job->strokes, .until = until};
    frontier first = {.starts_left = job->strokes, .allowance = length - map->floor};
    for (int i = 0; i < map->route->count * job->strokes; i++)
        tools->choices[i].from = NO_STRAND;
    int outcome = descend(&sweep, 0, &first);
    if (outcome != SWEEP_FOUND) return outcome == SWEEP_PAUSED ? outcome : map->floor + outcome;

    drawing_copy(found, &job->level->drawn);
    found->count = job->finished;
    for (int stroke = 0; stroke < job->strokes; stroke++)
        read_stroke(&sweep, stroke, found);
    return SWEEP_FOUND;
}
