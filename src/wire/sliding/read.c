// Reads the requests of the sliding puzzle: a JSON object, or tiles alone.
#include "wire/recipe.h"
#include "wire/sliding/tiles.h"
#include "wire/sliding/wire.h"

#include <ctype.h>
#include <limits.h>

// The validator points to a row and a column; the caller may have written neither.
static bool refuse_fault(reader *in, const pz_fault *fault, const tile_run *board,
                         const tile_run *goal, int cols) {
    problem_from_fault(in->problem, fault);
    bool is_board = fault->field && strcmp(fault->field, "board") == 0;
    bool is_goal = fault->field && strcmp(fault->field, "goal") == 0;
    const tile_run *run = is_board ? board : is_goal ? goal : NULL;
    if (!run) return false;
    place at = run->at;
    if (at.field && fault->has_cell && run->form == WRITTEN_FLAT)
        at = place_item(at, fault->cell.row * cols + fault->cell.col);
    if (at.field && fault->has_cell && run->form == WRITTEN_IN_ROWS)
        at = place_item(place_item(at, fault->cell.row), fault->cell.col);
    return problem_point(in->problem, at);
}

// An empty `goal` is no goal.
static bool settle(reader *in, const tile_run *board, const tile_run *goal, board_shape shape,
                   pz_tile_puzzle *puzzle) {
    if (!tiles_shape(in, board, &shape, "\"rows\" and \"cols\"")) return false;
    if (goal->count && !tiles_shape(in, goal, &shape, "the start board")) return false;
    puzzle->rows = shape.rows;
    puzzle->cols = shape.cols;
    puzzle->board = tiles_keep(in, board);
    puzzle->goal = goal->count ? tiles_keep(in, goal) : NULL;
    if (!puzzle->board || (goal->count && !puzzle->goal)) return false;
    pz_fault fault;
    return sliding_validate(puzzle, &fault) || refuse_fault(in, &fault, board, goal, shape.cols);
}

static bool read_board_field(reader *in, const cJSON *value, tile_run *run) {
    return !value || (tiles_from_json(in, value, run) &&
                      (run->count || json_refuse(in, value, run->at, "a board with tiles")));
}

// The letter of a move written "U", "u" or "up", or 0.
static char move_named(slice word) {
    static const char *const names[] = {"Up", "Down", "Left", "Right"};
    for (int i = 0; i < 4; i++)
        if (slice_is(word, names[i]) ||
            (word.length == 1 && toupper((unsigned char)word.bytes[0]) == names[i][0]))
            return names[i][0];
    return 0;
}

static bool read_known(reader *in, const cJSON *value, pz_tile_puzzle *puzzle) {
    if (!value) return true;
    const place at = {.field = "known"};
    const char *wanted = "moves of the blank, such as [\"U\",\"L\"] or \"UL\"";
    if (!cJSON_IsString(value) && !cJSON_IsArray(value)) return json_refuse(in, value, at, wanted);
    const char *letters = cJSON_IsString(value) ? value->valuestring : "";
    char *moves = reader_keep(in, strlen(letters) + cJSON_GetArraySize(value));
    if (!moves) return false;

    int count = 0;
    for (; *letters; letters++) {
        if (is_space(*letters) || *letters == ',') continue;
        moves[count] = move_named((slice){letters, 1});
        if (!moves[count++]) return json_refuse(in, value, at, wanted);
    }
    const cJSON *item;
    cJSON_ArrayForEach (item, value) {
        moves[count] = cJSON_IsString(item) ? move_named(slice_of(item->valuestring)) : 0;
        if (!moves[count])
            return json_refuse(in, item, place_item(at, count), "\"U\", \"D\", \"L\" or \"R\"");
        count++;
    }
    puzzle->known.letters = moves;
    puzzle->known.length = count;
    return true;
}

