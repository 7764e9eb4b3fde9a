// The loop over bounds, and the choice between the two searches.
#include "sliding/exact/ida.h"

#include "core/budget.h"
#include "sliding/exact/bound.h"

#include <math.h>

// A search that has run this long with what it has asks for better tables.
#define HARD_AFTER (20 * PZ_MILLISECOND)

// ---- Tables ----

static bool has_best_tables(const ida_search *proof) {
    return fit_of(proof->tables, proof->board.goal) == FULL_FIT;
}

// Starts afresh with other tables; false if they cannot be used.
static bool take_up(ida_search *proof, cached_pdb *tables) {
    terrain ground;
    if (!terrain_set_up(&ground, &tables->pair, &proof->board)) return false;
    if (!proof->tables && !crew_begin(&proof->team, &proof->budget->lease)) return false;
    cache_return(proof->cache, proof->tables);
    proof->tables = tables;
    proof->ground = ground;
    proof->bound = 0;
    proof->asks_at = pz_now() + HARD_AFTER;
    best_raise_bound(proof->best, terrain_lower_bound(&ground));
    return true;
}

static void look_for_tables(ida_search *proof) {
    goal_class goal = proof->board.goal;
    if (goal.rows * goal.cols > PATTERN_CELLS || has_best_tables(proof)) return;
    cached_pdb *offered = cache_borrow(proof->cache, goal);
    bool better = fit_of(offered, goal) > fit_of(proof->tables, goal);
    if (!better || !take_up(proof, offered)) cache_return(proof->cache, offered);
    if (pz_now() < proof->asks_at) return;
    cache_ask(proof->cache, goal);
    proof->asks_at = pz_now() + HARD_AFTER;
}

// ---- Searching with tables ----

// A node remembers only the first moves from its root. So play those, and search again from there:
// each such search is a small part of the one before. False if the budget ran out.
static bool retrace(ida_search *proof) {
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

static search_outcome search_with_tables(ida_search *proof, bool fresh, int64_t until) {
    if (fresh) crew_start(&proof->team, &proof->ground, terrain_root(&proof->ground, proof->bound));
    if (!has_best_tables(proof) && proof->asks_at < until) until = proof->asks_at;
    search_outcome outcome = crew_search(&proof->team, proof->budget, until);
    if (outcome == SEARCH_FOUND) retrace(proof);
    return outcome;
}

// ---- Searching without ----

static search_outcome search_plainly(ida_search *proof, bool fresh) {
    conflict_search *plain = &proof->plain;
    if (fresh) conflict_start(plain, proof->bound);
    search_outcome outcome = conflict_continue(plain);
    if (outcome == SEARCH_EXHAUSTED) {
        proof->plain_expanded[1] = proof->plain_expanded[0];
        proof->plain_expanded[0] = plain->expanded;
    } else if (outcome == SEARCH_FOUND) {
        char moves[CONFLICT_DEEPEST];
        for (int i = 0; i < plain->depth; i++)
            moves[i] = proof->board.letter[plain->levels[i].move];
        best_offer_moves(proof->best, moves, plain->depth);
    }
    return outcome;
}

// Iterations grow by a factor that falls towards the square of the branching factor.
double ida_forecast(const ida_search *proof) {
    const double nanoseconds_a_node = 40, least_growth = 4.5, most_growth = 12;
    if (proof->best->length > CONFLICT_DEEPEST) return INFINITY;
    double latest = (double)proof->plain_expanded[0] + 1;
    double growth = latest / ((double)proof->plain_expanded[1] + 1);
    int iterations = (proof->best->length - proof->best->lower_bound) / 2;
    double nodes = latest * pow(fmin(fmax(growth, least_growth), most_growth), iterations);
    return nanoseconds_a_node * fmax(nodes - (double)proof->plain.expanded, latest);
}

// ---- Deepening ----

void ida_run(ida_search *proof, int64_t until) {
    best_answer *best = proof->best;
    while (!best_is_proven(best) && !budget_spent(proof->budget) && pz_now() < until) {
        look_for_tables(proof);
        if (best_is_proven(best) ||
            best->lower_bound > (proof->tables ? DEEPEST : CONFLICT_DEEPEST))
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

void ida_begin(ida_search *proof, pdb_cache *cache, const pz_tile_puzzle *puzzle, best_answer *best,
               pz_budget *budget) {
    proof->cache = cache;
    proof->best = best;
    proof->budget = budget;
    proof->bound = 0;
    proof->asks_at = pz_now() + HARD_AFTER;
    proof->tables = NULL;
    proof->plain_expanded[0] = proof->plain_expanded[1] = 0;
    canonical_form(puzzle, &proof->board);
    conflict_set_up(&proof->plain, &proof->board);
    best_raise_bound(best, proof->plain.lower_bound);
    if (!proof->plain.lower_bound) best_offer_moves(best, "", 0);
}

void ida_end(ida_search *proof) {
    proof->best->nodes += proof->plain.expanded + (proof->tables ? crew_expanded(&proof->team) : 0);
    if (proof->tables) crew_end(&proof->team);
    cache_return(proof->cache, proof->tables);
}
