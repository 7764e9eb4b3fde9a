// The improver's schedule. A fresh round anneals a new sketch until it wins. Repair rounds then
// take overlaps out of one small area and close the jumps that leaves, keeping the result unless
// it is longer. When repairs stop paying, another fresh round begins.
#include "improve.h"

#include "anneal.h"
#include "budget.h"
#include "obstacles.h"

#include <string.h>

enum { WORK_UNIT = 30, WORK_BETWEEN_CHECKS = 100000 };

enum { SEED = 1, COLOR_ODDS = 16 };
enum { FRESH_SWEEPS = 300, FRESH_STEPS = 11, VISIT_STEPS = 11, JUMP_STEPS = 30 };
enum {
    REPAIRS = 16,
    REPAIR_SWEEPS = 60,
    REPAIR_RADIUS = 4,
    REPAIR_STEPS = 20,
    REPAIR_JUMP_STEPS = 10
};

static const tariff lavish = {.visit = 25, .jump = 220, .gap = 150, .blame = 75, .heat = 40};
static const tariff thrifty = {.visit = 64, .jump = 40, .gap = 100, .blame = 16, .heat = 40};
static const tariff mending = {.visit = 64, .jump = 30, .gap = 100, .blame = 16, .heat = 40};

struct improver {
    outlook rest;
    annealer search;
    int bounds[2]; // for ending in black, and in white
    int shortest;  // of the answers found here

    int fresh_rounds;
    int sweeps_left; // in this round
    int steps_left;  // in this sweep
    bool repairing;

    edit held; // the winning sketch that repairs begin from
    uint8_t held_order[PZ_MAX_STARTS];
    int held_length; // or NO_ANSWER
    int repairs_left;
};

improver *improve_begin(const model *level, pz_lease *lease) {
    improver *self = pz_lease_take(lease, sizeof *self);
    if (!self) return NULL;
    outlook_begin(&self->rest, level);
    if (!sketch_begin(&self->search.draft, &self->rest, lease)) {
        pz_lease_give(lease, self);
        return NULL;
    }
    effects_begin(&self->search);
    self->search.random = (rng){SEED};
    self->bounds[0] = obstacles_bound(level, PZ_BLACK);
    self->bounds[1] = obstacles_bound(level, PZ_WHITE);
    self->shortest = self->held_length = NO_ANSWER;
    self->fresh_rounds = self->sweeps_left = self->steps_left = self->repairs_left = 0;
    return self;
}

void improve_end(improver *self, pz_lease *lease) {
    if (!self) return;
    sketch_end(&self->search.draft, lease);
    pz_lease_give(lease, self);
}

static bool hopeless(const improver *self) {
    return !self->rest.strokes ||
           (self->bounds[0] >= self->shortest && self->bounds[1] >= self->shortest);
}

// Mostly the colour with the lower bound, and the other one more often the closer its bound is.
static int choose_color(improver *self) {
    int likely = self->bounds[1] <= self->bounds[0], other = self->bounds[!likely];
    int odds = 2 + COLOR_ODDS * (other - self->bounds[likely]) / (self->bounds[likely] + 1);
    bool dares =
        other < self->shortest && self->fresh_rounds > 1 && !anneal_pick(&self->search, odds);
    return likely != dares ? PZ_WHITE : PZ_BLACK;
}

// 1, 1, 2, 1, 1, 2, 4, ...: Luby's restart lengths, within a logarithm of the best fixed length.
static int luby(int round) {
    for (;;) {
        int top = 31 - __builtin_clz(round + 1);
        if (round + 1 == 1 << top) return 1 << (top - 1);
        round -= (1 << top) - 1;
    }
}

static void begin_fresh(improver *self) {
    annealer *search = &self->search;
    self->fresh_rounds++;
    self->repairing = false;
    self->held_length = NO_ANSWER;
    search->color = choose_color(self);
    search->center = NO_CELL;
    search->prices = self->shortest == NO_ANSWER ? lavish : thrifty;
    int stretch = luby(self->fresh_rounds);
    self->sweeps_left = outline_sketch(search) ? FRESH_SWEEPS * (stretch < 64 ? stretch : 64) *
                                                     (20 + search->draft.length) / 10
                                               : 0;
}

