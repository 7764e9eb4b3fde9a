// Reads the requests of The Same World. This checks spelling and types; the library checks sense.
#include "wire/recipe.h"
#include "wire/sameworld/board.h"

#include <limits.h>

static bool read_cell(reader *in, const cJSON *value, place at, pz_cell *cell) {
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2)
        return json_refuse(in, value, at, "a cell: [row, column], in a list such as [[0,1]]");
    int *parts[] = {&cell->row, &cell->col};
    const cJSON *part = value->child;
    for (int i = 0; i < 2; i++, part = part->next) {
        int64_t number;
        if (!json_is_integer(part, &number) || number < INT_MIN || number > INT_MAX)
            return json_refuse(in, part, place_item(at, i),
                               "a row or column of the board: a whole number, from 0");
        *parts[i] = (int)number;
    }
    return true;
}

static bool read_each_cell(reader *in, const cJSON *array, place at, pz_cell *cells) {
    int index = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, array) {
        if (!read_cell(in, item, place_item(at, index), &cells[index])) return false;
        index++;
    }
    return true;
}

// Room for a list's items, or NULL if it is no list.
static void *keep_items(reader *in, const cJSON *value, place at, const char *wanted,
                        size_t item_bytes, int *count) {
    if (!cJSON_IsArray(value)) {
        json_refuse(in, value, at, wanted);
        return NULL;
    }
    *count = cJSON_GetArraySize(value);
    return reader_keep(in, *count * item_bytes);
}

static bool read_cells(reader *in, const cJSON *value, place at, pz_cells *list) {
    if (!value) return true;
    pz_cell *cells = keep_items(in, value, at, "a list of cells, such as [[0,1],[2,2]]",
                                sizeof *cells, &list->count);
    list->cells = cells;
    return cells && read_each_cell(in, value, at, cells);
}

static bool read_pairs(reader *in, const cJSON *value, place at, pz_pairs *list) {
    if (!value) return true;
    pz_cell *cells = keep_items(in, value, at, "a list of pairs, such as [[[0,1],[2,2]]]",
                                2 * sizeof *cells, &list->count);
    list->cells = cells;
    const cJSON *pair = value->child;
    for (int i = 0; cells && pair; i++, pair = pair->next) {
        if (!cJSON_IsArray(pair) || cJSON_GetArraySize(pair) != 2)
            return json_refuse(in, pair, place_item(at, i), "two cells, such as [[0,1],[2,2]]");
        if (!read_each_cell(in, pair, place_item(at, i), cells + 2 * i)) return false;
    }
    return cells != NULL;
}

static bool read_drawn(reader *in, const cJSON *value, pz_level *level) {
    if (!value) return true;
    const place at = {.field = "drawn"};
    if (cJSON_IsArray(value) && cJSON_GetArraySize(value) > PZ_MAX_STARTS)
        return problem_at(in->problem, PROBLEM_INVALID, place_item(at, PZ_MAX_STARTS),
                          "drawn has more than %d strokes, which no level allows. It is a list of "
                          "strokes, each a list of cells.",
                          PZ_MAX_STARTS);
    pz_cells *strokes = keep_items(in, value, at, "a list of strokes, such as [[[0,1],[1,1]]]",
                                   sizeof *strokes, &level->drawn_count);
    level->drawn = strokes;
    const cJSON *stroke = value->child;
    for (int i = 0; strokes && stroke; i++, stroke = stroke->next)
        if (!read_cells(in, stroke, place_item(at, i), &strokes[i])) return false;
    return strokes != NULL;
}

static bool is_word(const cJSON *value, const char *word) {
    return cJSON_IsString(value) && slice_is(slice_trim(slice_of(value->valuestring)), word);
}

static bool read_rules(reader *in, const cJSON *value, pz_sameworld_rules *rules) {
    *rules = is_word(value, "game") ? PZ_RULES_GAME : PZ_RULES_FREE;
    return !value || *rules == PZ_RULES_GAME || is_word(value, "free") ||
           json_refuse(in, value, (place){.field = "rules"}, "\"free\" or \"game\"");
}

