// Seeds written as text, such as a date.
#ifndef CORE_SEED_H
#define CORE_SEED_H

#include <puzzled/common.h>

// A numeral of 32 bits is itself. Any other text is the XXH32 hash of its bytes, with a seed of 0.
// This never changes: puzzles are shared by their seeds.
uint32_t seed_from_text(const char *text, size_t length);

#endif
