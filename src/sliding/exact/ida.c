// The loop over bounds, and the choice between the two searches.
#include "sliding/exact/ida.h"

#include "core/budget.h"

#include <math.h>

// A search that has run this long with what it has asks for better tables.
#define HARD_AFTER (20 * PZ_MILLISECOND)

// ---- Tables ----

static bool has_best_tables(const prover *proof) {
    return fit_of(proof->tables, proof->board.goal) == FULL_FIT;
}

// Starts afresh with other tables; false if they cannot be used.
static bool take_up(prover *proof, shelved_pair *tables) {
    terrain ground;
    if (!terrain_set_up(&ground, &tables->pair, &proof->board)) return false;
    if (!proof->tables && !crew_begin(&proof->team, &proof->budget->lease)) return false;
    shelf_return(proof->shelf, proof->tables);
    proof->tables = tables;
    proof->ground = ground;
    proof->bound = 0;
    proof->asks_at = pz_now() + HARD_AFTER;
    best_raise_bound(proof->best, terrain_lower_bound(&ground));
    return true;
}

static void look_for_tables(prover *proof) {
    goal_class goal = proof->board.goal;
    if (goal.rows * goal.cols > PATTERN_CELLS || has_best_tables(proof)) return;
    shelved_pair *offered = shelf_borrow(proof->shelf, goal);
    bool better = fit_of(offered, goal) > fit_of(proof->tables, goal);
    if (!better || !take_up(proof, offered)) shelf_return(proof->shelf, offered);
    if (pz_now() < proof->asks_at) return;
    shelf_ask(proof->shelf, goal);
    proof->asks_at = pz_now() + HARD_AFTER;
}

// ---- Searching with tables ----

// A node remembers only the first moves from its root. So play those, and search again from there:
// each such search is a small part of the one before. False if the budget ran out.
static bool retrace(prover *proof) {
    char moves[DEEPEST];
    int length = 0;
    for (node root = terrain_root(&proof->ground, proof->bound);;) {
        node goal = proof->team.found;
        if (length + goal.depth != proof->bound) return false; // only with a table that lies
        for (int i = 0; i < goal.depth && i < NODE_MOVES; i++, goal.path >>= 2) {
            moves[length++] = proof->board.letter[goal.path % MOVE_COUNT];
            root = node_after(&proof->ground, &root, (int)(goal.path % MOVE_COUNT));
        }
        if (goal.depth <= NODE_MOVES) return best_offer_moves(proof->best, moves, length);
        root.path = root.depth = 0;
        crew_start(&proof->team, &proof->ground, root);
        if (crew_search(&proof->team, proof->budget, INT64_MAX) != SEARCH_FOUND) return false;
    }
}

static search_outcome search_with_tables(prover *proof, bool fresh, int64_t until) {
    if (fresh) crew_start(&proof->team, &proof->ground, terrain_root(&proof->ground, proof->bound));
    if (!has_best_tables(proof) && proof->asks_at < until) until = proof->asks_at;
    search_outcome outcome = crew_search(&proof->team, proof->budget, until);
    if (outcome == SEARCH_FOUND) retrace(proof);
    return outcome;
}

// ---- Searching without ----

static search_outcome search_plainly(prover *proof, bool fresh) {
    plain_search *plain = &proof->plain;
    if (fresh) plain_start(plain, proof->bound);
    search_outcome outcome = plain_continue(plain);
    if (outcome == SEARCH_EXHAUSTED) {
        proof->plain_expanded[1] = proof->plain_expanded[0];
        proof->plain_expanded[0] = plain->expanded;
    } else if (outcome == SEARCH_FOUND) {
        char moves[PLAIN_DEEPEST];
        for (int i = 0; i < plain->depth; i++)
            moves[i] = proof->board.letter[plain->levels[i].move];
        best_offer_moves(proof->best, moves, plain->depth);
    }
    return outcome;
}

// Iterations grow by a factor that falls towards the square of the branching factor.
double prover_forecast(const prover *proof) {
    const double nanoseconds_a_node = 40, least_growth = 4.5, most_growth = 12;
    if (proof->best->length > PLAIN_DEEPEST) return INFINITY;
    double latest = (double)proof->plain_expanded[0] + 1;
    double growth = latest / ((double)proof->plain_expanded[1] + 1);
    int iterations = (proof->best->length - proof->best->lower_bound) / 2;
    double nodes = latest * pow(fmin(fmax(growth, least_growth), most_growth), iterations);
    return nanoseconds_a_node * fmax(nodes - (double)proof->plain.expanded, latest);
}

// ---- Deepening ----

void prover_run(prover *proof, int64_t until) {
    best_answer *best = proof->best;
    while (!best_is_proven(best) && !budget_spent(proof->budget) && pz_now() < until) {
        look_for_tables(proof);
        if (best_is_proven(best) || best->lower_bound > (proof->tables ? DEEPEST : PLAIN_DEEPEST))
            return;
        bool fresh = proof->bound != best->lower_bound;
        proof->bound = best->lower_bound;
        search_outcome outcome =
            proof->tables ? search_with_tables(proof, fresh, until) : search_plainly(proof, fresh);
        if (outcome == SEARCH_PAUSED) continue;
        if (outcome == SEARCH_EXHAUSTED) best_raise_bound(best, proof->bound + 2);
        proof->bound = 0;
        if (outcome == SEARCH_FOUND) return;
    }
}

void prover_begin(prover *proof, table_shelf *shelf, const pz_tile_puzzle *puzzle,
                  best_answer *best, pz_budget *budget) {
    proof->shelf = shelf;
    proof->best = best;
    proof->budget = budget;
    proof->bound = 0;
    proof->asks_at = pz_now() + HARD_AFTER;
    proof->tables = NULL;
    proof->plain_expanded[0] = proof->plain_expanded[1] = 0;
    frame_puzzle(puzzle, &proof->board);
    plain_set_up(&proof->plain, &proof->board);
    best_raise_bound(best, proof->plain.lower_bound);
    if (!proof->plain.lower_bound) best_offer_moves(best, "", 0);
}

void prover_end(prover *proof) {
    if (proof->tables) crew_end(&proof->team);
    shelf_return(proof->shelf, proof->tables);
}
