#include "sliding/variants/handover.h"

#include "core/minmax.h"
#include "sliding/exact/bound.h"
#include "sliding/hurry.h"
#include "sliding/ordinary.h"
#include "sliding/schedule.h"
#include "sliding/tuning.h"
#include "sliding/variants/approx/numbering.h"
#include "sliding/variants/exact/verdict.h"

#include <limits.h>

enum { UNSOLVABLE = UINT16_MAX }; // as the bound of a numbering

// ---- One numbering ----

typedef struct {
    variant_best *best;
    const route *first; // the moves that come before the ordinary puzzle's; may be NULL
    numbering ordinary;
    sliding_answer answer;
    bool sole; // no other numbering can be solved, so a bound on this one holds for the variant
    int shortest;
} translation;

static void offer_translated(void *context) {
    translation *job = context;
    if (job->sole) variant_raise_bound(job->best, job->answer.verdict.lower_bound);
    route path;
    route_begin(&path, job->best->model, &job->best->budget->lease);
    for (size_t i = 0; job->first && i < job->first->slides.count; i++)
        route_push(&path, ((const slide *)job->first->slides.items)[i]);
    follow_moves(&path, &job->ordinary, &job->answer.moves);
    job->shortest = min_int(job->shortest, variant_offer(job->best, &path));
    route_end(&path);
}

static void solve_numbering(sliding_solver *solver, translation *job, int64_t nanoseconds) {
    pz_budget *budget = job->best->budget;
    observer relay = {offer_translated, job};
    hurry before = hurry_begin(budget, nanoseconds);
    ordinary_solve(solver, &job->ordinary.puzzle, budget, job->best->watcher ? &relay : NULL,
                   &job->answer);
    hurry_end(budget, before);
    job->best->answer->nodes += job->answer.nodes;
    if (job->answer.verdict.status == PZ_SOLVED) offer_translated(job);
}

int handover_improve(sliding_solver *solver, variant_best *best, int64_t nanoseconds) {
    route first;
    route_begin(&first, best->model, &best->budget->lease);
    translation job = {.best = best, .first = &first, .shortest = INT_MAX};
    choose_numbering(&job.ordinary, &first, best->budget);
    if (!first.starved) solve_numbering(solver, &job, nanoseconds);
    route_end(&first);
    return job.shortest;
}

// ---- Every numbering ----

// The goal's cells choose their tiles in turn, first those that name a kind and then the others. A
// numbering's number has a digit for each choice. Returns how many numberings there are, or more
// than `most`.
static int choose_sources(const variant_model *model, int number, int most, uint16_t *source) {
    bool taken[PZ_MAX_CELLS];
    memset(taken, 0, model->cells);
    int count = 1;
    for (int turn = 0; turn < 2 * model->cells && count <= most; turn++) {
        int goal = turn % model->cells, choices = 0;
        if ((model->goal[goal] == PZ_ANY) != (turn >= model->cells)) continue;
        uint16_t fitting[PZ_MAX_CELLS];
        for (int cell = 0; cell < model->cells; cell++)
            if (!taken[cell] && model_fits(model, goal, model->board[cell]))
                fitting[choices++] = cell;
        if (!choices) return 0;
        taken[source[goal] = fitting[number / count % choices]] = true;
        count *= choices;
    }
    return count;
}

static bool numbering_at(const numberings *all, int number, numbering *ordinary) {
    const variant_model *model = all->best->model;
    uint16_t source[PZ_MAX_CELLS];
    choose_sources(model, number, all->count, source);
    return numbering_begin(ordinary, model, source, cell_of_blank(model->board));
}

void numberings_begin(numberings *all, sliding_solver *solver, variant_best *best) {
    const variant_model *model = best->model;
    *all = (numberings){.solver = solver, .best = best};
    if (model->walls || model->count[PZ_BLANK] > 1) return;
    uint16_t source[PZ_MAX_CELLS];
    int most = model->multi         ? NUMBERINGS_FOR_LINES
               : model->cells <= 16 ? NUMBERINGS_UP_TO_16_CELLS
                                    : NUMBERINGS_PAST_16_CELLS;
    int count = choose_sources(model, 0, most, source);
    if (count <= most)
        all->bounds = pz_lease_take(&best->budget->lease, count * sizeof *all->bounds);
    if (!all->bounds) return;
    memset(all->bounds, 0, count * sizeof *all->bounds);
    all->count = count;
}