static bool read_color(reader *in, const cJSON *value, int *color) {
    int64_t number;
    if (is_word(value, "white") || is_word(value, "w")) *color = PZ_WHITE;
    if (is_word(value, "black") || is_word(value, "b")) *color = PZ_BLACK;
    if (json_is_integer(value, &number) && (number == 1 || number == -1)) *color = (int)number;
    return !value || *color ||
           json_refuse(in, value, (place){.field = "color"}, "1 (white) or -1 (black)");
}

static bool read_drawing(reader *in, const cJSON *value, bool *finished) {
    *finished = cJSON_IsFalse(value);
    return !value || cJSON_IsBool(value) ||
           json_refuse(in, value, (place){.field = "drawing"}, "true or false");
}

bool read_sameworld_request(reader *in, sameworld_request *request) {
    // clang-format off
    enum { BOARD, STARTS, RULES, STROKES, COLOR, LOCKED, HOLLOW, BEAMS, BOMBS, SWAPS, LINKS, DRAWN,
           DRAWING, FIELD_COUNT };
    static const char *const names[] = {
        "board", "starts", "rules", "strokes", "color", "locked", "hollow", "beams", "bombs",
        "swaps", "links", "drawn", "drawing", NULL};
    // clang-format on
    *request = (sameworld_request){0};
    pz_level *level = &request->level;
    bool is_json = reader_holds_object(in) || in->body.bytes[0] == '[';
    const cJSON *root = is_json ? json_parse(in) : parse_initialisers(in), *field[FIELD_COUNT];
    if (in->starved) return problem_no_memory(in->problem);
    if (!root || !json_members(in, root, names, field)) return false;

#define FIELD(which) field[which], ((place){.field = names[which]})
    bool spelt_well = json_require(in, field[BOARD], "board", "[[1,-1,1],[1,-1,-1],[0,1,1]]") &&
                      json_require(in, field[STARTS], "starts", "[[0,1]]") &&
                      read_sameworld_board(in, field[BOARD], request) &&
                      read_cells(in, FIELD(STARTS), &level->starts) &&
                      read_rules(in, field[RULES], &level->rules) &&
                      json_integer(in, FIELD(STROKES), 1, INT_MAX, &level->strokes) &&
                      read_color(in, field[COLOR], &level->color) &&
                      read_cells(in, FIELD(LOCKED), &level->locked) &&
                      read_cells(in, FIELD(HOLLOW), &level->hollow) &&
                      read_cells(in, FIELD(BEAMS), &level->beams) &&
                      read_cells(in, FIELD(BOMBS), &level->bombs) &&
                      read_pairs(in, FIELD(SWAPS), &level->swaps) &&
                      read_pairs(in, FIELD(LINKS), &level->links) &&
                      read_drawn(in, field[DRAWN], level) &&
                      read_drawing(in, field[DRAWING], &level->drawn_finished);
#undef FIELD
    if (!spelt_well) return false;

    pz_fault fault;
    if (sameworld_validate(level, &fault)) return true;
    problem_from_fault(in->problem, &fault);
    if (request->zero_as_colour) problem_add_advice(in->problem, "0 is a hole; black is -1.");
    return false;
}

bool read_sameworld_recipe(reader *in, pz_level_recipe *recipe) {
    enum { STROKES = RECIPE_FIELD_COUNT, MIN_LENGTH, FIELD_COUNT };
    static const char *const names[] = {RECIPE_FIELDS, "strokes", "min_length", NULL};
    const cJSON *field[FIELD_COUNT];
    *recipe = (pz_level_recipe){0};
    pz_fault fault;
    return read_recipe(in, names, field, &recipe->rows, &recipe->cols, &recipe->seed) &&
           json_integer(in, field[STROKES], (place){.field = "strokes"}, 1, INT_MAX,
                        &recipe->strokes) &&
           json_integer(in, field[MIN_LENGTH], (place){.field = "min_length"}, 0, INT_MAX,
                        &recipe->min_length) &&
           (sameworld_validate_recipe(recipe, &fault) || problem_from_fault(in->problem, &fault));
}
