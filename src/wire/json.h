// Strict JSON on top of cJSON, which by itself lets trailing garbage and cut strings through, and
// truncates numbers.
#ifndef WIRE_JSON_H
#define WIRE_JSON_H

#include "wire/reader.h"

#include <cJSON.h>

// The whole of `text` as one JSON value.
const cJSON *json_parse(reader *in, slice text);

// Normalises every string in `value`, which may be NULL.
bool json_normalise(reader *in, const cJSON *value);

// Whether `value` is a whole number, or the numeral of one in a string. Huge ones saturate.
bool json_is_integer(const cJSON *value, int64_t *number);
// A string without the space round it; empty for any other value.
slice json_text(const cJSON *value);

// A value, and where it stands in the request. One that is absent or null is NULL.
typedef struct {
    const cJSON *value;
    place at;
} field;

static inline field field_item(field list, const cJSON *item, int index) {
    return (field){item, place_item(list.at, index)};
}

// Refuses an absent field; `example` shows its value.
bool field_require(reader *in, field given, const char *example);
// Refuses the field, saying what it is and what is `wanted` there.
bool field_refuse(reader *in, field given, const char *wanted);

// These take the value as a string too, as a query gives it. An absent field changes nothing.
bool field_integer(reader *in, field given, int least, int *number);
bool field_flag(reader *in, field given, bool *flag);
// Its place in the NULL-terminated `words`.
bool field_choice(reader *in, field given, const char *const *words, int *choice);

#endif
