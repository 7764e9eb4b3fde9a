// Tells answers apart by a hash that ignores the order of their strokes, and then cell by cell.
#include "sameworld/answer_set.h"

#include "core/random.h"
#include "sameworld/rules.h"

#include <assert.h>

bool answer_set_begin(answer_set *set, const compiled_level *level, int length, int capacity,
                      pz_lease *lease) {
    *set = (answer_set){.level = level, .lease = lease, .length = length, .capacity = capacity};
    set->answers = pz_lease_take(lease, capacity * (sizeof *set->answers + sizeof *set->hashes));
    if (!set->answers) return false;
    set->hashes = (uint64_t *)(set->answers + capacity);
    return true;
}

void answer_set_end(answer_set *set) {
    for (int i = 0; i < set->count; i++)
        strokes_release(&set->answers[i], set->lease);
    pz_lease_give(set->lease, set->answers);
}

static uint64_t hash_strokes(const drawing *strokes) {
    uint64_t sum = 0;
    for (int stroke = 0; stroke < strokes->count; stroke++) {
        uint64_t hash = 0;
        for (int step = 0; step < stroke_length(strokes, stroke); step++)
            hash = mix64(hash + 1 + stroke_cells(strokes, stroke)[step]);
        sum += hash;
    }
    return sum;
}

static bool has_stroke(const compiled_level *level, const pz_strokes *answer, const cell_id *cells,
                       int length) {
    for (const pz_cells *path = answer->paths; path < answer->paths + answer->path_count; path++) {
        int step = 0;
        while (step < length && step < path->count &&
               level_cell(level, path->cells[step]) == cells[step])
            step++;
        if (step == length && step == path->count) return true;
    }
    return false;
}

// Both have the same length, so neither can have a stroke to spare.
static bool same_answer(const compiled_level *level, const pz_strokes *answer,
                        const drawing *strokes) {
    for (int stroke = 0; stroke < strokes->count; stroke++)
        if (!has_stroke(level, answer, stroke_cells(strokes, stroke),
                        stroke_length(strokes, stroke)))
            return false;
    return true;
}

void answer_set_add(answer_set *set, const drawing *strokes) {
    uint64_t hash = hash_strokes(strokes);
    for (int i = 0; i < set->count; i++)
        if (set->hashes[i] == hash && same_answer(set->level, &set->answers[i], strokes)) return;
    int color = rules_replay(set->level, strokes);
    assert(color && drawing_length(strokes) == set->length);
    if (set->count < set->capacity &&
        drawing_write(strokes, set->level, color, set->lease, &set->answers[set->count]))
        set->hashes[set->count++] = hash;
    else
        set->closed = true;
}
