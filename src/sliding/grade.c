// Grading a play: how far each of its positions is from a win.
//
// Every move can be undone, so neighbouring positions differ by at most one move, and what is
// proven of one bounds all the others. Where the player went straight towards the goal or straight
// away from it, the two ends of the stretch settle all between. So positions are solved at ever
// finer spacing, and only if they are still open; and in rounds, each more patient than the last,
// so that a hard one does not take the time of many easy ones.
#include "core/minmax.h"
#include "sliding/check.h"
#include "sliding/hurry.h"
#include "sliding/rules.h"

#include <limits.h>

enum { FIRST_SPACING = 8, PATIENCE_GROWTH = 8, FAR = INT_MAX / 2 };

#define FIRST_PATIENCE (8 * PZ_MILLISECOND)

typedef struct {
    sliding_solver *solver;
    const pz_tile_puzzle *puzzle;
    const sliding_play *play;
    pz_budget *budget;
    play_grade *grade;
    int *lower, *upper; // by the number of moves played
    bool unsolvable;
} grader;

static void spread_lower(grader *work, int position, int bound) {
    for (int at = position; at >= 0 && work->lower[at] < bound - (position - at); at--)
        work->lower[at] = bound - (position - at);
    for (int at = position + 1; at <= work->grade->count && work->lower[at] < --bound; at++)
        work->lower[at] = bound;
}

static void spread_upper(grader *work, int position, int bound) {
    for (int at = position; at >= 0 && work->upper[at] > bound + (position - at); at--)
        work->upper[at] = bound + (position - at);
    for (int at = position + 1; at <= work->grade->count && work->upper[at] > ++bound; at++)
        work->upper[at] = bound;
}

static bool is_open(const grader *work, int position) {
    return !work->unsolvable && work->lower[position] < work->upper[position];
}

static pz_verdict solve_position(grader *work, const sliding_cursor *at, int64_t patience) {
    pz_tile_puzzle from_here = *work->puzzle;
    from_here.board = at->board;
    from_here.answers = 0;
    if (at->played) from_here.known = (pz_moves){0};

    sliding_answer answer;
    pz_budget *budget = work->budget;
    pz_lease kept = budget->lease;
    budget->lease = (pz_lease){.memory = kept.memory};
    hurry before = hurry_begin(budget, patience);
    sliding_solve(work->solver, &from_here, budget, NULL, &answer);
    hurry_end(budget, before);
    pz_lease_end(&budget->lease);
    budget->lease = kept;

    work->grade->nodes += answer.nodes;
    work->unsolvable = answer.verdict.status == PZ_UNSOLVABLE;
    if (work->lower) spread_lower(work, at->played, answer.verdict.lower_bound);
    if (work->lower && answer.verdict.status == PZ_SOLVED)
        spread_upper(work, at->played, answer.verdict.length);
    return answer.verdict;
}

// Solves the open positions that are a multiple of `spacing` from the last, and that no wider
// spacing has met. Says whether any stays open.
static bool solve_spaced(grader *work, int spacing, int64_t patience) {
    bool open = false;
    sliding_cursor at;
    sliding_cursor_begin(&at, work->puzzle, work->play);
    do {
        int to_last = work->grade->count - at.played;
        bool met = spacing < FIRST_SPACING && to_last % (2 * spacing) == 0;
        if (to_last % spacing || met || !is_open(work, at.played)) continue;
        if (budget_spent(work->budget)) return false;
        solve_position(work, &at, patience);
        open |= is_open(work, at.played);
    } while (sliding_cursor_next(&at));
    return open;
}

// Bounds the positions by the wins that the play itself passes through.
static void note_wins(grader *work) {
    for (int position = 0; position <= work->grade->count; position++) {
        work->lower[position] = 0;
        work->upper[position] = FAR;
    }
    sliding_cursor at;
    sliding_cursor_begin(&at, work->puzzle, work->play);
    do
        if (first_wrong_cell(work->puzzle, at.board) < 0) work->upper[at.played] = 0;
    while (sliding_cursor_next(&at));
    for (int position = 1; position <= at.played; position++)
        work->upper[position] = min_int(work->upper[position], work->upper[position - 1] + 1);
    for (int position = at.played - 1; position >= 0; position--)
        work->upper[position] = min_int(work->upper[position], work->upper[position + 1] + 1);
}

static void write_grade(grader *work) {
    play_grade *grade = work->grade;
    if (!work->unsolvable && work->upper[0] < FAR)
        grade->par = (pz_verdict){
            .status = PZ_SOLVED, .length = work->upper[0], .lower_bound = work->lower[0]};
    for (int position = 1; position <= grade->count; position++)
        if (work->unsolvable || is_open(work, position))
            work->upper[position] = work->unsolvable ? PZ_NO_WIN : PZ_UNPROVEN;
    grade->remaining = work->upper + 1;
}

void sliding_grade(sliding_solver *solver, const pz_tile_puzzle *puzzle, const sliding_play *play,
                   pz_budget *budget, play_grade *grade) {
    sliding_cursor at;
    sliding_cursor_begin(&at, puzzle, play);
    while (sliding_cursor_next(&at))
        continue;
    *grade = (play_grade){.count = at.played};
    grader work = {
        .solver = solver, .puzzle = puzzle, .play = play, .budget = budget, .grade = grade};
    work.lower = pz_lease_take(&budget->lease, 2 * ((size_t)at.played + 1) * sizeof *work.lower);
    if (work.lower) {
        work.upper = work.lower + at.played + 1;
        note_wins(&work);
    }

    // Par matters most, so it may have half of the time.
    bool alone = !work.lower || !grade->count || !budget->deadline;
    sliding_cursor_begin(&at, puzzle, play);
    grade->par = solve_position(&work, &at, alone ? INT64_MAX : budget_time_left(budget) / 2);
    if (!work.lower) return;

    bool open = true;
    for (int64_t patience = FIRST_PATIENCE; open; patience *= PATIENCE_GROWTH) {
        bool last_round = !budget->deadline || patience >= budget_time_left(budget);
        open = false;
        for (int spacing = FIRST_SPACING; spacing; spacing /= 2)
            open |= solve_spaced(&work, spacing, last_round ? INT64_MAX : patience);
        open &= !last_round;
    }
    write_grade(&work);
}
