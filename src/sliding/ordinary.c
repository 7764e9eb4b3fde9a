#include "sliding/ordinary.h"

#include "sliding/exact/lookup.h"
#include "sliding/lines/lines.h"
#include "sliding/schedule.h"

#include <string.h>

typedef struct {
    best_answer best;
    sliding_answer *answer;
    const observer *watcher;
} solving;

// A solvable board gets an answer whatever the deadline, so only memory can leave it without.
static void fill_answer(const best_answer *best, sliding_answer *answer) {
    answer->moves.letters = best->moves;
    answer->moves.length = best->moves ? best->length : 0;
    answer->nodes = best->nodes;
    answer->verdict.status = best->moves ? PZ_SOLVED : PZ_TIMEOUT;
    answer->verdict.limit = best->moves ? PZ_LIMIT_NONE : PZ_LIMIT_MEMORY;
    answer->verdict.length = best->length;
    answer->verdict.lower_bound = best->lower_bound;
}

static void tell_watcher(void *context) {
    solving *job = context;
    fill_answer(&job->best, job->answer);
    job->watcher->improved(job->watcher->context);
}

static void offer_known(const pz_tile_puzzle *puzzle, best_answer *best) {
    const pz_moves *known = &puzzle->known;
    int length = 0;
    for (int item = 0; item < known->length; item++)
        length += known->counts ? known->counts[item] : 1;
    char *letters = pz_lease_take(best->lease, length), *end = letters;
    if (!letters) return;
    for (int item = 0; item < known->length; item++)
        for (int left = known->counts ? known->counts[item] : 1; left > 0; left--)
            *end++ = known->letters[item];
    best_offer_moves(best, letters, length);
    pz_lease_give(best->lease, letters);
}

// False if parity already gives the answer.
static bool begin_answer(const pz_tile_puzzle *puzzle, sliding_answer *answer) {
    *answer = (sliding_answer){.verdict = {.status = PZ_UNSOLVABLE, .length = -1}};
    if (sliding_solvable(puzzle)) return true;
    answer->verdict.reason_code = "parity";
    strcpy(answer->verdict.reason, PARITY_REASON);
    return false;
}

bool sliding_look_up(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                     char letters[SLIDING_LOOK_UP_BYTES], sliding_answer *answer) {
    _Static_assert((int)LOOKUP_LONGEST < SLIDING_LOOK_UP_BYTES, "the letters end with a NUL");
    if (!schedule_is_instant(puzzle) || puzzle->answers || puzzle->known.letters ||
        !is_ordinary(puzzle))
        return false;
    if (!begin_answer(puzzle, answer)) return true;
    best_answer best = best_begin(&budget->lease);
    best.moves = letters;
    schedule_solve(solver, puzzle, &best, budget);
    fill_answer(&best, answer);
    return true;
}

void ordinary_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                    const observer *watcher, sliding_answer *answer) {
    if (!begin_answer(puzzle, answer)) return;
    if (puzzle->metric == PZ_METRIC_MULTI) {
        lines_solve(solver, puzzle, budget, watcher, answer);
        return;
    }
    solving job = {best_begin(&budget->lease), answer, watcher};
    observer relay = {tell_watcher, &job};
    if (watcher) job.best.watcher = &relay;
    if (puzzle->known.letters) offer_known(puzzle, &job.best);
    schedule_solve(solver, puzzle, &job.best, budget);
    fill_answer(&job.best, answer);
}
