#include "wire/sliding/plain.h"

#include "sliding/rules.h"

// Appends an array's items, and gives the new count; 0 if one is no small whole number.
static int append_numbers(const cJSON *array, uint16_t *tiles, int count) {
    for (const cJSON *item = array->child; item; item = item->next) {
        int number = item->valueint;
        if (item->type != cJSON_Number || number != item->valuedouble || number < 0 ||
            number >= PZ_MAX_CELLS || count == PZ_MAX_CELLS)
            return 0;
        tiles[count++] = (uint16_t)number;
    }
    return count;
}

static bool take_rows(const cJSON *rows, plain_board *board) {
    int count = board->rows = 0;
    for (const cJSON *row = rows->child; row; row = row->next) {
        count = row->type == cJSON_Array ? append_numbers(row, board->tiles, count) : 0;
        if (board->rows++ == 0) board->cols = count;
        if (!count || count != board->rows * board->cols) return false;
    }
    return true;
}

static bool take_square(const cJSON *list, plain_board *board) {
    int count = append_numbers(list, board->tiles, 0), side = 0;
    while (side * side < count)
        side++;
    board->rows = board->cols = side;
    return side * side == count;
}

static bool is_side(int side) {
    return side >= 2 && side <= PZ_MAX_SIDE;
}

bool is_plain_board(const cJSON *value, plain_board *board) {
    if (!value || value->type != cJSON_Array || !value->child) return false;
    board->is_flat = value->child->type != cJSON_Array;
    return (board->is_flat ? take_square : take_rows)(value, board) && is_side(board->rows) &&
           is_side(board->cols) && is_permutation(board->tiles, board->rows * board->cols);
}
