// Decides whether a level makes sense. What passes here is safe for every other function.
#include "sameworld/validate.h"

#include "core/fault.h"
#include "sameworld/breach.h"
#include "sameworld/rules.h"

#include <string.h>

bool validate_board(const pz_level *level, pz_fault *fault) {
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

static bool check_strokes(const compiled_level *level, const char *field, const pz_cells *paths,
                          int count, bool finished, drawing *strokes, pz_fault *fault) {
    if (count < 0 || !paths)
        return fault_set(fault, field, -1, -1, "`%s` has a count of %d but not as many strokes.",
                         field, count);
    breach found = breach_find(level, paths, count, finished, strokes);
    if (!found.rule) return true;
    char detail[sizeof fault->detail];
    breach_describe(found, field, detail, sizeof detail);
    fault_set(fault, field, found.stroke, found.step, "%s", detail);
    return found.step >= 0 && fault_add_cell(fault, found.cell);
}

static bool check_drawn(const pz_level *source, pz_fault *fault) {
    if (source->drawn_count == 0) return true;
    compiled_level level;
    drawing strokes;
    level_compile_board(&level, source);
    return check_strokes(&level, "drawn", source->drawn, source->drawn_count,
                         source->drawn_finished, &strokes, fault);
}

static bool check_known(const pz_level *source, pz_fault *fault) {
    if (source->known_count == 0) return true;
    compiled_level level;
    drawing strokes;
    level_compile(&level, source);
    if (!check_strokes(&level, "known", source->known, source->known_count, true, &strokes, fault))
        return false;
    return rules_replay(&level, &strokes) ||
           fault_set(fault, "known", -1, -1,
                     "The strokes of `known` do not win. Send all the `paths` of an answer%s, or "
                     "leave it out.",
                     source->drawn_count ? " that begins with `drawn`" : "");
}

static bool check_count(const char *field, int count, int most, pz_fault *fault) {
    if (count >= 0 && count <= most) return true;
    fault_set(fault, field, -1, -1, "`%s` is %d; ask for 1 to %d, or leave it out.", field, count,
              most);
    return count > most && fault_over_limit(fault);
}

bool sameworld_validate(const pz_level *level, pz_fault *fault) {
    return validate_board(level, fault) && check_settings(level, fault) &&
           check_cells(level, fault) && check_drawn(level, fault) && check_known(level, fault) &&
           check_count("answers", level->answers, PZ_MAX_ANSWERS, fault) &&
           check_count("repairs", level->repairs, PZ_MAX_CELLS, fault);
}
