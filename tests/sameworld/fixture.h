// The memory that a test's searches lease from, all of which must be back when the test ends.
#ifndef TESTS_SAMEWORLD_FIXTURE_H
#define TESTS_SAMEWORLD_FIXTURE_H

#include "tests/support/suite.h"

#include <puzzled/memory.h>

static pz_memory *memory;

static inline void create_memory(void) {
    memory = pz_memory_create((size_t)256 << 20);
}

static inline void destroy_memory(void) {
    ck_assert_uint_eq(pz_memory_used(memory), 0);
    pz_memory_destroy(memory);
}

static inline void add_memory_fixture(TCase *tests) {
    tcase_add_checked_fixture(tests, create_memory, destroy_memory);
}

#endif
