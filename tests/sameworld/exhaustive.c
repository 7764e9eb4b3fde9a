#include "tests/sameworld/exhaustive.h"

#include "core/minmax.h"
#include "core/random.h"
#include "sameworld/rules.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BITS = 21, MAX_COUNT = PZ_MAX_ANSWERS };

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

// Where the player's `drawn` leaves off.
typedef struct {
    search all;
    position now;
    cell_id stroke[MAX_BITS + 1]; // the growing one
    int length, finished_length;
} beginning;

// Returns the fewest cells still needed, those of the growing stroke included.
static int begin(beginning *from, const compiled_level *level) {
    int bits = level->cell_count + level->start_count;
    for (int cell = 0; cell < level->cell_count; cell++)
        bits += level->kind[cell] == CELL_BOMB;
    from->all =
        (search){level, bits <= MAX_BITS ? calloc((size_t)1 << bits, sizeof(int16_t)) : NULL};
    if (!from->all.known) abort();

    const drawing *drawn = &level->drawn;
    int finished = drawn->count - level->growing;
    rules_play(level, drawn, finished, &from->now);
    from->finished_length = drawn->begin[finished];
    from->length = drawing_length(drawn) - from->finished_length;
    memcpy(from->stroke, stroke_cells(drawn, finished), from->length * sizeof(cell_id));
    return from->length ? over_endings(&from->all, &from->now, from->stroke, from->length)
                        : cells_needed(&from->all, &from->now);
}

int exhaustive_length(const compiled_level *level) {
    beginning from;
    int rest = begin(&from, level);
    free(from.all.known);
    return min_int(from.finished_length + rest, NO_ANSWER);
}

// ---- Counting ----

// An answer is known by the sum of its strokes' hashes.
typedef struct {
    search *all;
    uint64_t sums[MAX_COUNT];
    int count;
} census;

static void count_strokes(census *found, const position *now, int needed, uint64_t sum);

static void count_endings(census *found, const position *now, cell_id *stroke, int length,
                          int needed, uint64_t sum) {
    const compiled_level *level = found->all->level;
    uint32_t own = 0;
    uint64_t hash = 1;
    for (int step = 0; step < length; step++) {
        own |= UINT32_C(1) << stroke[step];
        hash = mix64(hash + stroke[step]);
    }
    if ((length > 1 || !level->game) &&
        length + cells_needed_after(found->all, now, stroke, length) == needed) {
        position after = *now;
        rules_draw(level, &after, stroke, length);
        count_strokes(found, &after, needed - length, sum + hash);
    }
    for (int direction = 0; length < needed && direction < DIRECTIONS; direction++) {
        stroke[length] = level->next[stroke[length - 1]][direction];
        if (stroke[length] != NO_CELL && !(own >> stroke[length] & 1))
            count_endings(found, now, stroke, length + 1, needed, sum);
    }
}

static void count_strokes(census *found, const position *now, int needed, uint64_t sum) {
    const compiled_level *level = found->all->level;
    for (int start = 0; needed > 0 && start < level->start_count; start++) {
        cell_id stroke[MAX_BITS + 1] = {level->starts[start]};
        if (!(now->used_starts >> start & 1)) count_endings(found, now, stroke, 1, needed, sum);
    }
    if (needed > 0) return;
    for (int i = 0; i < found->count; i++)
        if (found->sums[i] == sum) return;
    if (found->count == MAX_COUNT) abort();
    found->sums[found->count++] = sum;
}

int exhaustive_count(const compiled_level *level) {
    beginning from;
    census found = {.all = &from.all};
    int rest = begin(&from, level);
    if (rest < NO_ANSWER && from.length)
        count_endings(&found, &from.now, from.stroke, from.length, rest, 0);
    else if (rest < NO_ANSWER)
        count_strokes(&found, &from.now, rest, 0);
    free(from.all.known);
    return found.count;
}
