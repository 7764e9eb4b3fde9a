#include "wire/text.h"

#include "core/minmax.h"

#include <ctype.h>
#include <stdlib.h>

slice slice_take(slice *rest, char separator) {
    const char *end = memchr(rest->bytes, separator, rest->length);
    slice item = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    *rest = slice_after(*rest, item.length + (end != NULL));
    return slice_trim(item);
}

int slice_among(slice text, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (slice_is(text, words[i])) return i;
    return -1;
}

bool slice_to_number(slice text, int64_t *number) {
    *number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.bytes[i])) return false;
        if (*number <= INT64_C(1000000000000000)) *number = *number * 10 + (text.bytes[i] - '0');
    }
    return text.length > 0;
}

bool slice_to_whole(slice text, int64_t *number) {
    if (slice_to_number(text, number)) return true;
    char copy[32] = "", *end;
    if (text.length == 0 || text.length >= sizeof copy) return false;
    memcpy(copy, text.bytes, text.length);
    if (!is_digit(copy[copy[0] == '-']) || strpbrk(copy, "xX")) return false;
    double real = strtod(copy, &end);
    if (*end || real > 1e15 || real < -1e15) return false;
    *number = (int64_t)real;
    return (double)*number == real;
}

// The Damerau-Levenshtein distance, over no more than the first LONGEST letters.
int spelling_distance(const char *text, const char *name) {
    enum { LONGEST = 32 };
    int rows = (int)strnlen(text, LONGEST), cols = (int)strnlen(name, LONGEST);
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++)
        cost[0][j] = cost[j][0] = j;
    for (int i = 1, before = 0; i <= rows; i++) {
        int letter = tolower((unsigned char)text[i - 1]);
        for (int j = 1; j <= cols; j++) {
            int best = cost[i - 1][j - 1] + (letter != name[j - 1]);
            best = min_int(best, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && letter == name[j - 2] && before == name[j - 1])
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
        before = letter;
    }
    return cost[rows][cols];
}

bool is_json_object(slice body) {
    if (body.length == 0 || body.bytes[0] != '{') return false;
    slice rest = slice_trim(slice_after(body, 1));
    if (rest.length && (is_digit(rest.bytes[0]) || strchr("{+-", rest.bytes[0]))) return false;
    return slice_has(rest, ':') || !slice_has(rest, ',');
}

slice without_byte_order_mark(slice text) {
    bool marked = text.length >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0;
    return marked ? slice_after(text, 3) : text;
}
