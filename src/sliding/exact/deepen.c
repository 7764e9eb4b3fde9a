// Tying together the choice of partitions and the workers that search by them.
#include "sliding/exact/deepen.h"

#include "sliding/exact/move_filter.h"
#include "sliding/tuning.h"

pdb_search *deepen_begin(const pz_tile_puzzle *puzzle, bool backwards, const pattern_list *tables,
                         pz_budget *budget) {
    pdb_search *search = pz_lease_take(&budget->lease, sizeof *search);
    if (!search) return NULL;
    uint16_t goal[PATTERN_CELLS];
    for (int cell = 0; cell < puzzle->rows * puzzle->cols; cell++)
        goal[cell] = goal_tile(puzzle, cell);
    pz_tile_puzzle inverse = {
        .rows = puzzle->rows, .cols = puzzle->cols, .board = goal, .goal = puzzle->board};
    canonical_form(backwards ? &inverse : puzzle, &search->board);
    search->backwards = backwards;
    search->under_way = false;
    search->last_nodes = 0;
    search->budget = budget;
    search->choice = select_first(&search->heuristic, tables, &search->board, budget);
    if (!search->choice) {
        pz_lease_give(&budget->lease, search);
        return NULL;
    }
    search->bound = max_int(search->heuristic.lower_bound, search->heuristic.manhattan);
    return search;
}

void deepen_end(pdb_search *search) {
    if (!search) return;
    if (search->under_way) parallel_end(&search->workers);
    pz_lease_give(&search->budget->lease, search->choice);
    pz_lease_give(&search->budget->lease, search);
}

static iteration plan_iteration(const pdb_search *search, bool lists) {
    int64_t buckets = max_int64(search->last_nodes * BUCKETS_A_NODE, FEWEST_BUCKETS);
    int filter = lists ? FILTER_START_UNPRUNED : filter_start(&search->board);
    return (iteration){.heuristic = &search->heuristic,
                       .bound = search->bound,
                       .first_moves = MOVES_ALLOWED[filter],
                       .buckets = lists ? 0 : min_int64(buckets, MOST_BUCKETS),
                       .alone = lists,
                       .modern_cpu = cpu_is_modern()};
}

bool deepen_start(pdb_search *search, bool lists) {
    parallel_search *workers = &search->workers;
    if (search->last_nodes)
        select_more(search->choice, &search->heuristic, &workers->sample, workers->search.bound,
                    search->last_nodes, search->budget);
    search->bound = max_int(search->bound, search->heuristic.lower_bound);
    search->under_way =
        search->bound <= PDB_DEEPEST &&
        parallel_begin(workers, plan_iteration(search, lists), &search->budget->lease);
    return search->under_way;
}

// All of a board's answers have one parity, so the bound rises by two.
search_outcome deepen_continue(pdb_search *search, int64_t until, int64_t *nodes) {
    int64_t before = parallel_expanded(&search->workers);
    search_outcome outcome = parallel_continue(&search->workers, search->budget, until);
    int64_t expanded = parallel_expanded(&search->workers);
    *nodes += expanded - before;
    if (outcome != SEARCH_EXHAUSTED) return outcome;
    parallel_end(&search->workers);
    search->under_way = false;
    search->last_nodes = expanded;
    search->bound += 2;
    return outcome;
}

void deepen_answer(const pdb_search *search, char *letters) {
    for (int depth = 0; depth < search->bound; depth++) {
        int move = path_move(&search->workers.found, depth);
        if (search->backwards)
            letters[search->bound - 1 - depth] = search->board.letter[move_reverse(move)];
        else
            letters[depth] = search->board.letter[move];
    }
}
