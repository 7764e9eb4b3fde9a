// Strict JSON on top of cJSON, which by itself lets trailing garbage, repeated fields and cut
// strings through, and truncates numbers.
#ifndef WIRE_JSON_H
#define WIRE_JSON_H

#include "wire/reader.h"

#include <cJSON.h>

// The whole body as one JSON value.
const cJSON *json_parse(reader *in);

// Sorts an object's members into `values`, by their place in the NULL-terminated `names`. A member
// that is absent or null gives NULL; one that is unknown or repeated is refused.
bool json_members(reader *in, const cJSON *object, const char *const *names, const cJSON **values);

// Refuses a NULL `value`; `example` shows the field.
bool json_require(reader *in, const cJSON *value, const char *field, const char *example);

// Whether `value` is a whole number, or the numeral of one in a string. Huge ones saturate.
bool json_is_integer(const cJSON *value, int64_t *number);
// Reads one, from `least` to `most`. A NULL `value` leaves `number` as it is.
bool json_integer(reader *in, const cJSON *value, place at, int least, int most, int *number);

// Refuses `value`, saying what it is and what is `wanted` there.
bool json_refuse(reader *in, const cJSON *value, place at, const char *wanted);

// How many letters must be added, dropped or changed to make `name` of `text`, whatever the case.
int spelling_distance(const char *text, const char *name);

#endif
