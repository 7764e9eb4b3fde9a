// Minimises the visits for each colour apart, and always works on the one with the lower bound: a
// proof needs both to reach the shortest length, and neither to pass it.
#include "sameworld/sat/prover.h"

#include "core/minmax.h"
#include "sameworld/sat/cdcl/oll.h"
#include "sameworld/sat/encode.h"

struct sat_prover {
    best_answer *best;
    answer_set *set; // NULL unless it lists answers
    meter *work;
    size_t memory;
    encoding *formulas[2]; // for black and for white; NULL until it is needed
    oll *searches[2];
};

sat_prover *prover_create(best_answer *best, meter *work, size_t memory) {
    sat_prover *self = pz_lease_take(&work->budget->lease, sizeof *self);
    if (self) *self = (sat_prover){.best = best, .work = work, .memory = memory};
    return self;
}

void prover_collect(sat_prover *self, answer_set *set) {
    self->set = set;
}

static void close_color(sat_prover *self, int white) {
    oll_destroy(self->searches[white]);
    encoding_destroy(self->formulas[white], &self->work->budget->lease);
    self->searches[white] = NULL;
    self->formulas[white] = NULL;
}

void prover_destroy(sat_prover *self) {
    if (!self) return;
    close_color(self, 0);
    close_color(self, 1);
    pz_lease_give(&self->work->budget->lease, self);
}

static bool open_color(sat_prover *self, int white) {
    const encoding *formula = self->formulas[white] =
        encoding_create(self->best, white ? PZ_WHITE : PZ_BLACK, self->work, self->memory / 2);
    if (!formula) return false;
    int cells = formula->level->cell_count;
    oll *search = self->searches[white] =
        oll_create(formula->solver, cells * formula->stroke_count, self->work);
    for (int cell = 0; search && cell < cells; cell++)
        for (int n = 0; n < formula->stroke_count; n++)
            oll_add_cost(search, formula->visits[cell][n]);
    return search;
}

static bool run_color(sat_prover *self, int white, int *bound, int64_t until) {
    if (!self->searches[white] && !open_color(self, white)) return false;
    const encoding *formula = self->formulas[white];
    oll_event event = oll_run(self->searches[white], until);
    if (event == OLL_MODEL && self->set) encoding_collect_model(formula, self->set);
    if (event == OLL_MODEL && !self->set) encoding_offer_model(formula, self->best);
    *bound =
        max_int(*bound, encoding_finished_length(formula) + oll_lower_bound(self->searches[white]));
    if (event == OLL_REFUTED) {
        *bound = NO_ANSWER;
        close_color(self, white);
    }
    return event != OLL_FAILED && !(self->set && self->set->closed);
}

bool prover_run(sat_prover *self, int bounds[2], int64_t until) {
    while (self->work->used < until) {
        int white = bounds[1] <= bounds[0];
        if (bounds[white] >= self->best->length) break;
        if (!run_color(self, white, &bounds[white], until)) return false;
    }
    return true;
}
