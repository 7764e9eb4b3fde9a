// Reads `drawn`, `known` and `paths`. Whether they keep the rules is for the library to say.
#include "wire/cells.h"
#include "wire/fields.h"
#include "wire/moves.h"
#include "wire/sameworld/board.h"

static bool follow(reader *in, field given, pz_cell start, const pz_moves *moves,
                   pz_cells *stroke) {
    int count = 1;
    for (int i = 0; i < moves->length; i++)
        count += moves->counts ? moves->counts[i] : 1;
    if (count > PZ_MAX_CELLS)
        return problem_at(in->problem, PROBLEM_LIMIT_EXCEEDED, given.at,
                          "A stroke of %s has %d cells; the limit is %d.", given.at.field, count,
                          PZ_MAX_CELLS);
    if (start.row < -PZ_MAX_CELLS || start.row > PZ_MAX_CELLS || start.col < -PZ_MAX_CELLS ||
        start.col > PZ_MAX_CELLS)
        return field_refuse(in, given, "a stroke that starts on the board");
    pz_cell *cells = reader_keep(in, count * sizeof *cells), *at = cells;
    if (!cells) return false;
    *at = start;
    for (int i = 0; i < moves->length; i++) {
        char letter = moves->letters[i];
        for (int left = moves->counts ? moves->counts[i] : 1; left > 0; left--, at++)
            at[1] = (pz_cell){at->row + (letter == 'D') - (letter == 'U'),
                              at->col + (letter == 'R') - (letter == 'L')};
    }
    *stroke = (pz_cells){cells, count};
    return true;
}

// A stroke given by both its cells and its moves must be one stroke.
static bool from_object(reader *in, field given, pz_cells *stroke) {
    enum { START, MOVES, CELLS, COUNT };
    static const char *const names[] = {"start", "moves", "cells", NULL};
    field fields[COUNT];
    pz_moves moves;
    if (!fields_of_item(in, given, (field_names){names, COUNT}, fields) ||
        !read_cells(in, fields[CELLS], stroke) || !read_moves(in, fields[MOVES], false, &moves))
        return false;
    if (!fields[START].value && !stroke->count)
        return field_refuse(in, given, "a stroke with \"cells\", or with \"start\" and \"moves\"");
    pz_cell start = stroke->count ? stroke->cells[0] : (pz_cell){0};
    pz_cells followed = {0};
    if ((fields[START].value && !read_cell(in, fields[START], &start)) ||
        !follow(in, given, start, &moves, &followed))
        return false;
    if (!stroke->count) *stroke = followed;
    bool agree = followed.cells && (followed.count == stroke->count || !fields[MOVES].value) &&
                 memcmp(followed.cells, stroke->cells, followed.count * sizeof(pz_cell)) == 0;
    return agree || problem_at(in->problem, PROBLEM_INVALID, given.at,
                               "In %s, \"start\" and \"moves\" do not lead through \"cells\". Make "
                               "them agree, or send only one or the other.",
                               place_name(given.at).text);
}

static bool from_text(reader *in, field given, slice text, pz_cells *stroke) {
    const char *wanted = "strokes such as 0.1-1.1-1.2 or 0.1DR, with commas between them";
    pz_cell *cells = reader_keep(in, (text.length / (sizeof "0.0-" - 1) + 1) * sizeof *cells);
    if (!cells) return false;
    if (!take_cell(&text, cells)) return field_refuse(in, given, wanted);
    if (text.length && text.bytes[0] != '-') {
        pz_moves moves;
        return read_moves_in(in, given, text, &moves) &&
               follow(in, given, cells[0], &moves, stroke);
    }
    for (*stroke = (pz_cells){cells, 1}; text.length; stroke->count++) {
        bool is_joined = text.bytes[0] == '-';
        text = slice_after(text, 1);
        if (!is_joined || !take_cell(&text, &cells[stroke->count]))
            return field_refuse(in, given, wanted);
    }
    return true;
}

static bool refuse_too_many(reader *in, field given, int most) {
    return problem_at(in->problem, PROBLEM_INVALID,
                      cJSON_IsArray(given.value) ? place_item(given.at, most) : given.at,
                      "%s has more than %d strokes, which no level allows. It is a list of "
                      "strokes, each a list of cells.",
                      given.at.field, most);
}

bool read_strokes(reader *in, field given, int most, const pz_cells **strokes, int *count) {
    if (!given.value) return true;
    if (!cJSON_IsArray(given.value) && !cJSON_IsString(given.value))
        return field_refuse(in, given, "a list of strokes, such as [[[0,1],[1,1]]]");
    pz_cells *list = reader_keep(in, most * sizeof *list);
    if (!list) return false;
    memset(list, 0, most * sizeof *list);
    for (slice rest = json_text(given.value); rest.length; ++*count) {
        if (*count == most) return refuse_too_many(in, given, most);
        if (!from_text(in, given, slice_take(&rest, ','), &list[*count])) return false;
    }
    if (cJSON_GetArraySize(given.value) > most) return refuse_too_many(in, given, most);
    for (const cJSON *item = given.value->child; item; item = item->next, ++*count) {
        field stroke = field_item(given, item, *count);
        if (!(cJSON_IsObject(item) ? from_object(in, stroke, &list[*count])
                                   : read_cells(in, stroke, &list[*count])))
            return false;
    }
    *strokes = *count ? list : NULL;
    return true;
}
