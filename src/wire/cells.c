#include "wire/cells.h"

#include <limits.h>

static bool take_number(slice *text, int *number) {
    enum { MOST_DIGITS = 9 };
    size_t digits = 0;
    for (*number = 0; digits < text->length && is_digit(text->bytes[digits]); digits++) {
        if (digits == MOST_DIGITS) return false;
        *number = *number * 10 + (text->bytes[digits] - '0');
    }
    *text = slice_after(*text, digits);
    return digits > 0;
}

static bool take_mark(slice *text, char mark) {
    if (!text->length || text->bytes[0] != mark) return false;
    *text = slice_after(*text, 1);
    return true;
}

bool take_cell(slice *text, pz_cell *cell) {
    return take_number(text, &cell->row) && take_mark(text, '.') && take_number(text, &cell->col);
}

bool read_cell(reader *in, field given, pz_cell *cell) {
    if (!cJSON_IsArray(given.value) || cJSON_GetArraySize(given.value) != 2)
        return field_refuse(in, given, "a cell: [row, column], in a list such as [[0,1]]");
    int *parts[] = {&cell->row, &cell->col};
    const cJSON *part = given.value->child;
    for (int i = 0; i < 2; i++, part = part->next) {
        int64_t number;
        if (!json_is_integer(part, &number) || number < INT_MIN || number > INT_MAX)
            return field_refuse(in, field_item(given, part, i),
                                "a row or column of the board: a whole number, from 0");
        *parts[i] = (int)number;
    }
    return true;
}

// A list whose items have one cell each, or two.
typedef struct {
    int cells_per_item;
    const char *in_json, *in_text; // what is wanted
} list_kind;

static bool read_item(reader *in, field item, const list_kind *kind, pz_cell *cells) {
    if (kind->cells_per_item == 1) return read_cell(in, item, cells);
    if (!cJSON_IsArray(item.value) || cJSON_GetArraySize(item.value) != 2)
        return field_refuse(in, item, "two cells, such as [[0,1],[2,2]]");
    return read_cell(in, field_item(item, item.value->child, 0), cells) &&
           read_cell(in, field_item(item, item.value->child->next, 1), cells + 1);
}

static pz_cell *from_array(reader *in, field given, const list_kind *kind, int *count) {
    int width = kind->cells_per_item;
    pz_cell *cells = reader_keep(in, cJSON_GetArraySize(given.value) * sizeof *cells * width);
    for (const cJSON *item = given.value->child; cells && item; item = item->next, ++*count)
        if (!read_item(in, field_item(given, item, *count), kind, cells + *count * width))
            return NULL;
    return cells;
}

static pz_cell *from_text(reader *in, field given, const list_kind *kind, int *count) {
    slice rest = json_text(given.value);

    int width = kind->cells_per_item;
    pz_cell *cells = reader_keep(in, (rest.length / (sizeof "0.0," - 1) + 2) * sizeof *cells);
    for (; cells && rest.length; ++*count) {
        slice item = slice_take(&rest, ',');
        pz_cell *next = cells + *count * width;
        if (take_cell(&item, next) &&
            (width == 1 || (take_mark(&item, '-') && take_cell(&item, next + 1))) && !item.length)
            continue;
        field_refuse(in, given, kind->in_text);
        return NULL;
    }
    return cells;
}

static const pz_cell *read_list(reader *in, field given, const list_kind *kind, int *count) {
    *count = 0;
    if (cJSON_IsArray(given.value)) return from_array(in, given, kind, count);
    if (cJSON_IsString(given.value)) return from_text(in, given, kind, count);
    field_refuse(in, given, kind->in_json);
    return NULL;
}

bool read_cells(reader *in, field given, pz_cells *list) {
    static const list_kind kind = {1, "a list of cells, such as [[0,1],[2,2]]",
                                   "cells as row.column with commas between, such as 0.1,2.2"};
    if (!given.value) return true;
    list->cells = read_list(in, given, &kind, &list->count);
    return list->cells != NULL;
}

bool read_pairs(reader *in, field given, pz_pairs *list) {
    static const list_kind kind = {2, "a list of pairs, such as [[[0,1],[2,2]]]",
                                   "pairs of cells with commas between, such as 0.1-2.2,1.0-1.3"};
    if (!given.value) return true;
    list->cells = read_list(in, given, &kind, &list->count);
    return list->cells != NULL;
}

void put_cells(buffer *out, pz_cells list) {
    put(out, "[");
    for (int i = 0; i < list.count; i++) {
        put_comma(out, i);
        put_cell(out, list.cells[i]);
    }
    put(out, "]");
}
