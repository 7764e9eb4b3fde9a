// With beams, bombs, swaps or links, an edit can change cells that it does not touch. The rules
// then say which cells a sketch leaves wrong, and the search pays for those as it does for jumps.
#include "sameworld/approx/anneal.h"

#include <string.h>

// The price of a wrong cell, in 8ths of the shortest jump's.
enum { WRONG_PRICE = 11 };
// Shares of the steps, in 16ths. The rest flip a wrong cell, or a special one if none is wrong.
enum { REORDERINGS = 1, TRIGGERS = 6 };

static bool is_special(const compiled_level *level, int cell) {
    return level->kind[cell] == CELL_LINK || level->kind[cell] > CELL_START;
}

void effects_begin(annealer *search) {
    const compiled_level *level = search->draft.level;
    search->wrong_count = search->special_count = 0;
    if (!level->has_effects) return;
    for (int cell = 0; cell < level->cell_count; cell++) {
        search->sensitive[cell] = is_special(level, cell);
        if (is_special(level, cell)) search->specials[search->special_count++] = cell;
    }
    for (int i = 0; i < search->special_count; i++) {
        if (level->kind[search->specials[i]] != CELL_BEAM) continue;
        pz_cell beam = level_place(level, search->specials[i]);
        for (int row = 0; row < level->rows; row++)
            search->sensitive[row * level->cols + beam.col] = true;
        for (int col = 0; col < level->cols; col++)
            search->sensitive[beam.row * level->cols + col] = true;
    }
}

static int list_wrong(annealer *search, cell_id *wrong) {
    sketch *draft = &search->draft;
    const compiled_level *level = draft->level;
    drawing strokes;
    position now;
    sketch_draw(draft, search->order, &strokes);
    rules_play(level, &strokes, strokes.count, &now);
    int count = 0;
    for (int cell = 0; cell < level->cell_count; cell++)
        if (now.color[cell] == -level_wanted(level, cell, search->color)) wrong[count++] = cell;
    draft->work += 100 + 3 * level->cell_count + 10 * drawing_length(&strokes);
    return count;
}

void effects_review(annealer *search) {
    if (search->draft.level->has_effects) search->wrong_count = list_wrong(search, search->wrong);
}

static int wrong_cost(const annealer *search, const cell_id *wrong, int count) {
    int cost = count * (search->prices.jump + search->prices.gap) * WRONG_PRICE / 8;
    for (int i = 0; i < count; i++)
        cost += search->wrong_blame[wrong[i]];
    return cost;
}

// Takes the wrong cells of the sketch as it is now, unless they cost over `slack` more.
static bool accept_outcome(annealer *search, int slack) {
    cell_id wrong[PZ_MAX_CELLS];
    int count = list_wrong(search, wrong);
    if (wrong_cost(search, wrong, count) - wrong_cost(search, search->wrong, search->wrong_count) >
        slack)
        return false;
    memcpy(search->wrong, wrong, count * sizeof *wrong);
    search->wrong_count = count;
    return true;
}

// A hash of all that the effects depend on, in the endings that the edit replaces. Were it to miss
// a change, the search would only be misled: answers are replayed.
static uint64_t fingerprint(const annealer *search) {
    const sketch *draft = &search->draft;
    uint64_t print = 0;
    for (int line = 0; line < draft->line_count; line++) {
        if (!edit_changes(&search->change, line)) continue;
        for (int at = search->change.kept[line] + 1; at <= draft->visits[line]; at++) {
            int cell = draft->nodes[line][at];
            if (!search->sensitive[cell]) continue;
            int from = draft->level->kind[cell] == CELL_BEAM ? draft->nodes[line][at - 1] : 0;
            print += mix64(((uint64_t)(line + 1) * NODE_COUNT + cell) * NODE_COUNT + from);
        }
    }
    return print;
}

bool effects_commit(annealer *search, int slack, bool keeps_parity) {
    if (!sketch_allows(&search->draft, &search->change)) return false;
    uint64_t before = fingerprint(search);
    sketch_apply(&search->draft, &search->change);
    if ((keeps_parity && fingerprint(search) == before) || accept_outcome(search, slack))
        return true;
    sketch_apply(&search->draft, &search->change);
    return false;
}

static void exchange(uint8_t *order, int a, int b) {
    uint8_t line = order[a];
    order[a] = order[b];
    order[b] = line;
}

static void try_reordering(annealer *search) {
    int first = search->draft.level->growing, count = search->draft.line_count - first;
    if (count < 2) return;
    int a = first + anneal_pick(search, count), b = first + anneal_pick(search, count);
    exchange(search->order, a, b);
    if (!accept_outcome(search, anneal_tolerance(search))) exchange(search->order, a, b);
}

static int sketch_cost(annealer *search) {
    const sketch *draft = &search->draft;
    int cost = draft->length * search->prices.visit;
    for (int i = 0; i < draft->jump_count; i++) {
        joint where = sketch_find(draft, draft->jumps[i]);
        const cell_id *nodes = &draft->nodes[where.line][where.at];
        cost += join_cost(search, where.line, nodes[0], nodes[1]);
    }
    return cost;
}

static bool flip(annealer *search, unsigned lines, int cell) {
    bool allowed = plan_flip(search, lines, cell) && sketch_allows(&search->draft, &search->change);
    if (allowed) sketch_apply(&search->draft, &search->change);
    return allowed;
}

// A random line: mostly one that visits the cell, if any does.
static int likely_visitor(annealer *search, int cell) {
    const sketch *draft = &search->draft;
    int line;
    do
        line = anneal_pick(search, draft->line_count);
    while (draft->visitors[cell] && !sketch_visits(draft, line, cell) && anneal_pick(search, 8));
    return line;
}

// Setting off a special cell, or ceasing to, makes several cells wrong at once, and no single edit
// would pay for that. This one also flips them all back, and is judged as a whole.
static void try_triggering(annealer *search, int special) {
    sketch *draft = &search->draft;
    const compiled_level *level = draft->level;
    int slack = anneal_tolerance(search) + sketch_cost(search);
    int partner = level->partner[special];
    unsigned own_line = 1U << likely_visitor(search, special);
    unsigned any_line = (1U << draft->line_count) - 1;
    sketch_plan_copy(draft, &search->undo);
    if (!flip(search, own_line, special)) return;
    if (partner != NO_CELL && anneal_pick(search, 2))
        flip(search, level->kind[special] == CELL_LINK ? own_line : any_line, partner);

    cell_id wrong[PZ_MAX_CELLS];
    int count = list_wrong(search, wrong);
    for (int i = 0; i < count; i++)
        if (level_flippable(level, wrong[i]))
            flip(search, wrong[i] == special ? any_line ^ own_line : any_line, wrong[i]);
    if (!accept_outcome(search, slack - sketch_cost(search))) sketch_apply(draft, &search->undo);
}

void effects_step(annealer *search) {
    int dice = anneal_pick(search, 16);
    int cell = search->specials[anneal_pick(search, search->special_count)];
    if (dice < REORDERINGS) {
        try_reordering(search);
    } else if (dice < REORDERINGS + TRIGGERS) {
        try_triggering(search, cell);
    } else {
        if (search->wrong_count) cell = search->wrong[anneal_pick(search, search->wrong_count)];
        if (level_walkable(search->draft.level, cell))
            try_flipping(search, anneal_pick(search, search->draft.line_count), cell);
    }
}
