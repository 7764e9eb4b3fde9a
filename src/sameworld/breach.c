// Finds the first cell of a caller's strokes that breaks a rule, and says which in a player's
// words.
#include "sameworld/breach.h"

#include "core/minmax.h"
#include "sameworld/rules.h"

#include <stdio.h>

static const char *complaint(stroke_fault broken, cell_kind kind) {
    switch (broken) {
    case STROKE_NO_START:
        return "is not a start; begin each stroke on one of `starts`";
    case STROKE_START_USED:
        return "is a start that an earlier stroke used; begin on another";
    case STROKE_BLOCKED:
        return kind == CELL_HOLE ? "is a hole; go round it" : "is locked; go round it";
    case STROKE_JUMPS:
        return "is not next to the cell before it; step one cell up, down, left or right";
    default:
        return "is already part of this stroke; a stroke may not cross itself";
    }
}

// Adds the legal cells of one path to the drawing. Returns NULL, or the rule that the next breaks.
static const char *read_stroke(const compiled_level *level, const position *now, pz_cells path,
                               drawing *legal) {
    // A stroke with more cells than the board has gone wrong by the first that is too many.
    cell_id cells[PZ_MAX_CELLS + 1] = {0};
    int length = 0, step = 0;
    for (; length < min_int(path.count, level->cell_count + 1); length++) {
        cells[length] = level_cell(level, path.cells[length]);
        if (cells[length] == NO_CELL) break;
    }
    stroke_fault broken = length ? rules_check(level, now, cells, length, &step) : STROKE_LEGAL;
    for (int i = 0; i < (broken ? step : length); i++)
        drawing_add(legal, cells[i]);
    if (broken) return complaint(broken, level->kind[cells[step]]);
    return length < path.count ? "is off the board; a cell is [row, column], counted from 0" : NULL;
}

// Cuts the drawing where it leaves `drawn`, and says whether it does.
static bool cut_at_departure(const compiled_level *level, drawing *legal) {
    const drawing *drawn = &level->drawn;
    int shared = drawing_common_prefix(legal, drawn);
    if (shared == drawing_length(legal)) return false;
    if (shared == drawing_length(drawn) && (level->growing || legal->begin[drawn->count] == shared))
        return false;
    legal->begin[legal->count] = shared;
    return true;
}

static breach read_next(const compiled_level *level, position *now, pz_cells path, bool finished,
                        drawing *legal) {
    int stroke = legal->count;
    if (stroke == level->strokes)
        return (breach){
            .rule = "is one too many for the level's `strokes`", .stroke = stroke, .step = -1};
    if (path.count < 1 || !path.cells)
        return (breach){.rule = "is empty; list its cells from its start, or leave it out",
                        .stroke = stroke,
                        .step = -1};
    drawing_open(legal);
    const char *rule = read_stroke(level, now, path, legal);
    if (cut_at_departure(level, legal))
        rule = "departs from `drawn`; begin with those strokes, as they are";
    if (!rule && level->game && finished && path.count == 1) {
        rule = "is all of its stroke, but the game's rules need two cells a stroke; add a cell or "
               "leave the stroke out";
        legal->begin[legal->count]--;
    }
    int step = stroke_length(legal, stroke);
    if (rule) return (breach){rule, stroke, step, path.cells[step]};
    rules_draw(level, now, stroke_cells(legal, stroke), step);
    return (breach){0};
}

breach breach_find(const compiled_level *level, const pz_cells *paths, int path_count,
                   bool finished, drawing *legal) {
    position now;
    breach found = {0};
    rules_begin(level, &now);
    drawing_clear(legal);
    for (int stroke = 0; stroke < path_count && !found.rule; stroke++)
        found = read_next(level, &now, paths[stroke], finished || stroke < path_count - 1, legal);
    drawing_truncate(legal, drawing_length(legal)); // drops a last stroke with no legal cell
    return found;
}

void breach_describe(breach found, const char *field, char *text, size_t size) {
    if (found.step < 0)
        snprintf(text, size, "Stroke %d of `%s` %s.", found.stroke, field, found.rule);
    else
        snprintf(text, size, "Stroke %d of `%s`, step %d: cell [%d, %d] %s.", found.stroke, field,
                 found.step, found.cell.row, found.cell.col, found.rule);
}