static bool read_object(reader *in, pz_tile_puzzle *puzzle) {
    enum { BOARD, GOAL, ROWS, COLS, KNOWN, FIELD_COUNT };
    static const char *const names[] = {"board", "goal", "rows", "cols", "known", NULL};
    const cJSON *root = json_parse(in), *field[FIELD_COUNT];
    if (!root || !json_members(in, root, names, field)) return false;

    tile_store board_store, goal_store;
    tile_run board = tile_run_in(&board_store, (place){.field = "board"});
    tile_run goal = tile_run_in(&goal_store, (place){.field = "goal"});
    board_shape shape = {0};
    return json_require(in, field[BOARD], "board", "[[8,0,3],[2,1,4],[7,6,5]]") &&
           json_integer(in, field[ROWS], (place){.field = "rows"}, 2, INT_MAX, &shape.rows) &&
           json_integer(in, field[COLS], (place){.field = "cols"}, 2, INT_MAX, &shape.cols) &&
           read_board_field(in, field[BOARD], &board) && read_board_field(in, field[GOAL], &goal) &&
           read_known(in, field[KNOWN], puzzle) && settle(in, &board, &goal, shape, puzzle);
}

// A JSON string, flat array or array of rows is read as JSON. Anything else that begins like one,
// such as a pair of boards or an array with a bare `_`, is text in which brackets part the tiles.
static bool read_tiles_alone(reader *in, tile_run *run) {
    const cJSON *root = strchr("[\"", in->body.bytes[0]) ? json_parse(in) : NULL;
    if (in->starved) return false;
    const cJSON *first = root ? root->child : NULL;
    if (cJSON_IsObject(first))
        return json_refuse(in, root, run->at, "one puzzle, not a list of them");
    bool too_deep = first && cJSON_IsArray(first) && cJSON_IsArray(first->child);
    return root && !too_deep ? tiles_from_json(in, root, run) : tiles_from_text(in, in->body, run);
}

static bool read_bare(reader *in, pz_tile_puzzle *puzzle) {
    tile_store store;
    tile_run board = tile_run_in(&store, (place){0}), goal = {0};
    board_shape shape = {0};
    if (read_tiles_alone(in, &board) && tiles_split(in, &board, &goal, &shape) &&
        settle(in, &board, &goal, shape, puzzle))
        return true;
    if (in->problem->code == PROBLEM_INVALID && board.form == WRITTEN_AS_TEXT &&
        !memchr(in->body.bytes, '\n', in->body.length))
        problem_add_advice(in->problem, DATA_BINARY_ADVICE);
    return false;
}

bool read_sliding_puzzle(reader *in, pz_tile_puzzle *puzzle) {
    *puzzle = (pz_tile_puzzle){0};
    return reader_holds_object(in) ? read_object(in, puzzle) : read_bare(in, puzzle);
}

bool read_sliding_recipe(reader *in, pz_tile_recipe *recipe) {
    enum { GOAL = RECIPE_FIELD_COUNT, LENGTH, FIELD_COUNT };
    static const char *const names[] = {RECIPE_FIELDS, "goal", "length", NULL};
    const cJSON *field[FIELD_COUNT];
    *recipe = (pz_tile_recipe){0};
    tile_store store;
    tile_run goal = tile_run_in(&store, (place){.field = "goal"});
    if (!read_recipe(in, names, field, &recipe->rows, &recipe->cols, &recipe->seed) ||
        !json_integer(in, field[LENGTH], (place){.field = "length"}, 1, INT_MAX, &recipe->length) ||
        !read_board_field(in, field[GOAL], &goal))
        return false;
    if (goal.count) {
        board_shape shape = {recipe->rows, recipe->cols};
        if (!tiles_shape(in, &goal, &shape, "\"rows\" and \"cols\"")) return false;
        recipe->goal = tiles_keep(in, &goal);
        if (!recipe->goal) return false;
    }
    pz_fault fault;
    return sliding_validate_recipe(recipe, &fault) ||
           refuse_fault(in, &fault, NULL, &goal, recipe->cols);
}
