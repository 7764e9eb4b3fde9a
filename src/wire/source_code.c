#include "wire/source_code.h"

enum { LONGEST = 100 };

static const char *const GOAL_WORDS[] = {"goal",   "target", "final", "end",
                                         "solved", "finish", NULL};
// Other words before a colon could change what the numbers mean, as "positions" would.
static const char *const LABEL_WORDS[] = {"start", "starts", "initial", "board", "state", "puzzle",
                                          "tiles", "grid",   "level",   "input", "size",  NULL};

static bool is_name_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '.';
}

// Takes the next word of a name such as `goalState` or `goal_state` off the front of `text`.
static slice take_word(slice *text) {
    while (text->length && !is_letter(text->bytes[0]))
        *text = slice_after(*text, 1);
    slice word = {text->bytes, text->length > 0};
    while (word.length < text->length && is_letter(word.bytes[word.length]) &&
           !(word.bytes[word.length] <= 'Z' && word.bytes[word.length - 1] >= 'a'))
        word.length++;
    *text = slice_after(*text, word.length);
    return word;
}

// With `any_words` false, none unless every word is a known one.
static source_code label_of(slice text, bool any_words) {
    source_code label = {.length = text.length, .is_label = true};
    for (slice word; (word = take_word(&text)).length;) {
        // In `final int[][] a =`, it is Java's keyword.
        bool is_keyword = any_words && slice_is(word, "final") && slice_has(text, '[');
        bool is_goal = !is_keyword && slice_among(word, GOAL_WORDS) >= 0;
        label.names_goal |= is_goal;
        if (!any_words && !is_goal && slice_among(word, LABEL_WORDS) < 0) return (source_code){0};
    }
    return label;
}

// The length of an array's dimension, such as `[]`, `[3]` or `[N]`, or 0.
static size_t dimension_at(slice text) {
    size_t end = 1;
    while (end < text.length && is_name_part(text.bytes[end]))
        end++;
    return text.bytes[0] == '[' && end < text.length && text.bytes[end] == ']' ? end + 1 : 0;
}

// How far names, types and dimensions run.
static size_t declaration_at(slice text) {
    size_t end = 0;
    for (bool in_name = false; end < text.length && end < LONGEST;) {
        char c = text.bytes[end];
        size_t dimension = c == '[' ? dimension_at(slice_after(text, end)) : 0;
        in_name = is_letter(c) || c == '_' || (in_name && is_name_part(c));
        if (!in_name && !dimension && !strchr(" :<>&*!?", c)) break;
        end += dimension ? dimension : 1;
    }
    return end;
}

source_code source_code_at(slice text) {
    slice code = {text.bytes, declaration_at(text)};
    char next = code.length < text.length ? text.bytes[code.length] : '\0';
    if (next == '=' && slice_is(slice_trim(code), "dtype")) {
        do
            code.length++;
        while (code.length < text.length && is_name_part(text.bytes[code.length]));
        return (source_code){.length = code.length};
    }
    if (next == '=') return label_of((slice){code.bytes, code.length + 1}, true);

    const char *colon = memchr(code.bytes, ':', code.length);
    if (colon) return label_of((slice){code.bytes, colon + 1 - code.bytes}, false);
    bool opens = next == '(' || next == '[' || next == '{';
    bool is_call =
        opens && code.length > 2 && (code.bytes[code.length - 1] != ' ' || slice_has(code, ']'));
    return (source_code){.length = is_call ? code.length : 0};
}

// A `#` that could stand for a cell begins none: "1,#,2", "W#", "#WB", a spreadsheet's "#REF!".
bool is_comment(char before, slice text) {
    char head[LONGEST + 1] = "";
    memcpy(head, text.bytes, text.length < LONGEST ? text.length : LONGEST);
    if (head[0] == '/') return strncmp(head, "// ", 3) == 0 && is_letter(head[3]);
    if (head[1] == ' ') return true;
    size_t word = strcspn(head, " ,;\t\r\n"), cells = strspn(head, "WBwb.#/");
    bool is_error = word > 2 && head[1] >= 'A' && head[1] <= 'Z' &&
                    (strchr("!?", head[word - 1]) || strncmp(head, "#N/A", word) == 0);
    bool is_among_letters = cells == word && (is_letter(before) || strcspn(head, "WBwb") < word);
    bool is_delimited = word == 1 && (before == ',' || head[1] == ',' || head[1] == ';');
    return !is_error && !is_among_letters && !is_delimited;
}
