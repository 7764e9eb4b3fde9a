// One step of the annealing: where to edit, and with which kind of edit.
#include "sameworld/approx/anneal.h"

#include "sameworld/approx/effects.h"
#include "sameworld/approx/kopt.h"
#include "sameworld/approx/toggle.h"
#include "sameworld/approx/triggers.h"

#include <string.h>

// Shares of the steps, in 64ths.
enum { AT_JUMPS = 56, AT_ENDS = 3, NEAR_JUMPS = 20, TOGGLES = 24, AT_EFFECTS = 2 };
// How far from its centre a local round strays, in random steps.
enum { NEARBY = 8 };
// How fast a wrong cell gathers penalty, in 8ths of a jump's rate.
enum { WRONG_PENALTY = 16 };

static edge path_end(annealer *search) {
    int path = anneal_pick(search, search->paths.path_count);
    return (edge){path, search->paths.visits[path]};
}

static edge edge_near(annealer *search, int center) {
    const path_set *paths = &search->paths;
    int path = anneal_pick(search, paths->path_count), cell = center;
    for (uint64_t steps = rng_next(&search->random) >> (64 - 2 * NEARBY) | 1; steps; steps >>= 2) {
        int next = paths->level->next[cell][steps % DIRECTIONS];
        if (next != NO_CELL && paths->visitors[next]) cell = next;
    }
    if (!paths->visitors[cell]) return path_end(search);
    while (!(paths->visitors[cell] >> path & 1))
        path = (path + 1) % paths->path_count;
    return (edge){path, paths->place[path][cell] - anneal_pick(search, 2)};
}

static edge choose_focus(annealer *search) {
    const path_set *paths = &search->paths;
    int dice = anneal_pick(search, 64);
    if (paths->jump_count && dice < AT_JUMPS)
        return paths_find(paths, paths->jumps[anneal_pick(search, paths->jump_count)]);
    if (dice >= 64 - AT_ENDS) return path_end(search);
    if (search->center != NO_CELL) return edge_near(search, search->center);
    if (paths->jump_count && anneal_pick(search, 64) < NEAR_JUMPS)
        return edge_near(search, paths->jumps[anneal_pick(search, paths->jump_count)].to);
    edge focus = {0, anneal_pick(search, paths->length + paths->path_count)};
    for (; focus.at > paths->visits[focus.path]; focus.path++)
        focus.at -= paths->visits[focus.path] + 1;
    return focus;
}

void anneal_step(annealer *search) {
    search->paths.work += 40;
    if (search->paths.level->has_effects && anneal_pick(search, 64) < AT_EFFECTS)
        triggers_step(search);
    else if (search->paths.rest->strokes > 1 && anneal_pick(search, 64) < TOGGLES)
        toggle_try(search, choose_focus(search));
    else
        kopt_try(search, choose_focus(search));
}

void anneal_penalize(annealer *search) {
    const path_set *paths = &search->paths;
    for (int i = 0; i < paths->jump_count; i++) {
        edge where = paths_find(paths, paths->jumps[i]);
        for (int side = 0; side < 2; side++)
            search->penalty[where.path][paths->nodes[where.path][where.at + side]] +=
                search->costs.penalty;
    }
    for (int i = 0; i < search->wrong_count; i++)
        search->wrong_penalty[search->wrong[i]] += search->costs.penalty * WRONG_PENALTY / 8;
}

void anneal_clear_penalties(annealer *search) {
    size_t size = search->paths.level->cell_count * sizeof(int);
    for (int path = 0; path < search->paths.path_count; path++) {
        memset(search->penalty[path], 0, size);
        memset(&search->penalty[path][ANCHOR], 0, (NODE_COUNT - ANCHOR) * sizeof(int));
    }
    memset(search->wrong_penalty, 0, size);
}
