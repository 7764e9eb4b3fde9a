#include "wire/json.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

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
