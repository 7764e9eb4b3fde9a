#include "tests/sameworld/exhaustive.h"

#include "core/minmax.h"
#include "sameworld/rules.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BITS = 21 };

typedef struct {
    const compiled_level *level;
    int16_t *known; // for each position, 1 more than the cells it still needs; 0 until visited
} search;

static size_t position_number(const compiled_level *level, const position *now) {
    size_t number = now->used_starts;
    for (int cell = 0; cell < level->cell_count; cell++) {
        number = 2 * number + (now->color[cell] == PZ_WHITE);
        if (level->kind[cell] == CELL_BOMB) number = 2 * number + now->covered[cell];
    }
    return number;
}

static int cells_needed(search *all, const position *now);

// Draws the stroke on a copy of the position. Assignment would copy a board of the largest size.
static int cells_needed_after(search *all, const position *now, const cell_id *stroke, int length) {
    position after;
    memcpy(after.color, now->color, MAX_BITS);
    memcpy(after.covered, now->covered, MAX_BITS);
    after.used_starts = now->used_starts;
    rules_draw(all->level, &after, stroke, length);
    return cells_needed(all, &after);
}

// The fewest cells from here, this stroke's included, over every way to end it.
static int over_endings(search *all, const position *now, cell_id *stroke, int length) {
    const compiled_level *level = all->level;
    int least = NO_ANSWER;
    if (length > 1 || !level->game)
        least = min_int(least, length + cells_needed_after(all, now, stroke, length));
    uint32_t own = 0;
    for (int step = 0; step < length; step++)
        own |= UINT32_C(1) << stroke[step];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        stroke[length] = level->next[stroke[length - 1]][direction];
        if (stroke[length] != NO_CELL && !(own >> stroke[length] & 1))
            least = min_int(least, over_endings(all, now, stroke, length + 1));
    }
    return least;
}

static int cells_needed(search *all, const position *now) {
    const compiled_level *level = all->level;
    bool exhausted = __builtin_popcount(now->used_starts) == level->strokes;
    if ((exhausted || !level->game) && rules_won(level, now)) return 0;
    if (exhausted) return NO_ANSWER;

    int16_t *known = &all->known[position_number(level, now)];
    if (*known) return *known - 1;
    int least = NO_ANSWER;
    for (int start = 0; start < level->start_count; start++) {
        if (now->used_starts >> start & 1) continue;
        cell_id stroke[MAX_BITS + 1] = {level->starts[start]};
        least = min_int(least, over_endings(all, now, stroke, 1));
    }
    *known = (int16_t)(least + 1);
    return least;
}

int exhaustive_length(const compiled_level *level) {
    int bits = level->cell_count + level->start_count;
    for (int cell = 0; cell < level->cell_count; cell++)
        bits += level->kind[cell] == CELL_BOMB;
    search all = {level, bits <= MAX_BITS ? calloc((size_t)1 << bits, sizeof *all.known) : NULL};
    if (!all.known) abort();

    const drawing *drawn = &level->drawn;
    int finished = drawn->count - level->growing, rest;
    position now;
    rules_begin(level, &now);
    for (int stroke = 0; stroke < finished; stroke++)
        rules_draw(level, &now, stroke_cells(drawn, stroke), stroke_length(drawn, stroke));
    if (level->growing) {
        cell_id stroke[MAX_BITS + 1];
        int length = stroke_length(drawn, finished);
        memcpy(stroke, stroke_cells(drawn, finished), length * sizeof *stroke);
        rest = over_endings(&all, &now, stroke, length);
    } else {
        rest = cells_needed(&all, &now);
    }
    free(all.known);
    return min_int(drawn->begin[finished] + rest, NO_ANSWER);
}