static void hold(improver *self) {
    const sketch *draft = &self->search.draft;
    self->held.lines = 0;
    for (int line = 0; line < draft->line_count; line++) {
        edit_open(&self->held, line, 0);
        self->held.count[line] = draft->visits[line];
        memcpy(self->held.cells[line], &draft->nodes[line][1],
               draft->visits[line] * sizeof(cell_id));
    }
    memcpy(self->held_order, self->search.order, sizeof self->held_order);
    if (draft->length < self->held_length) self->repairs_left = REPAIRS * draft->length / 16;
    self->held_length = draft->length;
}

static void restore(improver *self) {
    sketch_apply(&self->search.draft, &self->held);
    memcpy(self->search.order, self->held_order, sizeof self->held_order);
    self->search.wrong_count = 0;
    hold(self);
}

static void drop_overlap(annealer *search, int cell) {
    const sketch *draft = &search->draft;
    search->change.lines = 0;
    for (int dropped = 0; dropped < 2;) {
        int line = anneal_pick(search, draft->line_count);
        if (!sketch_visits(draft, line, cell) || edit_changes(&search->change, line)) continue;
        sketch_plan_toggle(draft, (joint){line, 0}, cell, &search->change);
        dropped++;
    }
    anneal_commit(search, INT32_MAX);
}

static void begin_repair(improver *self) {
    annealer *search = &self->search;
    sketch *draft = &search->draft;
    restore(self);
    self->repairs_left--;
    self->repairing = true;
    self->sweeps_left = REPAIR_SWEEPS;
    search->prices = mending;

    cell_id overlaps[PZ_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < draft->level->cell_count; cell++)
        if (draft->visitors[cell] & (draft->visitors[cell] - 1)) overlaps[count++] = cell;
    draft->work += 2 * draft->level->cell_count;
    if (!count) return;
    search->center = overlaps[anneal_pick(search, count)];
    const uint8_t *distances = sketch_distances(draft, search->center);
    for (int i = 0, radius = anneal_pick(search, REPAIR_RADIUS); i < count; i++)
        if (distances[overlaps[i]] <= radius) drop_overlap(search, overlaps[i]);
}

static void begin_sweep(improver *self) {
    if (self->sweeps_left > 0) {
        self->sweeps_left--;
        anneal_blame(&self->search);
    } else {
        anneal_forgive(&self->search);
        if (self->held_length != NO_ANSWER && self->repairs_left > 0)
            begin_repair(self);
        else
            begin_fresh(self);
    }
    int steps = self->repairing ? REPAIR_STEPS + REPAIR_JUMP_STEPS * self->search.draft.jump_count
                                : FRESH_STEPS + self->search.draft.length * VISIT_STEPS / 100 +
                                      JUMP_STEPS * self->search.draft.jump_count;
    self->steps_left = self->sweeps_left ? steps : 0;
}

// Deals with a sketch that has no flaw left.
static void harvest(improver *self, best_answer *best) {
    const sketch *draft = &self->search.draft;
    if (draft->length > self->held_length) return;
    self->sweeps_left = self->steps_left = 0;
    int length = drawing_length(&draft->level->drawn) + draft->length;
    if (length < self->shortest) {
        drawing strokes;
        sketch_draw(draft, self->search.order, &strokes);
        if (!rules_replay(draft->level, &strokes)) return;
        self->shortest = length;
        best_offer(best, &strokes);
    }
    hold(self);
}

bool improve_run(improver *self, best_answer *best, pz_budget *budget, int64_t work) {
    const sketch *draft = &self->search.draft;
    int64_t begun = draft->work, next_check = begun;
    while ((draft->work - begun) / WORK_UNIT < work && !best_settled(best) && !hopeless(self)) {
        if (draft->work >= next_check) {
            if (budget_spent(budget)) break;
            next_check = draft->work + WORK_BETWEEN_CHECKS;
        }
        if (self->steps_left > 0) {
            self->steps_left--;
            anneal_step(&self->search);
            if (anneal_won(&self->search)) harvest(self, best);
        } else {
            begin_sweep(self);
        }
    }
    return !hopeless(self);
}
