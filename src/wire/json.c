#include "json.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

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

// Finds what cJSON would misread or be slow to refuse.
static bool screen(reader *in) {
    const char *end = in->body.bytes + in->body.length;
    int depth = 0;
    bool in_string = false;
    for (const char *at = in->body.bytes; at < end; at++) {
        if (*at > '"' && *at < '[') continue; // digits and commas: most of a body
        if (*at == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            if (depth > MAX_DEPTH) return refuse_syntax(in, at, "is nested too deeply");
        } else if (*at == '\\' && ++at < end && *at == 'u' && !is_sound_escape(at + 1, end)) {
            return refuse_syntax(in, at - 1, "has a \\u escape that is not a character");
        }
    }
    if (!in_string && depth <= 0) return true;
    refuse_syntax(in, end, "ends too soon");
    return problem_add_advice(in->problem, in_string ? "Close the string." : "Close its brackets.");
}

const cJSON *json_parse(reader *in) {
    if (!screen(in)) return NULL;
    const char *stop = in->body.bytes;
    const cJSON *root = cJSON_ParseWithLengthOpts(in->body.bytes, in->body.length, &stop, false);
    if (in->starved) return NULL;
    slice rest = slice_trim((slice){stop, in->body.bytes + in->body.length - stop});
    if (root && rest.length == 0) return root;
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

int spelling_distance(const char *text, const char *name) {
    enum { LONGEST = 32 };
    int length = (int)strnlen(name, LONGEST), row[LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 0; i < 2 * LONGEST && text[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int best = diagonal + (tolower((unsigned char)text[i]) != name[j - 1]);
            diagonal = row[j];
            if (row[j] + 1 < best) best = row[j] + 1;
            if (row[j - 1] + 1 < best) best = row[j - 1] + 1;
            row[j] = best;
        }
    }
    return row[length];
}

static bool refuse_unknown(reader *in, const char *field, const char *const *names) {
    const char *nearest = names[0];
    char all[160] = "";
    buffer list = buffer_over(all, sizeof all - 1, NULL);
    for (int i = 0; names[i]; i++) {
        if (spelling_distance(field, names[i]) < spelling_distance(field, nearest))
            nearest = names[i];
        put_format(&list, "%s%s", i ? ", " : "", names[i]);
    }
    problem_at(in->problem, PROBLEM_UNKNOWN_FIELD, (place){.field = field},
               "There is no field \"%s\"; the nearest is \"%s\". The fields are %s.",
               excerpt(slice_of(field)).text, nearest, all);
    in->problem->suggestion = nearest;
    if (spelling_distance(field, "timeout_ms") <= 3)
        problem_add_advice(in->problem, "A time limit goes in the URL, as ?timeout_ms=5000.");
    return false;
}

bool json_members(reader *in, const cJSON *object, const char *const *names, const cJSON **values) {
    if (!cJSON_IsObject(object)) return json_refuse(in, object, (place){0}, "a JSON object");
    for (int i = 0; names[i]; i++)
        values[i] = NULL;
    uint32_t seen = 0;
    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        int i = 0;
        while (names[i] && strcmp(names[i], member->string) != 0)
            i++;
        if (!names[i]) return refuse_unknown(in, member->string, names);
        if (seen >> i & 1)
            return problem_at(in->problem, PROBLEM_INVALID, (place){.field = names[i]},
                              "The field \"%s\" is repeated. Give it once.", names[i]);
        seen |= UINT32_C(1) << i;
        values[i] = cJSON_IsNull(member) ? NULL : member;
    }
    return true;
}

bool json_require(reader *in, const cJSON *value, const char *field, const char *example) {
    return value || problem_at(in->problem, PROBLEM_INVALID, (place){.field = field},
                               "The field \"%s\" is missing. Add it, as in \"%s\": %s.", field,
                               field, example);
}

bool json_is_integer(const cJSON *value, int64_t *number) {
    if (cJSON_IsNumber(value)) {
        const double huge = 1e15;
        double real = value->valuedouble;
        real = real > huge ? huge : real < -huge ? -huge : real;
        *number = (int64_t)real;
        return (double)*number == real;
    }
    if (!cJSON_IsString(value)) return false;
    slice text = slice_trim(slice_of(value->valuestring));
    bool negative = text.length && text.bytes[0] == '-';
    if (!slice_to_number((slice){text.bytes + negative, text.length - negative}, number))
        return false;
    if (negative) *number = -*number;
    return true;
}

bool json_integer(reader *in, const cJSON *value, place at, int least, int most, int *number) {
    if (!value) return true;
    int64_t wide;
    bool whole = json_is_integer(value, &wide);
    if (whole && wide >= least && wide <= most) {
        *number = (int)wide;
        return true;
    }
    phrase wanted;
    if (most != INT_MAX)
        snprintf(wanted.text, sizeof wanted.text, "a whole number from %d to %d", least, most);
    else if (whole && wide > most)
        snprintf(wanted.text, sizeof wanted.text, "a much smaller number");
    else
        snprintf(wanted.text, sizeof wanted.text, "a whole number, %d or more", least);
    return json_refuse(in, value, at, wanted.text);
}

static phrase describe(const cJSON *value) {
    phrase words;
    if (cJSON_IsNumber(value))
        snprintf(words.text, sizeof words.text, "%.15g", value->valuedouble);
    else if (cJSON_IsString(value))
        snprintf(words.text, sizeof words.text, "\"%.50s\"",
                 excerpt(slice_of(value->valuestring)).text);
    else if (cJSON_IsArray(value))
        snprintf(words.text, sizeof words.text, "an array of %d", cJSON_GetArraySize(value));
    else
        snprintf(words.text, sizeof words.text, "%s",
                 cJSON_IsObject(value) ? "an object"
                 : cJSON_IsNull(value) ? "null"
                 : cJSON_IsTrue(value) ? "true"
                                       : "false");
    return words;
}

bool json_refuse(reader *in, const cJSON *value, place at, const char *wanted) {
    return problem_at(in->problem, PROBLEM_INVALID, at, "%s is %s, but must be %s.",
                      place_name(at).text, describe(value).text, wanted);
}
