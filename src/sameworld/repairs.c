// Each cell gives one level to settle. They are searched in passes, each with more work than the
// last, so that a hard one does not use up the time of the others; a cell keeps its bounds from
// pass to pass.
#include "sameworld/repairs.h"

#include "core/budget.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/prove.h"
#include "sameworld/schedule.h"
#include "sameworld/tuning.h"

#include <stdlib.h>

// What is known of the level with one cell changed.
typedef struct {
    cell_id cell;
    int16_t lower, upper;
} candidate;

static bool settled(const candidate *item) {
    return item->lower >= item->upper;
}

// Those with an answer first, and then by their bounds.
static int compare_candidates(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    if (a->upper != b->upper) return a->upper - b->upper;
    return a->lower != b->lower ? a->lower - b->lower : a->cell - b->cell;
}

static void flip(compiled_level *level, int cell) {
    level->color[cell] = (int8_t)-level->color[cell];
}

static int list_candidates(compiled_level *level, pz_budget *budget, candidate *items) {
    int count = 0;
    for (int cell = 0; cell < level->cell_count; cell++) {
        if (level->kind[cell] == CELL_HOLE) continue;
        flip(level, cell);
        items[count++] =
            (candidate){cell, budget_spent(budget) ? 0 : obstacles_bound(level, 0), NO_ANSWER};
        flip(level, cell);
    }
    return count;
}

// Once more repairs are known than are wanted, only shorter ones than the last of those matter. The
// candidates must be sorted.
static int cutoff_for(const candidate *items, int count, int wanted) {
    return wanted < count && items[wanted].upper != NO_ANSWER ? items[wanted - 1].upper + 1
                                                              : NO_ANSWER;
}

static schedule_outcome search(compiled_level *level, candidate *item, int cutoff,
                               pz_budget *budget, int64_t work) {
    best_answer best;
    flip(level, item->cell);
    best_begin_below(&best, level, item->upper < cutoff ? item->upper : cutoff);
    best_prove(&best, item->lower);
    schedule_outcome outcome = schedule_run(&best, budget, (stop_rule){.work = work});
    flip(level, item->cell);
    item->lower = best.lower_bound;
    if (best.color) item->upper = best.length;
    return outcome;
}

static void search_all(compiled_level *level, candidate *items, int count, int wanted,
                       pz_budget *budget, int64_t *nodes) {
    bool open = true;
    for (int64_t work = FIRST_PASS_WORK; open && !budget_spent(budget); work *= PASS_GROWTH) {
        qsort(items, count, sizeof *items, compare_candidates);
        int cutoff = cutoff_for(items, count, wanted);
        open = false;
        for (candidate *item = items; item < items + count && !budget_spent(budget); item++) {
            if (settled(item) || item->lower >= cutoff) continue;
            schedule_outcome outcome = search(level, item, cutoff, budget, work);
            *nodes += outcome.work;
            open |= !outcome.limit;
        }
    }
    qsort(items, count, sizeof *items, compare_candidates);
}

void repairs_find(compiled_level *level, int wanted, pz_budget *budget, sameworld_answer *answer) {
    pz_repair *repairs = pz_lease_take(&budget->lease, wanted * sizeof *repairs);
    if (!repairs) return;
    candidate items[PZ_MAX_CELLS];
    int count = list_candidates(level, budget, items);
    search_all(level, items, count, wanted, budget, &answer->nodes);

    answer->repairs = repairs;
    answer->complete = true;
    for (const candidate *item = items; item < items + count; item++) {
        if (item->lower == NO_ANSWER) continue;
        if (settled(item) && answer->repair_count < wanted)
            repairs[answer->repair_count++] =
                (pz_repair){level_place(level, item->cell), item->upper};
        else
            answer->complete = false;
    }
}
