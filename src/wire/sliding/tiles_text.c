// Tiles from text: "8 0 3/2 1 4/7 6 5", "803214765", "[[8, _, 3], ...]" and the like.
#include "wire/sliding/tiles.h"

#include <stdlib.h>

enum {
    LARGEST_NUMERAL = 9999, // beyond any tile, so that a near miss gets the validator's message
    MOST_GLUED = 20,        // a board and a goal, of the ten tiles that one digit can tell apart
};

// A whole number as spreadsheets and NumPy write it, such as 4.0 or 4.000e+00; otherwise -1. "4."
// is not one: it is a tile and a blank.
static int real_tile(slice word) {
    char text[32] = "", *end;
    if (word.length >= sizeof text) return -1;
    memcpy(text, word.bytes, word.length);
    if (!is_digit(text[0]) || !is_digit(text[word.length - 1]) || strpbrk(text, "xX")) return -1;
    double real = strtod(text, &end);
    return !*end && real <= LARGEST_NUMERAL && real == (int)real ? (int)real : -1;
}

int tile_named(slice word) {
    static const char *const blanks[] = {"", "x", "_", "__", ".", "*", "null"};
    int64_t number;
    if (slice_to_number(word, &number)) return number <= LARGEST_NUMERAL ? (int)number : -1;
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++)
        if (slice_is(word, blanks[i])) return 0;
    return real_tile(word);
}

bool tiles_add(reader *in, tile_run *run, int tile) {
    if (run->count == MAX_WRITTEN_TILES)
        return problem_at(in->problem, PROBLEM_LIMIT_EXCEEDED, run->at,
                          "The %s has too many tiles. The limit is %d rows and %d columns.",
                          place_name(run->at).text, PZ_MAX_SIDE, PZ_MAX_SIDE);
    run->tile[run->count] = tile;
    run->gap[run->count++] = 0;
    return true;
}

typedef struct {
    const char *begin, *at, *end;
    int open_brackets;
    bool unbalanced;
} scanner;

static scanner scan(slice text) {
    return (scanner){.begin = text.bytes, .at = text.bytes, .end = text.bytes + text.length};
}

// A dash parts tiles, unless it has a digit after it and no tile before it.
static bool at_minus_sign(const scanner *text) {
    const char *at = text->at;
    if (*at != '-' || at + 1 == text->end || !is_digit(at[1])) return false;
    return at == text->begin || is_space(at[-1]) || strchr(",;/-[({\"'", at[-1]);
}

static bool at_empty_quotes(const scanner *text) {
    return (*text->at == '"' || *text->at == '\'') && text->at + 1 < text->end &&
           text->at[1] == text->at[0];
}

// How many bytes of separator stand here. Pasted text often has no-break spaces.
static int separator_length(const scanner *text) {
    if (is_digit(*text->at)) return 0;
    if (text->end - text->at >= 2 && memcmp(text->at, "\xc2\xa0", 2) == 0) return 2;
    return is_space(*text->at) || strchr(",;/-[](){}\"'", *text->at);
}

// Moves to the next word, and says what it passed.
static int skip_gap(scanner *text) {
    int gap = 0;
    while (text->at < text->end && !at_minus_sign(text) && !at_empty_quotes(text)) {
        int length = separator_length(text);
        if (!length) break;
        if (strchr("\n\r/;", *text->at)) gap |= GAP_LINE;
        if (strchr("[({", *text->at)) text->open_brackets++;
        if (strchr("])}", *text->at)) {
            gap |= GAP_BRACKET;
            text->unbalanced |= --text->open_brackets < 0;
        }
        text->at += length;
    }
    return gap;
}

static slice take_word(scanner *text) {
    const char *first = text->at;
    if (at_empty_quotes(text)) {
        text->at += 2;
        return (slice){first, 0};
    }
    do
        text->at++;
    while (text->at < text->end && !separator_length(text));
    return (slice){first, text->at - first};
}

// Whether each character is a tile, as in "803 214 765": the words are few and of one length, and
// do not make sense as padded tiles.
static bool is_glued(slice source) {
    scanner text = scan(source);
    size_t width = 0, words = 0;
    int largest = 0;
    for (skip_gap(&text); text.at < text.end; skip_gap(&text)) {
        slice word = take_word(&text);
        if (words++ == 0) width = word.length;
        if (width < 2 || word.length != width || words * width > MOST_GLUED) return false;
        for (size_t i = 0; i < width; i++)
            if (tile_named((slice){word.bytes + i, 1}) < 0) return false;
        int tile = tile_named(word);
        if (tile < 0 || tile > largest) largest = tile < 0 ? LARGEST_NUMERAL : tile;
    }
    return words < 4 || largest > (int)words;
}

static bool add_word(reader *in, tile_run *run, slice word) {
    int tile = tile_named(word);
    if (tile >= 0) return tiles_add(in, run, tile);
    bool numeric = is_digit(word.bytes[0]) || word.bytes[0] == '-';
    problem_at(in->problem, numeric || run->at.field ? PROBLEM_INVALID : PROBLEM_MALFORMED, run->at,
               "\"%s\", item %d of the %s, is not a tile.", excerpt(word).text, run->count + 1,
               place_name(run->at).text);
    if (word.bytes[0] == '-')
        return problem_add_advice(in->problem, "No tile is negative; the blank is 0.");
    return problem_add_advice(in->problem,
                              run->at.field || numeric
                                  ? "Tiles are whole numbers from 1, with spaces or commas between "
                                    "them, and the blank is 0."
                                  : "Send a JSON object, or tiles alone, such as 803/214/765.");
}

bool tiles_from_text(reader *in, slice source, tile_run *run) {
    bool glued = is_glued(source);
    scanner text = scan(source);
    skip_gap(&text);
    while (text.at < text.end) {
        slice word = take_word(&text);
        for (size_t i = 0; glued && i < word.length; i++)
            if (!add_word(in, run, (slice){word.bytes + i, 1})) return false;
        if (!glued && !add_word(in, run, word)) return false;
        run->gap[run->count - 1] = skip_gap(&text) | (glued ? GAP_WORD : 0);
    }
    if (!text.unbalanced && !text.open_brackets) return true;
    return problem_at(in->problem, PROBLEM_MALFORMED, run->at,
                      "The brackets of the %s do not pair up. Check that all of it was sent.",
                      place_name(run->at).text);
}
