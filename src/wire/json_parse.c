// Parses a body with cJSON, guarding against what it misreads and sparing it what it is slow at.
//
// A board is mostly lists of small whole numbers, and cJSON spends about 1,000 instructions on each
// number. So those lists are read here and emptied, with spaces, in the copy that cJSON parses; the
// numbers are then put back into its tree. All else, and every syntax error, is left to cJSON.
#include "wire/json.h"

#include <ctype.h>

// No request nests deeper than four; cJSON would recurse to 1,000.
enum { MAX_DEPTH = 16 };

static bool refuse_syntax(reader *in, const char *at, const char *what) {
    return problem_set(in->problem, PROBLEM_MALFORMED, "The JSON %s at %s.", what,
                       reader_position(in, at).text);
}

// cJSON turns these escapes into a NUL, which cuts the string short.
static bool is_sound_escape(const char *digits, const char *end) {
    if (end - digits < 4 || memcmp(digits, "0000", 4) == 0) return false;
    for (int i = 0; i < 4; i++)
        if (!isxdigit((unsigned char)digits[i])) return false;
    return true;
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && is_space(*at))
        at++;
    return at;
}

// Reads what follows a `[`. Returns the `]`, or NULL unless it is a list of short whole numbers.
static const char *read_numbers(const char *at, const char *end, cJSON *list) {
    enum { MOST_DIGITS = 9 };
    for (;; at++) {
        at = skip_spaces(at, end);
        bool negative = at < end && *at == '-';
        const char *first = at += negative;
        double number = 0;
        for (; at < end && is_digit(*at) && at - first < MOST_DIGITS; at++)
            number = number * 10 + (*at - '0');
        if (at == first) return NULL;
        at = skip_spaces(at, end);
        if (at == end || (*at != ',' && *at != ']') ||
            !cJSON_AddItemToArray(list, cJSON_CreateNumber(negative ? -number : number)))
            return NULL;
        if (*at == ']') return at;
    }
}

// The body without its lists of numbers, and the items of each array in the order of their `[`.
typedef struct {
    char *text;
    cJSON **items; // NULL for an array that was left as it is
    size_t arrays;
} skeleton;

// Returns the last byte dealt with.
static const char *lift_numbers(const reader *in, const char *bracket, skeleton *bones) {
    cJSON list = {.type = cJSON_Array};
    const char *close = read_numbers(bracket + 1, in->body.bytes + in->body.length, &list);
    bones->items[bones->arrays++] = close ? list.child : NULL;
    if (!close) return bracket;
    memset(bones->text + (bracket + 1 - in->body.bytes), ' ', close - bracket - 1);
    return close - 1;
}

// Returns the items of the next array after this value's.
static cJSON **restore_numbers(cJSON *value, cJSON **items) {
    cJSON *lifted = value->type == cJSON_Array ? *items++ : NULL;
    for (cJSON *child = value->child; child; child = child->next)
        items = restore_numbers(child, items);
    if (lifted) value->child = lifted;
    return items;
}

// Finds what cJSON would misread or be slow to refuse, and makes the skeleton.
static bool screen(reader *in, skeleton *bones) {
    size_t brackets = 0;
    for (size_t i = 0; i < in->body.length; i++)
        brackets += in->body.bytes[i] == '[';
    *bones = (skeleton){.text = reader_scratch(in, in->body.length),
                        .items = reader_scratch(in, brackets * sizeof(cJSON *))};
    if (in->starved) return false;
    memcpy(bones->text, in->body.bytes, in->body.length);

    const char *end = in->body.bytes + in->body.length;
    int depth = 0;
    bool in_string = false;
    for (const char *at = in->body.bytes; at < end; at++) {
        if (*at == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            if (depth > MAX_DEPTH) return refuse_syntax(in, at, "is nested too deeply");
            if (*at == '[') at = lift_numbers(in, at, bones);
        } else if (*at == '\\' && ++at < end && *at == 'u' && !is_sound_escape(at + 1, end)) {
            return refuse_syntax(in, at - 1, "has a \\u escape that is not a character");
        }
    }
    if (in->starved) return false;
    if (!in_string && depth <= 0) return true;
    refuse_syntax(in, end, "ends too soon");
    return problem_add_advice(in->problem, in_string ? "Close the string." : "Close its brackets.");
}

const cJSON *json_parse(reader *in) {
    skeleton bones;
    if (!screen(in, &bones)) return NULL;
    const char *stop = bones.text;
    cJSON *root = cJSON_ParseWithLengthOpts(bones.text, in->body.length, &stop, false);
    if (in->starved) return NULL;
    stop = in->body.bytes + (stop - bones.text);
    slice rest = slice_trim((slice){stop, in->body.bytes + in->body.length - stop});
    if (root && rest.length == 0) {
        restore_numbers(root, bones.items);
        return root;
    }
    if (root) {
        refuse_syntax(in, rest.bytes, "is followed by more text");
        problem_add_advice(in->problem, "Send one puzzle a request, with nothing after it.");
    } else {
        problem_set(in->problem, PROBLEM_MALFORMED,
                    "The JSON is broken at %s, near `%s`. Names and strings need double quotes; "
                    "commas go between items, and not after the last.",
                    reader_position(in, stop).text, excerpt(rest).text);
    }
    return NULL;
}
