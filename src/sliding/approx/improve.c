// Any subpath of an answer is itself a puzzle, from the board before it to the board after it, and
// can be solved forwards or backwards. The improver has one step: solve a subpath afresh, and
// splice the result in if it is shorter. It takes the whole answer first, and then spends what time
// is left on parts of it. An idle worker solves each subpath the other way, which gives another
// answer.
#include "sliding/approx/improve.h"

#include "core/budget.h"
#include "core/random.h"
#include "sliding/approx/decompose.h"

#include <string.h>

enum {
    LONGEST_PART = 300,
    AMPLE_NANOSECONDS = 5000, // for each move and cell: enough for a beam some thousands wide
};

#define LEAST_SHARED (2 * PZ_MILLISECOND) // a shorter step is not worth waking a worker for

typedef struct {
    int first, length;
    bool backwards;
} subpath;

typedef struct {
    const pz_tile_puzzle *puzzle;
    best_answer *best; // changes only between steps
    pz_budget *budget;
    int64_t until;
    rng random;
} improver;

// One worker's side of a step.
typedef struct {
    const improver *job;
    subpath part;
    decompose_limits limits;
    char *moves; // room for the subpath's, in the improver's own lease
    int length;  // the subpath's own, until something shorter is found
} subpath_search;

// ---- One subpath ----

static void play(int cols, const char *moves, int length, uint16_t *board) {
    const int step[MOVE_COUNT] = {-cols, cols, -1, 1};
    int blank = cell_of_blank(board);
    for (int played = 0; played < length; played++) {
        int next = blank + step[move_of_letter(moves[played])];
        board[blank] = board[next];
        blank = next;
    }
    board[blank] = 0;
}

static void begin_subpath(const improver *job, subpath part, partial_answer *partial,
                          pz_lease *lease) {
    int rows = job->puzzle->rows, cols = job->puzzle->cols;
    uint16_t before[PZ_MAX_CELLS], after[PZ_MAX_CELLS];
    memcpy(before, job->puzzle->board, rows * cols * sizeof *before);
    play(cols, job->best->moves, part.first, before);
    memcpy(after, before, rows * cols * sizeof *before);
    play(cols, job->best->moves + part.first, part.length, after);
    pz_tile_puzzle puzzle = {.rows = rows,
                             .cols = cols,
                             .board = part.backwards ? after : before,
                             .goal = part.backwards ? before : after};
    partial_begin(partial, &puzzle, lease);
    partial_crop(partial);
}

static char undoing(char letter) {
    return MOVE_LETTERS[move_reverse(move_of_letter(letter))];
}

static void solve_subpath(void *shared, pz_budget *budget) {
    subpath_search *side = shared;
    partial_answer partial;
    begin_subpath(side->job, side->part, &partial, &budget->lease);
    if (partial_manhattan(&partial) < side->limits.bound &&
        decompose_solve(&partial, &side->limits, budget)) {
        side->length = partial.length;
        for (int i = 0; i < partial.length; i++)
            side->moves[i] = side->part.backwards ? undoing(partial.moves[partial.length - 1 - i])
                                                  : partial.moves[i];
    }
    partial_end(&partial);
}

static void splice(best_answer *best, const subpath_search *side) {
    subpath part = side->part;
    if (side->length == part.length) return;
    char *moves = best->moves + part.first;
    memcpy(moves, side->moves, side->length);
    memmove(moves + side->length, moves + part.length, best->length - part.first - part.length);
    best_offer_moves(best, best->moves, best->length - part.length + side->length);
}

// ---- One step ----

static int64_t time_left(const improver *job) {
    return job->until - pz_now();
}

static bool finished(improver *job) {
    return best_is_proven(job->best) || budget_spent(job->budget) || time_left(job) <= 0;
}

static int64_t ample_time(const improver *job, subpath part) {
    return (int64_t)AMPLE_NANOSECONDS * part.length * job->puzzle->rows * job->puzzle->cols;
}

// On a large board the two directions come out nearly equal, so a recruit would add only load.
static bool worth_helping(const improver *job, subpath part, int64_t nanoseconds) {
    return nanoseconds >= LEAST_SHARED && nanoseconds > ample_time(job, part) / 10;
}

// The recruit keeps the same pace, and is waited for only while this search may go on.
static void solve_with_helper(improver *job, subpath_search *own, _Atomic int64_t *give_up) {
    solve_subpath(own, job->budget);
    if (budget_spent(job->budget)) *give_up = 0;
    budget_join(job->budget);
}

// The two directions make different mistakes, so once a beam is wide, a second one the other way
// is worth more than twice the width.
static void solve_alone(improver *job, subpath_search *own, subpath_search *other,
                        int64_t nanoseconds) {
    bool both_ways = nanoseconds > ample_time(job, own->part);
    if (both_ways) own->limits.finish -= nanoseconds / 2;
    solve_subpath(own, job->budget);
    other->limits.bound = own->length;
    if (both_ways && !finished(job)) solve_subpath(other, job->budget);
}

// False if there is no room for it.
static bool take_step(improver *job, subpath part, int64_t nanoseconds) {
    char *moves = pz_lease_take(&job->budget->lease, 2 * (size_t)part.length);
    if (!moves) return false;
    _Atomic int64_t give_up = job->until;
    decompose_limits limits = {part.length, rng_next(&job->random), pz_now() + nanoseconds,
                               &give_up};
    subpath_search own = {job, part, limits, moves, part.length}, other = own;
    other.part.backwards = !part.backwards;
    other.moves += part.length;

    if (worth_helping(job, part, nanoseconds) && budget_recruit(job->budget, solve_subpath, &other))
        solve_with_helper(job, &own, &give_up);
    else
        solve_alone(job, &own, &other, nanoseconds);
    splice(job->best, other.length < own.length ? &other : &own);
    pz_lease_give(&job->budget->lease, moves);
    return true;
}

// ---- The plan ----

static subpath whole_answer(const improver *job) {
    return (subpath){0, job->best->length, false};
}

// Half to four fifths of the answer, often at one end.
static subpath random_part(improver *job) {
    int whole = job->best->length;
    int length = whole / 2 + 1 + rng_below(&job->random, whole * 3 / 10);
    if (length > LONGEST_PART) length = LONGEST_PART;
    int first = rng_below(&job->random, whole + length) - length, last = whole - length;
    return (subpath){first < 0      ? 0
                     : first > last ? last
                                    : first,
                     length, rng_below(&job->random, 2)};
}

void improve_answer(const pz_tile_puzzle *puzzle, best_answer *best, int64_t until,
                    pz_budget *budget) {
    if (budget->deadline && budget->deadline < until) until = budget->deadline;
    improver job = {puzzle, best, budget, until, {(uint64_t)until}};
    if (finished(&job) || !take_step(&job, whole_answer(&job), time_left(&job) / 16 * 15)) return;
    int64_t slice = time_left(&job) / 4;
    while (!finished(&job) &&
           take_step(&job, random_part(&job), slice < time_left(&job) ? slice : time_left(&job)))
        continue;
}
