// Solves a level: looks for an obstacle, then lets the exact search and the improver take turns
// until the answer is proven or the budget is spent. If `drawn` cannot win, finds how much of it
// can.
#include "sameworld/approx/improve.h"
#include "sameworld/bounds/obstacles.h"
#include "sameworld/exact/exact.h"
#include "sameworld/prove.h"

#include <stdio.h>

enum {
    MAX_MEMORY = 192 << 20,
    TURN = 1 << 16,       // units of work: a few milliseconds
    HEAD_START = 1 << 21, // nearly every level that the planner will prove is proven by then
    LOPSIDED = 8,         // the favoured search gets this many times the other's work
};

// When to stop short of a proof.
typedef struct {
    bool at_any_answer;
    int64_t deadline; // 0 for the budget's alone
} ambition;

static bool done(const best_answer *best, pz_budget *budget, ambition aim) {
    return best_settled(best) || (aim.at_any_answer && best->length != NO_ANSWER) ||
           budget_spent(budget) || (aim.deadline && pz_now() >= aim.deadline);
}

// Runs the exact search for one turn, and returns the work due to the improver in return.
static int64_t exact_turn(exact *proof, ambition aim) {
    int64_t turn = exact_promising(proof) ? TURN : TURN / LOPSIDED;
    int64_t used = exact_run(proof, turn);
    if (used < turn) used = turn;
    if (!exact_promising(proof)) return used * LOPSIDED;
    return proof->work.used < HEAD_START && !aim.at_any_answer ? used / LOPSIDED : used;
}

static void settle(best_answer *best, pz_budget *budget, ambition aim) {
    best_prove(best, obstacles_bound(best->level, 0));
    size_t memory = pz_lease_room(&budget->lease) / 2;
    exact proof;
    exact_begin(&proof, best, budget, memory < MAX_MEMORY ? memory : MAX_MEMORY);
    improver *finder = NULL;
    while (!done(best, budget, aim)) {
        int64_t work = exact_turn(&proof, aim);
        if (done(best, budget, aim)) break;
        if (!finder) finder = improve_begin(best->level, &budget->lease);
        if (finder) improve_run(finder, best, budget, work);
    }
    improve_end(finder, &budget->lease);
    exact_end(&proof);
}

// ---- When there is no answer ----

static void explain(const compiled_level *level, pz_verdict *verdict) {
    *verdict = (pz_verdict){.status = PZ_UNSOLVABLE, .length = -1, .reason_code = "exhausted"};
    if (obstacles_explain(level, verdict)) return;
    snprintf(verdict->reason, sizeof verdict->reason, "%s",
             level->drawn.count ? "No way of going on from the strokes drawn wins."
                                : "No way of drawing the strokes wins.");
}

// Makes the level's `drawn` the first `cells` cells of `drawn`, and lets its last stroke grow.
static void undo_to(compiled_level *level, const drawing *drawn, int cells) {
    drawing_copy(&level->drawn, drawn);
    while (level->drawn.count && drawn->begin[level->drawn.count - 1] >= cells)
        level->drawn.count--;
    level->drawn.begin[level->drawn.count] = cells;
    level->growing = cells > 0;
}

// If some cells of `drawn` lead to a win then so do fewer, so the most is found by halving. Each
// try may take half the time left. If the level cannot be won at all, the verdict then says why.
static int find_keep(compiled_level *level, best_answer *best, pz_budget *budget,
                     pz_verdict *verdict) {
    drawing drawn;
    drawing_copy(&drawn, &level->drawn);
    int wins = -1, fails = drawing_length(&drawn) + !level->growing;
    while (fails - wins > 1 && !budget_spent(budget)) {
        int cells = (wins + fails) / 2;
        undo_to(level, &drawn, cells);
        best_begin(best, level);
        int64_t halfway = budget->deadline ? budget->deadline - budget_time_left(budget) / 2 : 0;
        settle(best, budget, (ambition){.at_any_answer = true, .deadline = halfway});
        *(best->length == NO_ANSWER ? &fails : &wins) = cells;
        if (cells == 0 && best->lower_bound == NO_ANSWER) explain(level, verdict);
    }
    return wins > 0 ? wins : 0;
}

// ---- When there is one ----

// False if there is no memory for the paths.
static bool write_paths(const best_answer *best, pz_lease *lease, sameworld_answer *answer) {
    pz_cell *cells = pz_lease_take(lease, (best->length + 1) * sizeof *cells);
    if (!cells) return false;
    const drawing *strokes = &best->strokes;
    for (int i = 0; i < best->length; i++)
        cells[i] = level_place(best->level, strokes->cells[i]);
    for (int i = 0; i < strokes->count; i++)
        answer->strokes.paths[i] = (pz_cells){cells + strokes->begin[i], stroke_length(strokes, i)};
    answer->strokes.path_count = strokes->count;
    answer->strokes.color = best->color;
    return true;
}

void sameworld_solve(const pz_level *level, pz_budget *budget, const observer *watcher,
                     sameworld_answer *answer) {
    compiled_level compiled;
    best_answer best;
    level_compile(&compiled, level);
    best_begin(&best, &compiled);
    settle(&best, budget, (ambition){0});

    *answer = (sameworld_answer){.verdict.length = -1, .keep = -1};
    pz_verdict *verdict = &answer->verdict;
    if (best.lower_bound == NO_ANSWER) {
        explain(&compiled, verdict);
        if (level->drawn_count) answer->keep = find_keep(&compiled, &best, budget, verdict);
        return;
    }
    verdict->lower_bound = best.lower_bound;
    if (best.length != NO_ANSWER && write_paths(&best, &budget->lease, answer)) {
        verdict->status = PZ_SOLVED;
        verdict->length = best.length;
        return;
    }
    verdict->status = PZ_TIMEOUT;
    verdict->limit = best.length == NO_ANSWER ? budget->stopped : PZ_LIMIT_MEMORY;
}
