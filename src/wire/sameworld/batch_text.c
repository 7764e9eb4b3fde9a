// Where one level ends and the next begins, in a batch of text. An empty line parts two levels,
// unless starts follow it.
#include "wire/sameworld/wire.h"

// Rows on one line.
static wholeness wholeness_of(slice line) {
    return slice_has(line, '/') ? LINE_WHOLE : LINE_PART;
}

// Whether the line begins with a row and a column, and no more.
static bool is_start(slice line) {
    int numbers = 0;
    for (size_t i = 0; i < line.length && !(numbers && strchr("}])", line.bytes[i])); i++) {
        if (line.bytes[i] == '-') return false;
        numbers += is_digit(line.bytes[i]) && (i == 0 || !is_digit(line.bytes[i - 1]));
    }
    return numbers == 2;
}

// A level is closed to further rows once its starts have begun.
static bool goes_on(lines_so_far *level, slice line) {
    bool is_whole = wholeness_of(line), is_next = !level->last_is_whole && !is_whole;
    if (level->after_empty_line || level->is_closed)
        is_next = level->after_empty_line != level->is_closed && is_start(line);
    level->is_closed |= level->after_empty_line;
    level->last_is_whole = is_whole;
    return is_next;
}

const batch_text SAMEWORLD_BATCH_TEXT = {
    .wholeness_of = wholeness_of, .goes_on = goes_on, .has_paragraphs = true};
