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

static bool has_empty_line(slice text) {
    for (text = slice_trim(text); text.length;)
        if (!slice_take(&text, '\n').length) return true;
    return false;
}

static bool goes_on(slice text, slice line, bool after_empty_line, bool is_counted) {
    (void)is_counted;
    // Longer than any level, even with a number a line.
    enum { LONGEST_TEXT = 16 * PZ_MAX_CELLS };
    if (text.length > LONGEST_TEXT) return false;
    if (has_empty_line(text)) return !after_empty_line && is_start(line);
    return after_empty_line ? is_start(line) : !wholeness_of(text) && !wholeness_of(line);
}

const batch_text SAMEWORLD_BATCH_TEXT = {
    .wholeness_of = wholeness_of, .goes_on = goes_on, .has_paragraphs = true};
