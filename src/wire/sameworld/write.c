// Writes the replies of The Same World.
#include "wire/sameworld/wire.h"
#include "wire/verdict.h"

static void put_cells(buffer *out, pz_cells list) {
    put(out, "[");
    for (int i = 0; i < list.count; i++) {
        put_comma(out, i);
        put_cell(out, list.cells[i]);
    }
    put(out, "]");
}

static const char *move_between(pz_cell from, pz_cell to) {
    if (from.row != to.row) return to.row < from.row ? "\"U\"" : "\"D\"";
    return to.col < from.col ? "\"L\"" : "\"R\"";
}

static void put_path(buffer *out, pz_cells path) {
    put(out, "{\"start\":");
    put_cell(out, path.cells[0]);
    put(out, ",\"moves\":[");
    for (int i = 0; i + 1 < path.count; i++) {
        put_comma(out, i);
        put(out, move_between(path.cells[i], path.cells[i + 1]));
    }
    put(out, "],\"cells\":");
    put_cells(out, path);
    put(out, "}");
}

void put_sameworld_answer(buffer *out, const sameworld_request *request,
                          const sameworld_answer *answer) {
    put_verdict(out, &answer->verdict);
    if (answer->verdict.status == PZ_SOLVED) {
        put(out, ",\"color\":");
        put_integer(out, answer->strokes.color);
        put(out, ",\"paths\":[");
        for (int i = 0; i < answer->strokes.path_count; i++) {
            put_comma(out, i);
            put_path(out, answer->strokes.paths[i]);
        }
        put(out, "]");
    }
    if (answer->keep >= 0) {
        put(out, ",\"keep\":");
        put_integer(out, answer->keep);
    }
    if (request->zero_as_colour)
        put(out, ",\"warning\":\"The board has only 0 and 1, but 0 is a hole, not a colour. "
                 "Write -1 for black.\"");
    put(out, "}\n");
}

void put_sameworld_level(buffer *out, const pz_level *level) {
    put(out, "{\"board\":");
    for (int cell = 0; cell < level->rows * level->cols; cell++) {
        put(out, cell == 0 ? "[[" : cell % level->cols == 0 ? "],[" : ",");
        put_integer(out, level->board[cell]);
    }
    put(out, "]],\"starts\":");
    put_cells(out, level->starts);
    put(out, level->rules == PZ_RULES_GAME ? ",\"rules\":\"game\"" : ",\"rules\":\"free\"");
    put(out, "}");
}
