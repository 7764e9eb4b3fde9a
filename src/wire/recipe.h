// What every request to generate a puzzle has: a size and a seed.
#ifndef WIRE_RECIPE_H
#define WIRE_RECIPE_H

#include "wire/json.h"

// A puzzle's list of field names begins with these.
#define RECIPE_FIELDS "rows", "cols", "seed"
enum { RECIPE_FIELD_COUNT = 3 };

// Parses the body, sorts its members into `values` as json_members does, and reads the first
// three. A request without a seed gets a random one.
bool read_recipe(reader *in, const char *const *names, const cJSON **values, int *rows, int *cols,
                 uint32_t *seed);

#endif
