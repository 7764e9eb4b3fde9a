// Most boards are proven in the prover's first spell. The rest get a constructed answer, and then
// the improver and the prover take ever longer turns. The improver helps the proof too: once it
// has a shortest answer, the prover's last and longest iteration is not needed.
#include "sliding/schedule.h"

#include "core/budget.h"
#include "sliding/approx/construct.h"
#include "sliding/approx/improve.h"
#include "sliding/exact/bound.h"
#include "sliding/exact/ida.h"
#include "sliding/solver.h"

enum {
    GROWTH = 4,               // of the turns
    DEEPEST_PROVABLE = 400,   // a higher bound leaves the prover its first spell and no more
    NANOSECONDS_A_MOVE = 100, // to finish a stopped draft, and for the caller to check and write it
};

#define FIRST_SPELL PZ_MILLISECOND
#define USUAL_TIME (1000 * PZ_MILLISECOND) // what is planned for when there is no deadline

static bool goes_on(const ida_search *proof) {
    return proof->best->moves && !best_is_proven(proof->best) && !budget_spent(proof->budget);
}

static void prove_for(ida_search *proof, int64_t nanoseconds) {
    ida_run(proof, pz_now() + nanoseconds);
}

static void improve_for(ida_search *proof, const pz_tile_puzzle *puzzle, int64_t nanoseconds) {
    improve_answer(puzzle, proof->best, pz_now() + nanoseconds, proof->budget);
}

// With tables, there or to come, a proof is likely and seldom needs the improver's help. So the
// prover goes first, and the improver's turns grow more slowly than the prover's.
static void favour_proving(ida_search *proof, const pz_tile_puzzle *puzzle, int64_t spell) {
    enum { TURNS = 6 };
    for (int turn = 0; turn < TURNS && goes_on(proof); turn++) {
        prove_for(proof, 8 * spell << 2 * turn);
        if (goes_on(proof)) improve_for(proof, puzzle, spell << turn);
    }
}

// Whether the proof might take no longer than this. The forecast goes by the best answer's length.
// On a large board that few moves have scrambled, that can be far too long, and is no evidence.
static bool may_be_proven(const ida_search *proof, const pz_tile_puzzle *puzzle,
                          double nanoseconds) {
    return goes_on(proof) && (proof->best->lower_bound < puzzle->rows * puzzle->cols ||
                              ida_forecast(proof) < nanoseconds);
}

// Without tables, only a shallow board can be proven. The forecast falls steeply as the answer
// shortens, so early on a poor one is forgiven much.
static void favour_improving(ida_search *proof, const pz_tile_puzzle *puzzle, int64_t spell,
                             int64_t end) {
    double whole = (double)(end - pz_now());
    if (proof->best->lower_bound <= DEEPEST_PROVABLE) {
        for (; (double)spell <= whole / 32 && goes_on(proof); spell *= GROWTH) {
            improve_for(proof, puzzle, spell);
            if (may_be_proven(proof, puzzle, whole * whole / (double)spell))
                prove_for(proof, 2 * spell);
        }
        if (may_be_proven(proof, puzzle, GROWTH * whole)) {
            prove_for(proof, (end - pz_now()) / 3);
            improve_for(proof, puzzle, (end - pz_now()) / 6);
            if (ida_forecast(proof) < 2 * whole) ida_run(proof, end);
        }
    }
    if (goes_on(proof)) improve_answer(puzzle, proof->best, end, proof->budget);
}

static void alternate(ida_search *proof, const pz_tile_puzzle *puzzle) {
    pz_budget *budget = proof->budget;
    int64_t spell = budget_time_left(budget) / 64 + 1;
    if (spell > FIRST_SPELL) spell = FIRST_SPELL;
    prove_for(proof, spell);
    if (best_is_proven(proof->best)) return;
    construct_answer(puzzle, proof->best);

    if (puzzle->rows * puzzle->cols <= PATTERN_CELLS) {
        favour_proving(proof, puzzle, spell);
    } else {
        int64_t end = budget->deadline ? budget->deadline : pz_now() + USUAL_TIME;
        favour_improving(proof, puzzle, spell,
                         end - (int64_t)NANOSECONDS_A_MOVE * proof->best->length);
    }
    ida_run(proof, INT64_MAX);
}

static void look_up(const sliding_solver *solver, const pz_tile_puzzle *puzzle, best_answer *best) {
    canonical_board board;
    canonical_form(puzzle, &board);
    char moves[LOOKUP_LONGEST];
    int length = lookup_solve(solver->lookup, &board, moves);
    best->nodes += length;
    best_raise_bound(best, length);
    best_offer_moves(best, moves, length);
}

bool schedule_is_instant(const pz_tile_puzzle *puzzle) {
    return puzzle->rows * puzzle->cols <= LOOKUP_CELLS;
}

void schedule_solve(sliding_solver *solver, const pz_tile_puzzle *puzzle, best_answer *best,
                    pz_budget *budget) {
    if (schedule_is_instant(puzzle)) {
        look_up(solver, puzzle, best);
        return;
    }
    ida_search proof;
    ida_begin(&proof, &solver->cache, puzzle, best, budget);
    alternate(&proof, puzzle);
    ida_end(&proof);
}
