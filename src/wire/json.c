#include "wire/json.h"

#include <limits.h>
#include <stdio.h>

bool field_require(reader *in, field given, const char *example) {
    if (given.value) return true;
    in->incomplete = true;
    return problem_at(in->problem, PROBLEM_INVALID, given.at,
                      "The field \"%s\" is missing. Add it, as in \"%s\": %s.", given.at.field,
                      given.at.field, example);
}

bool json_is_integer(const cJSON *value, int64_t *number) {
    if (cJSON_IsNumber(value)) {
        const double huge = 1e15;
        double real = value->valuedouble;
        real = real > huge ? huge : real < -huge ? -huge : real;
        *number = (int64_t)real;
        return (double)*number == real;
    }
    slice text = json_text(value);
    bool negative = text.length && text.bytes[0] == '-';
    if (!slice_to_number(slice_after(text, negative), number)) return false;
    if (negative) *number = -*number;
    return true;
}

bool field_integer(reader *in, field given, int least, int *number) {
    if (!given.value) return true;
    int64_t wide;
    bool whole = json_is_integer(given.value, &wide);
    if (whole && wide >= least && wide <= INT_MAX) {
        *number = (int)wide;
        return true;
    }
    phrase wanted = {"a much smaller number"};
    if (!whole || wide < least)
        snprintf(wanted.text, sizeof wanted.text, "a whole number, %d or more", least);
    return field_refuse(in, given, wanted.text);
}

bool field_flag(reader *in, field given, bool *flag) {
    static const char *const words[] = {"false", "true", "0", "1", NULL};
    if (!given.value) return true;
    int word = cJSON_IsBool(given.value) ? cJSON_IsTrue(given.value)
                                         : slice_among(json_text(given.value), words);
    *flag = word & 1;
    return word >= 0 || field_refuse(in, given, "true or false");
}

bool field_choice(reader *in, field given, const char *const *words, int *choice) {
    if (!given.value) return true;
    *choice = slice_among(json_text(given.value), words);
    if (*choice >= 0) return true;
    char wanted[96] = "";
    buffer list = buffer_over(wanted, sizeof wanted - 1, NULL);
    for (int i = 0; words[i]; i++)
        put_format(&list, "%s\"%s\"", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    return field_refuse(in, given, wanted);
}

slice json_text(const cJSON *value) {
    return slice_trim(slice_of(cJSON_IsString(value) ? value->valuestring : ""));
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

bool field_refuse(reader *in, field given, const char *wanted) {
    return problem_at(in->problem, PROBLEM_INVALID, given.at, "%s is %s, but must be %s.",
                      place_name(given.at).text, describe(given.value).text, wanted);
}
