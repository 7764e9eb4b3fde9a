// The first sketch of a round: the lines take turns to go to the nearest wrong cell.
#include "core/budget.h"
#include "sameworld/approx/anneal.h"

#include <limits.h>

// Each outline draws a leniency up to this: how many more cells may be wrong for setting off a
// special cell. Those cells can be just the bridge that a stroke needs.
enum { LENIENCY = 3 };
enum { TRIES_PER_SPECIAL = 4, MOST_TRIES = 128 };
enum { VISITS_BETWEEN_CHECKS = 8 };

static void toggle_last(annealer *search, int line, int cell) {
    sketch *draft = &search->draft;
    search->change.lines = 0;
    sketch_plan_toggle(draft, (joint){line, draft->visits[line]}, cell, &search->change);
    sketch_apply(draft, &search->change);
}

static bool may_visit(const sketch *draft, int line, int cell) {
    return cell != NO_CELL && !((draft->visitors[cell] | draft->barred[cell]) >> line & 1);
}

// The lines that come first in the order are the ones to begin with.
static int random_line(annealer *search) {
    return search->order[anneal_pick(search, search->draft.rest->strokes)];
}

static void shuffle_order(annealer *search) {
    int first = search->draft.level->growing;
    for (int line = 0; line < search->draft.line_count; line++) {
        int other = line < first ? line : first + anneal_pick(search, line - first + 1);
        search->order[line] = line;
        search->order[line] = search->order[other];
        search->order[other] = line;
    }
}

// The game's rules ask for two cells in every stroke. A lone stroke gets them from the wrong cells.
static void begin_strokes(annealer *search) {
    const sketch *draft = &search->draft;
    for (int turn = 0; turn < draft->rest->strokes; turn++) {
        int line = search->order[turn], origin = draft->rest->origins[line];
        if (!sketch_grows(draft, line))
            toggle_last(search, line, origin);
        else if (draft->rest->grown_length > 1)
            continue;
        for (int i = 0, first = anneal_pick(search, DIRECTIONS); i < DIRECTIONS; i++) {
            int next = draft->level->next[origin][(first + i) % DIRECTIONS];
            if (next == NO_CELL) continue;
            toggle_last(search, line, next);
            break;
        }
    }
}

// Sets off a special cell from a random side, and takes that back if more cells are then wrong.
static void try_special(annealer *search, int cell, int leniency) {
    const sketch *draft = &search->draft;
    const compiled_level *level = draft->level;
    int line = random_line(search), wrong_before = search->wrong_count, helper = NO_CELL;
    if (level->kind[cell] == CELL_LINK) helper = level->partner[cell];
    if (level->kind[cell] == CELL_BEAM) helper = level->next[cell][anneal_pick(search, DIRECTIONS)];
    if (!may_visit(draft, line, cell)) return;
    bool helped = may_visit(draft, line, helper);
    if (helped) toggle_last(search, line, helper);
    toggle_last(search, line, cell);
    effects_review(search);
    if (search->wrong_count < wrong_before + anneal_pick(search, leniency)) return;
    toggle_last(search, line, cell);
    if (helped) toggle_last(search, line, helper);
    effects_review(search);
}

static int list_wrong_cells(annealer *search, cell_id *cells) {
    const sketch *draft = &search->draft;
    int count = 0;
    for (int i = 0; i < search->wrong_count; i++)
        if (draft->level->kind[search->wrong[i]] == CELL_PLAIN ||
            draft->level->kind[search->wrong[i]] == CELL_START)
            cells[count++] = search->wrong[i];
    for (int cell = 0; !draft->level->has_effects && cell < draft->level->cell_count; cell++)
        if (residual_wrong(draft->rest, cell, search->color) !=
            __builtin_parity(draft->visitors[cell]))
            cells[count++] = cell;
    return count;
}

static bool visit_all(annealer *search, cell_id *cells, int count, pz_budget *budget) {
    sketch *draft = &search->draft;
    for (int idle = 0; count > 0 && idle < 8 * PZ_MAX_STARTS;) {
        if (count % VISITS_BETWEEN_CHECKS == 0 && budget_spent(budget)) break;
        int line = random_line(search), tip = draft->nodes[line][draft->visits[line]];
        int nearest = -1, least = INT_MAX;
        for (int i = 0; i < count && least > 0; i++, draft->work += 4) {
            int gap = may_visit(draft, line, cells[i]) ? sketch_gap(draft, tip, cells[i]) : INT_MAX;
            if (gap >= least) continue;
            least = gap;
            nearest = i;
        }
        idle = nearest < 0 ? idle + 1 : 0;
        // A line that would have to jump often lets another go first.
        if (nearest < 0 || (least > 0 && anneal_pick(search, 2))) continue;
        toggle_last(search, line, cells[nearest]);
        cells[nearest] = cells[--count];
    }
    return count == 0;
}

bool outline_sketch(annealer *search, pz_budget *budget) {
    const sketch *draft = &search->draft;
    sketch_clear(&search->draft);
    shuffle_order(search);
    if (draft->level->game && (draft->rest->strokes > 1 || draft->level->has_effects))
        begin_strokes(search);
    effects_review(search);
    int leniency = 1 + anneal_pick(search, 1 + anneal_pick(search, LENIENCY));
    int tries = TRIES_PER_SPECIAL * search->special_count;
    for (int i = 0; i < tries && i < MOST_TRIES && !budget_spent(budget); i++)
        try_special(search, search->specials[anneal_pick(search, search->special_count)], leniency);

    cell_id cells[PZ_MAX_CELLS];
    bool complete = visit_all(search, cells, list_wrong_cells(search, cells), budget);
    effects_review(search);
    return complete || draft->level->has_effects;
}
