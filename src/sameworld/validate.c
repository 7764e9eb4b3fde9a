// Decides whether a level makes sense. What passes here is safe for every other function.
#include "core/fault.h"
#include "sameworld/rules.h"

#include <string.h>

static bool check_board(const pz_level *level, pz_fault *fault) {
    if (level->rows < 1 || level->cols < 1 || !level->board)
        return fault_set(fault, "board", -1, -1,
                         "The board is empty; give it at least one row with one cell.");
    if (level->rows > PZ_MAX_SIDE || level->cols > PZ_MAX_SIDE) {
        fault_set(fault, "board", -1, -1,
                  "The board is %d by %d; use at most %d rows and %d columns.", level->rows,
                  level->cols, PZ_MAX_SIDE, PZ_MAX_SIDE);
        return fault_over_limit(fault);
    }
    bool any = false;
    for (int i = 0; i < level->rows * level->cols; i++) {
        any |= level->board[i] != PZ_HOLE;
        if (level->board[i] >= PZ_BLACK && level->board[i] <= PZ_WHITE) continue;
        pz_cell cell = {i / level->cols, i % level->cols};
        fault_set(fault, "board", cell.row, cell.col,
                  "Cell [%d, %d] holds %d; use 1 for white, -1 for black or 0 for a hole.",
                  cell.row, cell.col, level->board[i]);
        return fault_add_cell(fault, cell);
    }
    return any || fault_set(fault, "board", -1, -1,
                            "The board is all holes; use 1 for white cells and -1 for black ones.");
}

static bool check_settings(const pz_level *level, pz_fault *fault) {
    int starts = level->starts.count;
    if (starts < 1)
        return fault_set(fault, "starts", -1, -1,
                         "The level has no start; give at least one, as [row, column].");
    if (starts > PZ_MAX_STARTS) {
        fault_set(fault, "starts", -1, -1, "The level has %d starts; use at most %d.", starts,
                  PZ_MAX_STARTS);
        return fault_over_limit(fault);
    }
    if (level->rules != PZ_RULES_FREE && level->rules != PZ_RULES_GAME)
        return fault_set(fault, "rules", -1, -1, "`rules` must be \"free\" or \"game\".");
    if (level->strokes < 0 || level->strokes > starts)
        return fault_set(fault, "strokes", -1, -1,
                         "`strokes` is %d; it must be from 1 to the number of starts, which is %d.",
                         level->strokes, starts);
    if (level->color < PZ_BLACK || level->color > PZ_WHITE)
        return fault_set(fault, "color", -1, -1,
                         "`color` is %d; use 1 for white or -1 for black, or leave it out.",
                         level->color);
    return true;
}

static bool check_inside(const pz_level *level, pz_cell cell, const char *field, int item, int part,
                         pz_fault *fault) {
    if (cell.row >= 0 && cell.row < level->rows && cell.col >= 0 && cell.col < level->cols)
        return true;
    fault_set(fault, field, item, part,
              "Cell [%d, %d] of `%s` is off the board; a cell is [row, column], with rows from 0 "
              "to %d and columns from 0 to %d.",
              cell.row, cell.col, field, level->rows - 1, level->cols - 1);
    return fault_add_cell(fault, cell);
}

// One of the level's lists of cells, or of pairs.
typedef struct {
    const char *field;
    const pz_cell *cells;
    int count, cells_per_item;
} cell_list;

// `claimed` names, for each cell, the list that already holds it.
static bool check_item(const pz_level *level, const cell_list *list, int item, int part,
                       const char **claimed, pz_fault *fault) {
    pz_cell cell = list->cells[item * list->cells_per_item + part];
    if (list->cells_per_item == 1) part = -1;
    if (!check_inside(level, cell, list->field, item, part, fault)) return false;

    int at = cell.row * level->cols + cell.col;
    if (level->board[at] == PZ_HOLE)
        fault_set(fault, list->field, item, part,
                  "Cell [%d, %d] of `%s` is a hole; choose a white or black cell, as [row, column] "
                  "counted from 0.",
                  cell.row, cell.col, list->field);
    else if (claimed[at] == list->field)
        fault_set(fault, list->field, item, part, "Cell [%d, %d] is in `%s` twice; list it once.",
                  cell.row, cell.col, list->field);
    else if (claimed[at])
        fault_set(fault, list->field, item, part,
                  "Cell [%d, %d] is in both `%s` and `%s`; take it out of one of them.", cell.row,
                  cell.col, claimed[at], list->field);
    else {
        claimed[at] = list->field;
        return true;
    }
    return fault_add_cell(fault, cell);
}

