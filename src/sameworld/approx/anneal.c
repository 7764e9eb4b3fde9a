// One step of the annealing: where to edit, and with which kind of edit.
#include "sameworld/approx/anneal.h"

#include <string.h>

// Shares of the steps, in 64ths.
enum { AT_JUMPS = 56, AT_ENDS = 3, NEAR_JUMPS = 20, TOGGLES = 24, AT_EFFECTS = 2 };
// How far from its centre a repair strays, in random steps.
enum { NEARBY = 8 };
// How fast a wrong cell gathers blame, in 8ths of a jump's rate.
enum { WRONG_BLAME = 16 };

bool anneal_commit(annealer *search, int slack) {
    if (search->draft.level->has_effects) return effects_commit(search, slack, true);
    if (!sketch_allows(&search->draft, &search->change)) return false;
    sketch_apply(&search->draft, &search->change);
    return true;
}

static joint line_end(annealer *search) {
    int line = anneal_pick(search, search->draft.line_count);
    return (joint){line, search->draft.visits[line]};
}

static joint joint_near(annealer *search, int center) {
    const sketch *draft = &search->draft;
    int line = anneal_pick(search, draft->line_count), cell = center;
    for (uint64_t turns = rng_next(&search->random) >> (64 - 2 * NEARBY) | 1; turns; turns >>= 2) {
        int next = draft->level->next[cell][turns % DIRECTIONS];
        if (next != NO_CELL && draft->visitors[next]) cell = next;
    }
    if (!draft->visitors[cell]) return line_end(search);
    while (!(draft->visitors[cell] >> line & 1))
        line = (line + 1) % draft->line_count;
    return (joint){line, draft->place[line][cell] - anneal_pick(search, 2)};
}

static joint choose_focus(annealer *search) {
    const sketch *draft = &search->draft;
    int dice = anneal_pick(search, 64);
    if (draft->jump_count && dice < AT_JUMPS)
        return sketch_find(draft, draft->jumps[anneal_pick(search, draft->jump_count)]);
    if (dice >= 64 - AT_ENDS) return line_end(search);
    if (search->center != NO_CELL) return joint_near(search, search->center);
    if (draft->jump_count && anneal_pick(search, 64) < NEAR_JUMPS)
        return joint_near(search, draft->jumps[anneal_pick(search, draft->jump_count)].to);
    joint focus = {0, anneal_pick(search, draft->length + draft->line_count)};
    for (; focus.at > draft->visits[focus.line]; focus.line++)
        focus.at -= draft->visits[focus.line] + 1;
    return focus;
}

void anneal_step(annealer *search) {
    search->draft.work += 40;
    if (search->draft.level->has_effects && anneal_pick(search, 64) < AT_EFFECTS)
        effects_step(search);
    else if (search->draft.rest->strokes > 1 && anneal_pick(search, 64) < TOGGLES)
        try_toggling(search, choose_focus(search));
    else
        try_rewiring(search, choose_focus(search));
}

void anneal_blame(annealer *search) {
    const sketch *draft = &search->draft;
    for (int i = 0; i < draft->jump_count; i++) {
        joint where = sketch_find(draft, draft->jumps[i]);
        for (int side = 0; side < 2; side++)
            search->blame[where.line][draft->nodes[where.line][where.at + side]] +=
                search->prices.blame;
    }
    for (int i = 0; i < search->wrong_count; i++)
        search->wrong_blame[search->wrong[i]] += search->prices.blame * WRONG_BLAME / 8;
}

void anneal_forgive(annealer *search) {
    size_t size = search->draft.level->cell_count * sizeof(int);
    for (int line = 0; line < search->draft.line_count; line++) {
        memset(search->blame[line], 0, size);
        memset(&search->blame[line][ANCHOR], 0, (NODE_COUNT - ANCHOR) * sizeof(int));
    }
    memset(search->wrong_blame, 0, size);
}
