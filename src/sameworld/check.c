// Replays a player's strokes.
#include "sameworld/check.h"

#include "core/minmax.h"
#include "sameworld/breach.h"
#include "sameworld/grade.h"
#include "sameworld/rules.h"

#include <limits.h>
#include <string.h>

static breach read_play(const pz_level *source, const pz_cells *paths, int path_count,
                        compiled_level *level, drawing *played) {
    level_compile(level, source);
    if (path_count > 0) return breach_find(level, paths, path_count, false, played);
    drawing_copy(played, &level->drawn);
    return (breach){0};
}

static int count_cells(const pz_cells *paths, int path_count) {
    int64_t cells = 0;
    for (int stroke = 0; stroke < path_count; stroke++)
        cells += max_int(paths[stroke].count, 0);
    return (int)min_int64(cells, INT_MAX);
}

int sameworld_check(const pz_level *level, const pz_cells *paths, int path_count,
                    play_verdict *verdict, int8_t *colors) {
    compiled_level compiled;
    drawing played;
    position now;
    breach found = read_play(level, paths, path_count, &compiled, &played);
    rules_play(&compiled, &played, played.count, &now);
    memcpy(colors, now.color, compiled.cell_count);

    int legal = drawing_length(&played);
    if (found.rule) {
        *verdict = (play_verdict){
            .status = PZ_ILLEGAL, .length = count_cells(paths, path_count), .step = legal};
        breach_describe(found, "paths", verdict->reason, sizeof verdict->reason);
        return 0;
    }
    int color = rules_replay(&compiled, &played);
    *verdict = (play_verdict){.status = color ? PZ_WON : PZ_NOT_WON, .length = legal, .step = -1};
    return color;
}

int sameworld_boards(const pz_level *level, const pz_cells *paths, int path_count, int8_t *boards) {
    compiled_level compiled;
    drawing played;
    position now;
    read_play(level, paths, path_count, &compiled, &played);
    rules_begin(&compiled, &now);
    for (int stroke = 0; stroke < played.count; stroke++) {
        rules_draw(&compiled, &now, stroke_cells(&played, stroke), stroke_length(&played, stroke));
        memcpy(boards + stroke * compiled.cell_count, now.color, compiled.cell_count);
    }
    return played.count;
}

void sameworld_grade(const pz_level *level, const pz_cells *paths, int path_count,
                     pz_budget *budget, play_grade *grade) {
    compiled_level compiled;
    drawing played;
    read_play(level, paths, path_count, &compiled, &played);
    grade_play(&compiled, &played, budget, grade);
}