// No cell may be in these lists more than once.
static bool check_lists(const pz_level *level, const cell_list *lists, size_t count,
                        pz_fault *fault) {
    const char *claimed[PZ_MAX_CELLS];
    memset(claimed, 0, level->rows * level->cols * sizeof *claimed);
    for (const cell_list *list = lists; list < lists + count; list++) {
        if (list->count < 0 || (list->count > 0 && !list->cells))
            return fault_set(fault, list->field, -1, -1,
                             "`%s` has a count of %d but not as many cells.", list->field,
                             list->count);
        for (int item = 0; item < list->count; item++)
            for (int part = 0; part < list->cells_per_item; part++)
                if (!check_item(level, list, item, part, claimed, fault)) return false;
    }
    return true;
}

static bool check_cells(const pz_level *level, pz_fault *fault) {
    const cell_list kinds[] = {
        {"starts", level->starts.cells, level->starts.count, 1},
        {"locked", level->locked.cells, level->locked.count, 1},
        {"beams", level->beams.cells, level->beams.count, 1},
        {"bombs", level->bombs.cells, level->bombs.count, 1},
        {"swaps", level->swaps.cells, level->swaps.count, 2},
        {"links", level->links.cells, level->links.count, 2},
    };
    const cell_list hollow = {"hollow", level->hollow.cells, level->hollow.count, 1};
    return check_lists(level, kinds, sizeof kinds / sizeof *kinds, fault) &&
           check_lists(level, &hollow, 1, fault);
}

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

static bool check_stroke(const pz_level *source, const compiled_level *level, position *now,
                         int stroke, pz_fault *fault) {
    pz_cells path = source->drawn[stroke];
    if (path.count < 1 || !path.cells)
        return fault_set(fault, "drawn", stroke, -1,
                         "Stroke %d of `drawn` is empty; list its cells from its start, or leave "
                         "it out.",
                         stroke);

    // A stroke with more cells than the board has gone wrong by the first that is too many.
    cell_id cells[PZ_MAX_CELLS + 1];
    int length = 0, step = 0;
    while (length < path.count && length <= level->cell_count &&
           level_cell(level, path.cells[length]) != NO_CELL) {
        cells[length] = level_cell(level, path.cells[length]);
        length++;
    }
    stroke_fault broken = length ? rules_check(level, now, cells, length, &step) : STROKE_LEGAL;
    if (broken == STROKE_LEGAL && length == path.count) {
        rules_draw(level, now, cells, length);
        return true;
    }
    if (broken == STROKE_LEGAL) step = length;
    const char *why = broken == STROKE_LEGAL
                          ? "is off the board; a cell is [row, column], counted from 0"
                          : complaint(broken, level->kind[cells[step]]);
    fault_set(fault, "drawn", stroke, step, "Stroke %d of `drawn`, step %d: cell [%d, %d] %s.",
              stroke, step, path.cells[step].row, path.cells[step].col, why);
    return fault_add_cell(fault, path.cells[step]);
}

static bool check_drawn(const pz_level *source, pz_fault *fault) {
    if (source->drawn_count == 0) return true;
    if (source->drawn_count < 0 || !source->drawn)
        return fault_set(fault, "drawn", -1, -1,
                         "`drawn` has a count of %d but not as many strokes.", source->drawn_count);
    compiled_level level;
    position now;
    level_compile_board(&level, source);
    rules_begin(&level, &now);
    for (int stroke = 0; stroke < source->drawn_count; stroke++) {
        if (stroke == level.strokes)
            return fault_set(fault, "drawn", stroke, -1,
                             "Stroke %d of `drawn` is one too many; the level allows %d.", stroke,
                             level.strokes);
        if (!check_stroke(source, &level, &now, stroke, fault)) return false;
        bool finished = source->drawn_finished || stroke < source->drawn_count - 1;
        if (level.game && finished && source->drawn[stroke].count == 1) {
            fault_set(fault, "drawn", stroke, 0,
                      "Stroke %d of `drawn` ends at step 0, but the game's rules need two cells "
                      "a stroke; add a cell or leave the stroke out.",
                      stroke);
            return fault_add_cell(fault, source->drawn[stroke].cells[0]);
        }
    }
    return true;
}

bool sameworld_validate(const pz_level *level, pz_fault *fault) {
    return check_board(level, fault) && check_settings(level, fault) && check_cells(level, fault) &&
           check_drawn(level, fault);
}
