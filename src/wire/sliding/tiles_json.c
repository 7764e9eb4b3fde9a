// Tiles from a JSON value: a string, a flat array, or an array of rows, each an array or a string.
#include "wire/sliding/tiles.h"

// The tile that a value names, or -1.
static int tile_of(const cJSON *value) {
    int64_t number;
    if (cJSON_IsNumber(value))
        return json_is_integer(value, &number) && number >= 0 && number <= UINT16_MAX ? (int)number
                                                                                      : -1;
    if (cJSON_IsString(value)) return tile_named(slice_trim(slice_of(value->valuestring)));
    return cJSON_IsNull(value) ? 0 : -1;
}

// `row` is -1 for a flat board.
static bool read_tiles(reader *in, const cJSON *array, int row, tile_run *run) {
    int index = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, array) {
        int tile = tile_of(item);
        if (tile < 0) {
            json_refuse(in, item, place_item(row < 0 ? run->at : place_item(run->at, row), index),
                        "a tile: a whole number from 1 to the last tile, or 0 for the blank");
            return row >= 0 && problem_add_cell(in->problem, (pz_cell){row, index});
        }
        if (!tiles_add(in, run, tile)) return false;
        index++;
    }
    return true;
}

// ["803", "214", "765"] is rows; ["01", "02", "03", "__"] is tiles.
static bool is_string_rows(const cJSON *array) {
    int count = 0, not_tiles = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, array) {
        if (!cJSON_IsString(item) || strlen(item->valuestring) < 2) return false;
        count++;
    }
    cJSON_ArrayForEach (item, array) {
        int tile = tile_of(item);
        not_tiles += tile < 0 || tile > count;
    }
    return 2 * not_tiles >= count;
}

static bool read_rows(reader *in, const cJSON *rows, tile_run *run) {
    int index = 0;
    const cJSON *row;
    cJSON_ArrayForEach (row, rows) {
        int before = run->count;
        if (cJSON_IsArray(row) && !read_tiles(in, row, index, run)) return false;
        if (cJSON_IsString(row) && !tiles_from_text(in, slice_of(row->valuestring), run))
            return false;
        if (run->count == before)
            return json_refuse(in, row, place_item(run->at, index), "a row of tiles");
        memset(run->gap + before, 0, run->count - before);
        run->gap[run->count - 1] = GAP_BRACKET;
        index++;
    }
    return true;
}

bool tiles_from_json(reader *in, const cJSON *value, tile_run *run) {
    if (cJSON_IsString(value)) return tiles_from_text(in, slice_of(value->valuestring), run);
    if (!cJSON_IsArray(value) || !value->child)
        return json_refuse(in, value, run->at, "rows of tiles, such as [[1,2,3],[4,5,6],[7,8,0]]");
    bool in_rows = cJSON_IsArray(value->child) || is_string_rows(value);
    run->form = in_rows ? WRITTEN_IN_ROWS : WRITTEN_FLAT;
    return in_rows ? read_rows(in, value, run) : read_tiles(in, value, -1, run);
}
