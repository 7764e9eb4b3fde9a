// Keeps a sketch's lines, its index of who visits which cell, and its list of jumps in step.
#include "sameworld/approx/paths.h"

#include <string.h>

bool sketch_begin(sketch *draft, const residual *rest, pz_lease *lease) {
    int cell_count = rest->level->cell_count;
    draft->rest = rest;
    draft->level = rest->level;
    draft->line_count = rest->origin_count;
    draft->work = 0;
    memset(draft->measured, 0, cell_count);
    memset(draft->barred, 0, cell_count);
    for (int step = 0; step < rest->grown_length; step++)
        draft->barred[rest->grown[step]] = 1;
    draft->distances = pz_lease_take(lease, (size_t)cell_count * cell_count);
    return draft->distances;
}

void sketch_end(sketch *draft, pz_lease *lease) {
    pz_lease_give(lease, draft->distances);
}

void sketch_clear(sketch *draft) {
    draft->length = draft->jump_count = 0;
    draft->work += 100 + 3 * draft->level->cell_count;
    memset(draft->visitors, 0, draft->level->cell_count);
    for (int line = 0; line < draft->line_count; line++) {
        draft->visits[line] = 0;
        draft->nodes[line][0] = ANCHOR + line;
        draft->nodes[line][1] = LINE_END;
    }
}

void sketch_measure(sketch *draft, int cell) {
    const compiled_level *level = draft->level;
    uint8_t *distance = draft->distances + cell * level->cell_count;
    memset(distance, FAR + 1, level->cell_count);
    distance[cell] = 0;
    cell_id queue[PZ_MAX_CELLS];
    queue[0] = cell;
    for (int head = 0, tail = 1; head < tail && distance[queue[head]] < FAR; head++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = level->next[queue[head]][direction];
            if (next == NO_CELL || distance[next] <= FAR) continue;
            distance[next] = distance[queue[head]] + 1;
            queue[tail++] = next;
        }
    draft->measured[cell] = true;
    draft->work += 10 * level->cell_count;
}

static bool keeps_stroke_rules(const sketch *draft, const edit *change) {
    int begun = 0;
    for (int line = 0; line < draft->line_count; line++) {
        bool changes = edit_changes(change, line);
        int visits = changes ? change->kept[line] + change->count[line] : draft->visits[line];
        bool grows = sketch_grows(draft, line);
        int cells = visits + (grows ? draft->rest->grown_length : 0);
        if (draft->level->game && cells == 1) return false;
        begun += !grows && visits > 0;
    }
    return draft->level->game ? begun == draft->rest->fresh : begun <= draft->rest->fresh;
}

static bool crosses_itself(const sketch *draft, int line, const edit *change) {
    uint64_t seen[PZ_MAX_CELLS / 64] = {0};
    for (int i = 0; i < change->count[line]; i++) {
        unsigned cell = change->cells[line][i];
        if ((draft->barred[cell] >> line | seen[cell / 64] >> cell % 64) & 1) return true;
        if (sketch_visits(draft, line, cell) && draft->place[line][cell] <= change->kept[line])
            return true;
        seen[cell / 64] |= UINT64_C(1) << cell % 64;
    }
    return false;
}

bool sketch_allows(sketch *draft, const edit *change) {
    if (!keeps_stroke_rules(draft, change)) return false;
    for (int line = 0; line < draft->line_count; line++) {
        if (!edit_changes(change, line)) continue;
        draft->work += 2 * change->count[line];
        if (crosses_itself(draft, line, change)) return false;
    }
    return true;
}

joint sketch_find(const sketch *draft, jump leap) {
    return (joint){leap.line, draft->place[leap.line][leap.to] - 1};
}

static bool joined(sketch *draft, int node, int cell) {
    if (node >= ANCHOR) return sketch_gap(draft, node, cell) == 0;
    const cell_id *next = draft->level->next[cell];
    return (next[UP] == node) | (next[DOWN] == node) | (next[LEFT] == node) | (next[RIGHT] == node);
}

static void replace_ending(sketch *draft, int line, edit *change) {
    int kept = change->kept[line], old_count = draft->visits[line] - kept;
    int count = change->count[line];
    cell_id *ending = &draft->nodes[line][kept + 1], old[MAX_LINE];

    int jump_count = 0;
    for (int i = 0; i < draft->jump_count; i++) {
        jump leap = draft->jumps[i];
        draft->jumps[jump_count] = leap;
        jump_count += leap.line != line || draft->place[line][leap.to] <= kept;
    }
    memcpy(old, ending, old_count * sizeof *old);
    for (int i = 0; i < old_count; i++)
        draft->visitors[old[i]] ^= 1U << line;

    memcpy(ending, change->cells[line], count * sizeof *ending);
    ending[count] = LINE_END;
    for (int i = 0; i < count; i++) {
        draft->visitors[ending[i]] ^= 1U << line;
        draft->place[line][ending[i]] = kept + 1 + i;
        if (!joined(draft, ending[i - 1], ending[i]))
            draft->jumps[jump_count++] = (jump){line, ending[i]};
    }
    memcpy(change->cells[line], old, old_count * sizeof *old);
    change->count[line] = old_count;

    draft->work += 20 + draft->jump_count + 3 * count + old_count;
    draft->jump_count = jump_count;
    draft->visits[line] = kept + count;
    draft->length += count - old_count;
}

void sketch_apply(sketch *draft, edit *change) {
    for (int line = 0; line < draft->line_count; line++)
        if (edit_changes(change, line)) replace_ending(draft, line, change);
}

void sketch_plan_toggle(const sketch *draft, joint where, int cell, edit *change) {
    int line = where.line;
    bool drops = sketch_visits(draft, line, cell);
    int kept = drops ? draft->place[line][cell] - 1 : where.at;
    int rest = draft->visits[line] - kept - drops;
    edit_open(change, line, kept);
    change->count[line] = rest + !drops;
    change->cells[line][0] = cell;
    memcpy(&change->cells[line][!drops], &draft->nodes[line][kept + 1 + drops],
           rest * sizeof(cell_id));
}

void sketch_plan_copy(const sketch *draft, edit *change) {
    change->lines = 0;
    for (int line = 0; line < draft->line_count; line++) {
        edit_open(change, line, 0);
        change->count[line] = draft->visits[line];
        memcpy(change->cells[line], &draft->nodes[line][1], draft->visits[line] * sizeof(cell_id));
    }
}

void sketch_draw(const sketch *draft, const uint8_t *order, drawing *strokes) {
    drawing_copy(strokes, &draft->level->drawn);
    for (int turn = 0; turn < draft->line_count; turn++) {
        int line = order[turn];
        if (draft->visits[line] && !sketch_grows(draft, line)) drawing_open(strokes);
        for (int at = 1; at <= draft->visits[line]; at++)
            drawing_add(strokes, draft->nodes[line][at]);
    }
}
