// Reads the `board` of a Same World request.
#include "wire/sameworld/board.h"

#include <ctype.h>

enum { NO_COLOR = 2 };

static const place BOARD = {.field = "board"};

typedef struct {
    int8_t cell[PZ_MAX_SIDE][PZ_MAX_SIDE]; // holes until written, so short rows end in holes
    int rows, cols;
    bool has_zero, has_black;
} canvas;

static bool paint(reader *in, canvas *board, int col, int color) {
    if (board->rows == PZ_MAX_SIDE || col == PZ_MAX_SIDE)
        return problem_at(in->problem, PROBLEM_LIMIT_EXCEEDED, BOARD,
                          "The board has more than %d %s, which is the limit.", PZ_MAX_SIDE,
                          col == PZ_MAX_SIDE ? "columns" : "rows");
    board->cell[board->rows][col] = color;
    board->has_black |= color == PZ_BLACK;
    if (col >= board->cols) board->cols = col + 1;
    return true;
}

static int color_of_letter(char letter) {
    letter = toupper((unsigned char)letter);
    return letter == 'W' ? PZ_WHITE : letter == 'B' ? PZ_BLACK : letter == '.' ? PZ_HOLE : NO_COLOR;
}

// A space is refused: it could be meant as a hole or as nothing.
static bool read_letters(reader *in, slice row, place at, canvas *board) {
    while (row.length && is_space(row.bytes[row.length - 1]))
        row.length--;
    for (int col = 0; col < (int)row.length; col++) {
        int color = color_of_letter(row.bytes[col]);
        if (color == NO_COLOR) {
            problem_at(in->problem, PROBLEM_INVALID, at,
                       "Row %d of the board is \"%s\", but column %d is not a cell. Write W for "
                       "white, B for black and . for a hole, with no spaces.",
                       board->rows, excerpt(row).text, col);
            return problem_add_cell(in->problem, (pz_cell){board->rows, col});
        }
        if (!paint(in, board, col, color)) return false;
    }
    return true;
}

static int color_of(const cJSON *value, canvas *board) {
    int64_t number;
    if (json_is_integer(value, &number)) {
        board->has_zero |= number == 0;
        return number >= -1 && number <= 1 ? (int)number : NO_COLOR;
    }
    if (cJSON_IsString(value) && strlen(value->valuestring) == 1)
        return color_of_letter(value->valuestring[0]);
    return cJSON_IsNull(value) ? PZ_HOLE : NO_COLOR;
}

static bool read_row(reader *in, const cJSON *row, canvas *board) {
    place at = place_item(BOARD, board->rows);
    if (cJSON_IsString(row)) return read_letters(in, slice_of(row->valuestring), at, board);
    if (!cJSON_IsArray(row)) return json_refuse(in, row, at, "a row, such as [1,-1,0] or \"WB.\"");
    int col = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, row) {
        int color = color_of(item, board);
        if (color == NO_COLOR) {
            json_refuse(in, item, place_item(at, col), "1 (white), -1 (black) or 0 (a hole)");
            return problem_add_cell(in->problem, (pz_cell){board->rows, col});
        }
        if (!paint(in, board, col++, color)) return false;
    }
    return true;
}

// Painting a hole first makes an empty row count towards the limit too.
static bool read_rows(reader *in, const cJSON *value, canvas *board) {
    if (cJSON_IsString(value)) {
        const char *rest = value->valuestring + strspn(value->valuestring, "\r\n");
        for (; rest[strspn(rest, " \t\r\n")]; board->rows++) {
            slice row = {rest, strcspn(rest, "\r\n/;")};
            if (!paint(in, board, 0, PZ_HOLE) || !read_letters(in, row, BOARD, board)) return false;
            rest += row.length;
            rest += strncmp(rest, "\r\n", 2) == 0 ? 2 : *rest != '\0';
        }
        return true;
    }
    const cJSON *row;
    cJSON_ArrayForEach (row, value) {
        if (!paint(in, board, 0, PZ_HOLE) || !read_row(in, row, board)) return false;
        board->rows++;
    }
    return true;
}

bool read_sameworld_board(reader *in, const cJSON *value, sameworld_request *request) {
    canvas board = {0};
    if (!cJSON_IsObject(value) && !read_rows(in, value, &board)) return false;
    if (board.rows == 0)
        return json_refuse(in, value, BOARD, "rows, such as [[1,-1],[0,1]] or [\"WB\",\".W\"]");
    int8_t *cells = reader_keep(in, (size_t)board.rows * board.cols);
    if (!cells) return false;
    for (int row = 0; row < board.rows; row++)
        memcpy(cells + row * board.cols, board.cell[row], board.cols);
    request->level.rows = board.rows;
    request->level.cols = board.cols;
    request->level.board = cells;
    request->zero_as_colour = board.has_zero && !board.has_black;
    return true;
}
