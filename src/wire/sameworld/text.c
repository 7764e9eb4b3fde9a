// The array-initialiser form of a level: rows such as `{0, 1, -1},`, an empty line, then starts
// such as `{5, 0},`. Each list may have braces of its own around it.
#include "wire/sameworld/board.h"

typedef struct {
    reader *in;
    const char *at, *end;
} scanner;

static bool refuse(const scanner *text, const char *wanted) {
    return problem_set(text->in->problem, PROBLEM_MALFORMED,
                       "Expected %s at %s. Send a JSON object, or rows such as {0, 1, -1}, then "
                       "an empty line, then starts such as {5, 0}.",
                       wanted, reader_position(text->in, text->at).text);
}

static char peek(const scanner *text) {
    return text->at < text->end ? *text->at : '\0';
}

static void skip_space(scanner *text) {
    while (is_space(peek(text)))
        text->at++;
}

// Skips what parts two groups, and says whether an empty line was in it.
static bool skip_gap(scanner *text) {
    bool line_is_empty = false, found = false;
    for (char c; (c = peek(text)) && (is_space(c) || strchr(",;}", c)); text->at++) {
        bool ends_line = c == '\r' || (c == '\n' && text->at[-1] != '\r');
        found |= ends_line && line_is_empty;
        line_is_empty = ends_line || (line_is_empty && is_space(c));
    }
    return found;
}

static bool add_number(scanner *text, cJSON *group) {
    bool negative = peek(text) == '-';
    if (negative || peek(text) == '+') text->at++;
    const char *first = text->at;
    while (is_digit(peek(text)))
        text->at++;
    int64_t number;
    if (!slice_to_number((slice){first, text->at - first}, &number))
        return refuse(text, "a whole number");
    return cJSON_AddItemToArray(group, cJSON_CreateNumber((double)(negative ? -number : number)));
}

static bool add_group(scanner *text, cJSON *list) {
    if (peek(text) != '{') return refuse(text, "{");
    for (; peek(text) == '{'; skip_space(text))
        text->at++;
    cJSON *group = cJSON_CreateArray();
    while (peek(text) != '}') {
        if (!add_number(text, group)) return false;
        skip_space(text);
        if (peek(text) == '}') break;
        if (peek(text) != ',') return refuse(text, "a comma or }");
        text->at++;
        skip_space(text);
    }
    return cJSON_AddItemToArray(list, group);
}

// Reads groups up to an empty line or the end.
static bool add_list(scanner *text, cJSON *object, const char *name) {
    cJSON *list = cJSON_AddArrayToObject(object, name);
    do {
        if (!add_group(text, list)) return false;
    } while (!skip_gap(text) && text->at < text->end);
    return true;
}

const cJSON *parse_initialisers(reader *in) {
    scanner text = {in, in->body.bytes, in->body.bytes + in->body.length};
    cJSON *object = cJSON_CreateObject();
    if (!add_list(&text, object, "board")) return NULL;
    if (text.at == text.end) {
        problem_set(in->problem, PROBLEM_MALFORMED,
                    "No starts follow the board. Put an empty line after its rows, then starts "
                    "such as {5, 0}.");
        if (!memchr(in->body.bytes, '\n', in->body.length))
            problem_add_advice(in->problem, DATA_BINARY_ADVICE);
        return NULL;
    }
    if (!add_list(&text, object, "starts")) return NULL;
    return text.at == text.end || refuse(&text, "the end of the body") ? object : NULL;
}
