// The improver's schedule. A fresh round anneals a new sketch until it wins. A repair round takes
// the overlaps out of one small area of a win and closes the jumps that leaves, keeping the result
// unless it is longer.
//
// Repairs cannot change which stroke serves which part of the board, and fresh rounds differ widely
// in just that. So most of the work goes to new wins, each given a few repairs, and the rest to
// repairing the shortest win so far.
#include "sameworld/approx/improve.h"

#include "core/budget.h"
#include "sameworld/approx/anneal.h"
#include "sameworld/bounds/lagrangian.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/prove.h"

#include <string.h>

// The sketch counts its work in units of about a nanosecond.
enum { WORK_UNIT = 30, WORK_BETWEEN_CHECKS = 100000 };
// The work, for each cell, after which the relaxation is worth its price: about as much again.
enum { WORK_BEFORE_RELAXING = 30000, UNANSWERED_DELAY = 8 };

enum { SEED = 1, COLOR_ODDS = 16 };
// The champion's repairs get this share of all other work, and a reward whenever they shorten it.
enum { POLISH_PERCENT = 40, POLISH_REWARD = 8000000 };
// A round is some sweeps, and a sweep is some steps and then blame for the flaws that are left.
// A fresh round's sweeps are for each cell of its sketch.
enum { LAVISH_SWEEPS = 6, THRIFTY_SWEEPS = 30, LONGEST_STRETCH = 64 };
enum { FRESH_STEPS = 11, CELLS_PER_STEP = 24, JUMP_STEPS = 40 };
enum { REPAIR_SWEEPS = 45, REPAIR_STEPS = 20, REPAIR_JUMP_STEPS = 10, REPAIR_RADIUS = 3 };
// A new win is given up after this many repairs without a gain, and one more for so many cells.
enum { FEWEST_REPAIRS = 4, CELLS_PER_REPAIR = 48 };

// Until there is an answer these two take turns, as each is far quicker on some levels.
static const tariff lavish = {.visit = 22, .jump = 190, .gap = 150, .blame = 60, .heat = 48};
static const tariff reckless = {.visit = 2, .jump = 190, .gap = 70, .blame = 35, .heat = 48};
// For later fresh rounds, and for repairs.
static const tariff thrifty = {.visit = 42, .jump = 60, .gap = 75, .blame = 12, .heat = 36};
static const tariff mending = {.visit = 44, .jump = 30, .gap = 180, .blame = 36, .heat = 23};

// A sketch without flaws, put by.
typedef struct {
    int length; // `drawn` included; NO_ANSWER for none
    int color;
    uint8_t order[PZ_MAX_STARTS];
    edit lines;
} win;

struct improver {
    residual rest;
    annealer search;
    int bounds[2]; // for ending in black, and in white
    bool relaxed[2];

    win champion, challenger; // the shortest of all, and the latest fresh round's
    int repairs_left;         // for the challenger
    int64_t polish_owed;      // work that the champion's repairs are due
    int fresh_rounds;

    win *subject; // what this round repairs, or NULL in a fresh round
    int64_t round_began;
    int sweeps_left; // in this round
    int steps_left;  // in this sweep
};

improver *improve_begin(const compiled_level *level, pz_lease *lease) {
    improver *self = pz_lease_take(lease, sizeof *self);
    if (!self) return NULL;
    residual_begin(&self->rest, level);
    if (!sketch_begin(&self->search.draft, &self->rest, lease)) {
        pz_lease_give(lease, self);
        return NULL;
    }
    effects_begin(&self->search);
    self->search.random = (rng){SEED};
    self->bounds[0] = obstacles_bound(level, PZ_BLACK);
    self->bounds[1] = obstacles_bound(level, PZ_WHITE);
    self->relaxed[0] = self->relaxed[1] = false;
    self->champion.length = NO_ANSWER;
    self->subject = NULL;
    self->polish_owed = self->round_began = 0;
    self->fresh_rounds = self->sweeps_left = self->steps_left = self->repairs_left = 0;
    return self;
}

void improve_end(improver *self, pz_lease *lease) {
    if (!self) return;
    sketch_end(&self->search.draft, lease);
    pz_lease_give(lease, self);
}

// ---- Colours ----

// The one with the lower bound: 0 for black, 1 for white.
static int likely_color(const improver *self) {
    return self->bounds[1] <= self->bounds[0];
}

static bool hopeless(const improver *self) {
    return !self->rest.strokes || self->bounds[likely_color(self)] >= self->champion.length;
}

// The relaxation waits longer while there is no answer, which matters more.
static bool time_to_relax(const improver *self) {
    int64_t due = (int64_t)WORK_BEFORE_RELAXING * self->rest.level->cell_count;
    if (self->champion.length == NO_ANSWER) due *= UNANSWERED_DELAY;
    return !self->relaxed[likely_color(self)] && self->search.draft.work >= due;
}

