// The engines take slices of counted work, so a level is searched the same way on every machine.
#include "sameworld/schedule.h"

#include "core/minmax.h"
#include "sameworld/approx/improve.h"
#include "sameworld/bounds/lagrangian.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/exact/exact.h"
#include "sameworld/prove.h"
#include "sameworld/tuning.h"

typedef struct {
    best_answer *best;
    pz_budget *budget;
    stop_rule rule;
    int64_t served_until;

    exact_engines exact;
    improver *improver; // NULL until its first slice, or without the memory
    int64_t improver_work;
    bool improver_starved;
    int bounds[2]; // for ending in black, and in white
    bool relaxed[2];
} schedule;

static int64_t work_done(const schedule *self) {
    return self->exact.work.used + self->improver_work;
}

static bool done(const schedule *self) {
    if (self->rule.work && work_done(self) >= self->rule.work) return true;
    return best_settled(self->best) ||
           (self->rule.at_any_answer && self->best->length != NO_ANSWER) ||
           budget_spent(self->budget) || (self->rule.served && served_now() >= self->served_until);
}

// Runs the exact search for one slice, and returns the work due to the improver in return.
static int64_t run_exact(schedule *self) {
    exact_engines *exact = &self->exact;
    int64_t slice = exact_promising(exact) ? SLICE_WORK : SLICE_WORK / FAVOURED_SHARE;
    int64_t used = max_int64(exact_run(exact, slice), slice);
    if (!exact_promising(exact)) return used * FAVOURED_SHARE;
    bool favoured = exact->work.used < EXACT_HEAD_START && !self->rule.at_any_answer;
    return favoured ? used / FAVOURED_SHARE : used;
}

static void run_improver(schedule *self, int64_t work) {
    if (!self->improver) self->improver = improve_begin(self->best->level, &self->budget->lease);
    self->improver_starved = !self->improver;
    if (self->improver) improve_run(self->improver, self->best, self->budget, work);
    self->improver_work += work;
}

// Once the level has proved hard, raises the lower of the two colours' bounds.
static void relax_if_due(schedule *self) {
    const compiled_level *level = self->best->level;
    int white = self->bounds[1] <= self->bounds[0], color = white ? PZ_WHITE : PZ_BLACK;
    int64_t due = (int64_t)WORK_BEFORE_RELAXING * level->cell_count;
    if (self->best->length == NO_ANSWER) due *= UNANSWERED_DELAY;
    if (self->relaxed[white] || self->improver_work < due) return;

    residual rest;
    domains known;
    residual_begin(&rest, level);
    propagate(&known, &rest, color);
    int bound = drawing_length(&level->drawn) + lagrangian_bound(&known, self->budget);
    self->bounds[white] = max_int(self->bounds[white], bound);
    self->relaxed[white] = true;
    if (self->improver) improve_advise(self->improver, color, bound);
    best_prove(self->best, min_int(self->bounds[0], self->bounds[1]));
}

static pz_limit limit_reached(const schedule *self) {
    pz_limit stopped = self->budget->stopped;
    if (best_settled(self->best)) return PZ_LIMIT_NONE;
    bool starved = self->exact.starved || self->improver_starved;
    return stopped == PZ_LIMIT_TIME && starved ? PZ_LIMIT_MEMORY : stopped;
}

schedule_outcome schedule_run(best_answer *best, pz_budget *budget, stop_rule rule) {
    schedule self = {
        .best = best,
        .budget = budget,
        .rule = rule,
        .served_until = rule.served ? served_now() + rule.served : 0,
        .bounds = {obstacles_bound(best->level, PZ_BLACK), obstacles_bound(best->level, PZ_WHITE)},
    };
    best_prove(best, min_int(self.bounds[0], self.bounds[1]));
    exact_begin(&self.exact, best, budget,
                min_size(pz_lease_room(&budget->lease) / 2, EXACT_MEMORY));
    while (!done(&self)) {
        int64_t work = run_exact(&self);
        if (!done(&self)) run_improver(&self, work);
        if (!done(&self)) relax_if_due(&self);
    }
    improve_end(self.improver, &budget->lease);
    exact_end(&self.exact);
    return (schedule_outcome){work_done(&self), limit_reached(&self)};
}