bool numberings_solve_sole(numberings *all, pz_moves known) {
    if (all->count < 1 || all->count > 2) return false;
    translation job = {.best = all->best, .sole = true};
    bool second = all->count == 2 && numbering_at(all, 1, &job.ordinary);
    if (numbering_at(all, 0, &job.ordinary) == second) return false;
    numbering_at(all, second, &job.ordinary);
    job.ordinary.puzzle.known = known;
    solve_numbering(all->solver, &job, INT64_MAX);
    return true;
}

// Looks for an answer of at most `most` moves, and returns a bound on the numbering's answers.
static int prove_within(numberings *all, translation *job, int bound, int most) {
    pz_budget *budget = all->best->budget;
    best_answer found = best_begin(&budget->lease);
    best_raise_bound(&found, bound);
    schedule_prove_within(all->solver, &job->ordinary.puzzle, most, &found, budget);
    all->best->answer->nodes += found.nodes;
    job->answer.moves = (pz_moves){.length = found.length, .letters = found.moves};
    if (found.moves) offer_translated(job);
    pz_lease_give(&budget->lease, found.moves);
    return found.lower_bound;
}

// One iteration of IDA* over all numberings; for whole lines, a whole search of each.
static void prove_each(numberings *all) {
    variant_best *best = all->best;
    int bound = best->answer->verdict.lower_bound, least = UNSOLVABLE;
    translation job = {.best = best};
    for (int number = 0; number < all->count; number++) {
        uint16_t *own = &all->bounds[number];
        if (variant_is_settled(best) || budget_spent(best->budget)) return;
        if (*own <= bound && !numbering_at(all, number, &job.ordinary)) *own = UNSOLVABLE;
        if (*own <= bound && !best->model->multi) {
            *own = min_int(prove_within(all, &job, *own, bound), UNSOLVABLE - 1);
        } else if (*own <= bound) {
            int64_t share = budget_time_left(best->budget) / ((all->count - number + 1) / 2 + 1);
            solve_numbering(all->solver, &job, best->budget->deadline ? share : INT64_MAX);
            *own = max_int(*own, min_int(job.answer.verdict.lower_bound, UNSOLVABLE - 1));
        }
        least = min_int(least, *own);
    }
    variant_raise_bound(best, least);
}

void numberings_prove(numberings *all, int64_t nanoseconds) {
    variant_best *best = all->best;
    hurry before = hurry_begin(best->budget, nanoseconds);
    for (int bound = -1; bound < best->answer->verdict.lower_bound;) {
        bound = best->answer->verdict.lower_bound;
        prove_each(all);
    }
    hurry_end(best->budget, before);
}

typedef struct {
    const variant_best *best;
    slide *slides;
    answer_visitor *visit;
    void *context;
} relay;

static bool visit_letters(void *context, const char *letters) {
    const relay *to = context;
    const variant_model *model = to->best->model;
    for (int i = 0, blank = cell_of_blank(model->board); i < to->best->answer->verdict.length; i++)
        blank = slide_end(model, to->slides[i] = (slide){blank, move_of_letter(letters[i]), 1});
    return to->visit(to->context, to->slides);
}

bool numberings_list(numberings *all, answer_visitor *visit, void *context) {
    pz_budget *budget = all->best->budget;
    sliding_answer *answer = all->best->answer;
    int length = answer->verdict.length;
    relay to = {all->best, pz_lease_take(&budget->lease, length * sizeof(slide)), visit, context};
    bool whole = to.slides;
    for (int number = 0; number < all->count && whole; number++) {
        numbering ordinary;
        if (all->bounds[number] > length || !numbering_at(all, number, &ordinary)) continue;
        whole = !budget_spent(budget) && schedule_list(all->solver, &ordinary.puzzle, length,
                                                       visit_letters, &to, &answer->nodes, budget);
    }
    pz_lease_give(&budget->lease, to.slides);
    return whole;
}
