// Takes turns between finding a core and shrinking it, by leaving out one assumption at a time.
#include "sameworld/sat/cdcl/oll.h"

#include "core/minmax.h"
#include "sameworld/sat/cdcl/totalizer.h"
#include "sameworld/tuning.h"

struct oll {
    cdcl *solver;
    meter *work;
    bool searching, failed;
    int lower_bound;
    int64_t used; // work

    int count, sum_count;
    literal *assumptions;
    totalizer **limited; // for each assumption, the sum that it limits; NULL if it denies a cost
    totalizer **sums;    // all of them, one for each core

    int core_size;  // 0 while a core is being sought
    int needed;     // this many at the core's beginning have been tried, and stay
    literal *core;  // in the order of the assumptions
    literal *trial; // the core without the next of them
    int64_t trial_ends, shrinking_ends; // on the clock of `used`
};

oll *oll_create(cdcl *solver, int most_costs, meter *work) {
    // A core adds at most one assumption, and there are no more cores than costs.
    size_t room = 2 * (size_t)most_costs, each = 2 * sizeof(totalizer *) + 3 * sizeof(literal);
    oll *self = pz_lease_take(&work->budget->lease, sizeof *self + room * each);
    if (!self) return NULL;
    *self = (oll){.solver = solver, .work = work, .limited = (totalizer **)(self + 1)};
    self->sums = self->limited + room;
    self->assumptions = (literal *)(self->sums + room);
    self->core = self->assumptions + room;
    self->trial = self->core + room;
    return self;
}

void oll_destroy(oll *self) {
    if (!self) return;
    pz_lease *lease = &self->work->budget->lease;
    while (self->sum_count)
        pz_lease_give(lease, self->sums[--self->sum_count]);
    pz_lease_give(lease, self);
}

int oll_lower_bound(const oll *self) {
    return self->lower_bound;
}

static void deny(oll *self, literal cost, totalizer *sum) {
    if (cost == LITERAL_FALSE) return;
    self->limited[self->count] = sum;
    self->assumptions[self->count++] = negated(cost);
}

void oll_add_cost(oll *self, literal cost) {
    cost = cdcl_simplified(self->solver, cost);
    if (cost == LITERAL_TRUE)
        self->lower_bound++;
    else
        deny(self, cost, NULL);
}

// ---- Relaxing a core ----

// Takes the core out of the assumptions, and lets each sum that it limited be one more.
static void drop_core(oll *self) {
    int count = self->count, dropped = 0;
    self->count = 0;
    for (int i = 0; i < count; i++) {
        totalizer *sum = self->limited[i];
        bool in_core = dropped < self->core_size && self->assumptions[i] == self->core[dropped];
        dropped += in_core;
        if (!in_core)
            deny(self, negated(self->assumptions[i]), sum);
        else if (sum)
            deny(self, totalizer_next_output(sum, self->solver), sum);
    }
    self->work->used += count / 16;
}

static void relax_core(oll *self) {
    literal *costs = self->trial;
    int size = self->core_size;
    for (int i = 0; i < size; i++)
        costs[i] = negated(self->core[i]);
    cdcl_add_clause(self->solver, costs, size);
    drop_core(self);
    self->core_size = 0;
    self->lower_bound++;
    if (size == 1) return;
    totalizer *sum = totalizer_create(costs, size, &self->work->budget->lease);
    self->failed = !sum;
    if (!sum) return;
    self->sums[self->sum_count++] = sum;
    totalizer_next_output(sum, self->solver); // the one that is paid for
    deny(self, totalizer_next_output(sum, self->solver), sum);
}

// ---- Finding a core, and shrinking it ----

static void read_core(oll *self, const literal *assumed, int count) {
    int needed = self->needed;
    self->core_size = self->needed = 0;
    for (int i = 0; i < count; i++) {
        if (!cdcl_in_core(self->solver, assumed[i])) continue;
        self->core[self->core_size++] = assumed[i];
        self->needed += i < needed;
    }
}

static cdcl_result search(oll *self, int64_t until) {
    int64_t began = self->work->used;
    cdcl_result result = cdcl_solve(self->solver, until);
    self->used += self->work->used - began;
    self->searching = result == CDCL_PAUSED;
    return result;
}

static int64_t trial_work(const oll *self) {
    return min_int64(LEAST_TRIAL_WORK + self->used / TRIAL_SHARE, MOST_TRIAL_WORK);
}

static cdcl_result find_core(oll *self, int64_t until) {
    if (!self->searching) cdcl_assume(self->solver, self->assumptions, self->count);
    cdcl_result result = search(self, until);
    if (result != CDCL_UNSATISFIABLE) return result;
    self->needed = 0;
    read_core(self, self->assumptions, self->count);
    self->shrinking_ends = self->used + TRIALS_PER_CORE * trial_work(self);
    return result;
}

// An assumption stays in the core unless the others are soon seen to fail without it.
static cdcl_result try_without_next(oll *self, int64_t until) {
    int size = self->core_size - 1;
    if (!self->searching) {
        for (int i = 0; i < size; i++)
            self->trial[i] = self->core[i + (i >= self->needed)];
        cdcl_assume(self->solver, self->trial, size);
        self->trial_ends = self->used + trial_work(self);
    }
    cdcl_result result =
        search(self, min_int64(until, self->work->used + self->trial_ends - self->used));
    if (result == CDCL_UNSATISFIABLE) {
        read_core(self, self->trial, size);
    } else if (result == CDCL_SATISFIED || self->used >= self->trial_ends) {
        self->needed++;
        self->searching = false;
    }
    return result;
}

static bool core_is_final(const oll *self) {
    return self->core_size == 1 || self->needed == self->core_size ||
           (self->used >= self->shrinking_ends && !self->searching);
}

oll_event oll_run(oll *self, int64_t until) {
    for (;;) {
        if (self->failed || cdcl_failed(self->solver)) return OLL_FAILED;
        if (cdcl_refuted(self->solver)) return OLL_REFUTED;
        if (self->work->used >= until) return OLL_PAUSED;
        if (self->core_size && core_is_final(self)) {
            relax_core(self);
            return OLL_RAISED;
        }
        cdcl_result result =
            self->core_size ? try_without_next(self, until) : find_core(self, until);
        if (result == CDCL_SATISFIED) return OLL_MODEL;
    }
}