static void relax(improver *self, best_answer *best, pz_budget *budget) {
    int white = likely_color(self);
    survey map;
    survey_take(&map, &self->rest, white ? PZ_WHITE : PZ_BLACK);
    int bound = drawing_length(&best->level->drawn) + relaxation_bound(&map, budget);
    if (bound > self->bounds[white]) self->bounds[white] = bound;
    self->relaxed[white] = true;
    best_prove(best, self->bounds[likely_color(self)]);
}

// Mostly the colour with the lower bound, and the other one more often the closer its bound is.
static int choose_color(improver *self) {
    int likely = likely_color(self), other = self->bounds[!likely];
    int odds = 2 + COLOR_ODDS * (other - self->bounds[likely]) / (self->bounds[likely] + 1);
    bool dares = other < self->champion.length && self->fresh_rounds > 1 &&
                 !anneal_pick(&self->search, odds);
    return likely != dares ? PZ_WHITE : PZ_BLACK;
}

// ---- Rounds ----

// 1, 1, 2, 1, 1, 2, 4, ...: Luby's restart lengths, within a logarithm of the best fixed length.
static int luby(int round) {
    for (;;) {
        int top = 31 - __builtin_clz(round + 1);
        if (round + 1 == 1 << top) return 1 << (top - 1);
        round -= (1 << top) - 1;
    }
}

static void begin_fresh(improver *self, pz_budget *budget) {
    annealer *search = &self->search;
    self->fresh_rounds++;
    self->subject = NULL;
    search->color = choose_color(self);
    search->center = NO_CELL;
    bool first = self->champion.length == NO_ANSWER;
    search->prices = !first ? thrifty : self->fresh_rounds % 2 ? lavish : reckless;
    if (!outline_sketch(search, budget)) return;
    int stretch = luby(self->fresh_rounds);
    if (stretch > LONGEST_STRETCH) stretch = LONGEST_STRETCH;
    self->sweeps_left =
        stretch * (20 + search->draft.length) * (first ? LAVISH_SWEEPS : THRIFTY_SWEEPS);
}

static void put_by(annealer *search, int length, win *kept) {
    sketch_plan_copy(&search->draft, &kept->lines);
    memcpy(kept->order, search->order, sizeof kept->order);
    kept->color = search->color;
    kept->length = length;
}

static void take_up(annealer *search, win *kept) {
    sketch_apply(&search->draft, &kept->lines);
    sketch_plan_copy(&search->draft, &kept->lines);
    memcpy(search->order, kept->order, sizeof kept->order);
    search->color = kept->color;
    search->wrong_count = 0;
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

static void begin_repair(improver *self, win *subject) {
    annealer *search = &self->search;
    sketch *draft = &search->draft;
    take_up(search, subject);
    self->subject = subject;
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

static void begin_round(improver *self, pz_budget *budget) {
    int64_t spent = self->search.draft.work - self->round_began;
    self->round_began += spent;
    if (self->subject == &self->champion)
        self->polish_owed -= spent;
    else
        self->polish_owed += spent * POLISH_PERCENT / 100;

    anneal_forgive(&self->search);
    if (self->repairs_left > 0) {
        self->repairs_left--;
        begin_repair(self, &self->challenger);
    } else if (self->polish_owed > 0 && self->champion.length != NO_ANSWER) {
        begin_repair(self, &self->champion);
    } else {
        begin_fresh(self, budget);
    }
}

static void begin_sweep(improver *self, pz_budget *budget) {
    const sketch *draft = &self->search.draft;
    if (self->sweeps_left > 0) {
        self->sweeps_left--;
        anneal_blame(&self->search);
    } else {
        begin_round(self, budget);
    }
    if (!self->sweeps_left) return;
    self->steps_left = self->subject ? REPAIR_STEPS + REPAIR_JUMP_STEPS * draft->jump_count
                                     : FRESH_STEPS + draft->length / CELLS_PER_STEP +
                                           JUMP_STEPS * draft->jump_count;
}

// Deals with a sketch that has no flaw left.
static void harvest(improver *self, best_answer *best) {
    annealer *search = &self->search;
    int length = drawing_length(&best->level->drawn) + search->draft.length;
    if (self->subject && length > self->subject->length) return;
    self->sweeps_left = self->steps_left = 0;
    if (length < self->champion.length) {
        drawing strokes;
        sketch_draw(&search->draft, search->order, &strokes);
        if (!rules_replay(best->level, &strokes)) return;
        best_offer(best, &strokes);
        if (self->subject == &self->champion) self->polish_owed += POLISH_REWARD;
    }
    if (length <= self->champion.length) put_by(search, length, &self->champion);
    if (self->subject == &self->champion) return;
    if (!self->subject || length < self->challenger.length)
        self->repairs_left = FEWEST_REPAIRS + length / CELLS_PER_REPAIR;
    put_by(search, length, &self->challenger);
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
        } else if (time_to_relax(self)) {
            relax(self, best, budget);
            next_check = draft->work;
        } else {
            begin_sweep(self, budget);
        }
    }
    return !hopeless(self);
}
