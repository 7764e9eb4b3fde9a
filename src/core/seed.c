#include "core/seed.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint32_t seed_from_text(const char *text, size_t length) {
    uint64_t number = 0;
    size_t digits = 0;
    while (digits < length && text[digits] >= '0' && text[digits] <= '9' && number <= UINT32_MAX)
        number = number * 10 + (text[digits++] - '0');
    bool is_numeral = length > 0 && digits == length && number <= UINT32_MAX;
    return is_numeral ? (uint32_t)number : XXH32(text, length, 0);
}
