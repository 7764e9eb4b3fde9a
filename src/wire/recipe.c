#include "wire/recipe.h"

#include <limits.h>
#include <puzzled/budget.h>
#include <sys/random.h>

static bool read_side(reader *in, const cJSON *value, const char *field, int *side) {
    return json_require(in, value, field, "4") &&
           json_integer(in, value, (place){.field = field}, 1, INT_MAX, side);
}

static bool read_seed(reader *in, const cJSON *value, uint32_t *seed) {
    if (!value) {
        if (getrandom(seed, sizeof *seed, GRND_NONBLOCK) < 0) *seed = (uint32_t)pz_now();
        return true;
    }
    int64_t number;
    if (!json_is_integer(value, &number) || number < 0 || number > UINT32_MAX)
        return json_refuse(in, value, (place){.field = "seed"},
                           "a whole number from 0 to 4294967295");
    *seed = (uint32_t)number;
    return true;
}

bool read_recipe(reader *in, const char *const *names, const cJSON **values, int *rows, int *cols,
                 uint32_t *seed) {
    const cJSON *root = json_parse(in);
    return root && json_members(in, root, names, values) &&
           read_side(in, values[0], names[0], rows) && read_side(in, values[1], names[1], cols) &&
           read_seed(in, values[2], seed);
}
