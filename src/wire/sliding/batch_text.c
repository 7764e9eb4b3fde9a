// Where one sliding board ends and the next begins, in a batch of text. This only glances at the
// numbers: the rows of one board have no tile in common, and two boards have nearly all.
#include "core/minmax.h"
#include "wire/sliding/wire.h"

typedef struct {
    uint64_t seen[PZ_MAX_CELLS / 64];
    int count, distinct, too_large; // too large for a board of `count` tiles
    bool has_blank, has_row_marks;
} glance;

static void note(glance *seen, int tile, uint16_t *tiles) {
    if (seen->count < PZ_MAX_CELLS) tiles[seen->count++] = tile;
    seen->has_blank |= tile == 0;
    uint64_t *word = &seen->seen[tile / 64], bit = UINT64_C(1) << tile % 64;
    seen->distinct += !(*word & bit);
    *word |= bit;
}

static bool is_blank_mark(slice text, size_t at) {
    bool stands_alone = (at == 0 || !is_letter(text.bytes[at - 1])) &&
                        (at + 1 == text.length || !is_letter(text.bytes[at + 1]));
    return stands_alone && text.bytes[at] && strchr("xXb_*", text.bytes[at]);
}

// Whether each digit is a tile, as in 413725086 or 413/725/086.
static bool is_glued(slice text) {
    int digits = 0, longest = 0;
    for (size_t i = 0, run = 0; i < text.length; i++) {
        run = is_digit(text.bytes[i]) ? run + 1 : 0;
        digits += run > 0;
        longest = max_int(longest, (int)run);
    }
    return digits <= 10 && longest > 2;
}

static glance glance_at(slice text) {
    glance seen = {0};
    uint16_t tiles[PZ_MAX_CELLS];
    bool glued = is_glued(text), after_mark = false;
    for (size_t i = 0; i < text.length && text.bytes[i] != '#'; i++) {
        char c = text.bytes[i];
        after_mark |= seen.count > 1 && (c == '/' || c == ']' || c == '}');
        if (!is_digit(c) && !is_blank_mark(text, i)) continue;
        int tile = is_digit(c) ? c - '0' : 0;
        while (!glued && is_digit(c) && i + 1 < text.length && is_digit(text.bytes[i + 1]))
            tile = min_int(tile * 10 + (text.bytes[++i] - '0'), PZ_MAX_TILE);
        note(&seen, tile, tiles);
        seen.has_row_marks |= after_mark;
    }
    for (int i = 0; i < seen.count; i++)
        seen.too_large += tiles[i] > seen.count;
    return seen;
}

static bool looks_whole(const glance *line) {
    if (line->has_row_marks) return true;
    if (line->count < 6) return line->count == 4 && line->distinct == 4 && !line->too_large;
    return line->too_large <= 1 && (line->has_blank || 4 * line->distinct >= 3 * line->count);
}

static wholeness wholeness_of(slice line) {
    glance seen = glance_at(line);
    if (!looks_whole(&seen)) return LINE_PART;
    return seen.has_row_marks || (seen.count >= 9 && seen.has_blank) ? LINE_WHOLE
                                                                     : LINE_PERHAPS_WHOLE;
}

// Whether most of the tiles of `line` have been seen before.
static bool repeats(const glance *line, const lines_so_far *board) {
    int common = 0;
    for (int i = 0; i < PZ_MAX_CELLS / 64; i++)
        common += __builtin_popcountll(line->seen[i] & board->seen[i]);
    return 2 * common > line->distinct;
}

static bool is_next_row(const glance *line, const lines_so_far *board) {
    if (board->rows == 0) return !board->is_closed;
    bool is_like_last = line->count == board->last_length && !line->has_row_marks;
    if (board->rows == 1 && board->last_is_whole) return is_like_last && !repeats(line, board);
    if (line->count == 1 && board->last_length > 1) return false; // the size of the next board
    if (!is_like_last && line->count >= 6 && line->has_blank && looks_whole(line)) return false;
    return !board->is_counted || !repeats(line, board);
}

// A size or a label may come before the rows. Other words there are a puzzle, and a bad one.
static bool goes_on(lines_so_far *board, slice text) {
    glance line = glance_at(text);
    bool is_next = is_next_row(&line, board);
    board->is_closed = line.count == 0 && !slice_has(text, ':') && !slice_has(text, '=');
    if (line.count == 0 || (board->rows == 0 && line.count == 1)) return is_next;
    board->rows++;
    board->last_length = line.count;
    board->last_is_whole = looks_whole(&line);
    for (int i = 0; i < PZ_MAX_CELLS / 64; i++)
        board->seen[i] |= line.seen[i];
    return is_next;
}

const batch_text SLIDING_BATCH_TEXT = {.wholeness_of = wholeness_of, .goes_on = goes_on};
