// Whole-line moves in the caller's form, going in and coming out.
#include "sliding/lines/lines.h"
#include "sliding/lines/moves.h"
#include "sliding/lines/schedule.h"
#include "sliding/solver.h"

typedef struct {
    best_answer best;
    const observer *watcher;
    sliding_answer *answer;
    char *letters; // the answer's, followed by its counts
} line_solve;

// Fills in the caller's answer. The first is the longest, so only that takes memory.
static bool publish(line_solve *solve) {
    const best_answer *best = &solve->best;
    if (best->moves && !solve->letters)
        solve->letters = pz_lease_take(best->lease, 2 * (size_t)best->length + 1);
    *solve->answer = (sliding_answer){
        {.status = PZ_TIMEOUT, -1, best->lower_bound, PZ_LIMIT_MEMORY}, .nodes = best->nodes};
    if (!best->moves || !solve->letters) return false;
    uint8_t *counts = (uint8_t *)solve->letters + best->length + 1;
    for (int i = 0; i < best->length; i++) {
        solve->letters[i] = MOVE_LETTERS[line_move_direction(best->moves[i])];
        counts[i] = line_move_tiles(best->moves[i]);
    }
    solve->letters[best->length] = '\0';
    solve->answer->verdict =
        (pz_verdict){.status = PZ_SOLVED, .length = best->length, .lower_bound = best->lower_bound};
    solve->answer->moves = (pz_moves){best->length, solve->letters, counts, NULL};
    return true;
}

static void report(void *context) {
    line_solve *solve = context;
    if (solve->letters && !solve->watcher) return;
    if (publish(solve) && solve->watcher) solve->watcher->improved(solve->watcher->context);
}

static void offer_known(best_answer *best, pz_moves known) {
    char *moves = known.letters ? pz_lease_take(best->lease, (size_t)known.length + 1) : NULL;
    if (!moves) return;
    for (int i = 0; i < known.length; i++)
        moves[i] = line_move(move_of_letter(known.letters[i]), known.counts ? known.counts[i] : 1);
    best_offer_moves(best, moves, line_moves_merge(moves, known.length));
    pz_lease_give(best->lease, moves);
}

void lines_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, pz_budget *budget,
                 const observer *watcher, sliding_answer *answer) {

    line_solve solve = {best_begin(&budget->lease), watcher, .answer = answer};
    solve.best.watcher = &(observer){report, &solve};
    offer_known(&solve.best, puzzle->known);
    line_schedule_solve(&solver->lines, puzzle, &solve.best, budget);
    publish(&solve);
}
