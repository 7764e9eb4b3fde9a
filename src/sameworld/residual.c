// Plays `drawn`, and lists the strokes that are left.
#include "sameworld/residual.h"

void residual_begin(residual *rest, const compiled_level *level) {
    const drawing *drawn = &level->drawn;
    rest->level = level;
    rules_play(level, drawn, drawn->count, &rest->now);

    rest->fresh = level->strokes - drawn->count;
    rest->strokes = rest->fresh + level->growing;
    rest->origin_count = rest->grown_length = 0;
    rest->grown = drawn->cells;
    if (level->growing) {
        rest->grown = stroke_cells(drawn, drawn->count - 1);
        rest->grown_length = stroke_length(drawn, drawn->count - 1);
        rest->origins[rest->origin_count++] = rest->grown[rest->grown_length - 1];
    }
    for (int start = 0; rest->fresh > 0 && start < level->start_count; start++)
        if (!(rest->now.used_starts >> start & 1))
            rest->origins[rest->origin_count++] = level->starts[start];
}
