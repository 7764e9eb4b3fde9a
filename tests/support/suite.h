// Every unit-test program is support/main.c and one definition of add_tests.
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

void add_tests(TCase *tests);

// ThreadSanitizer makes a test on one thread very slow, and has no race to find in it.
#ifdef __SANITIZE_THREAD__
enum { ONLY_THREADED_TESTS = 1 };
#else
enum { ONLY_THREADED_TESTS = 0 };
#endif

// How many rounds a seeded property test runs: `full`, or a tenth of that under a sanitizer.
static inline int rounds(int full) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return (full + 9) / 10;
#else
    return full;
#endif
}

// For a size that does not scale by tenths: `full`, or `reduced` under a sanitizer.
static inline int full_or(int full, int reduced) {
    return rounds(10) == 10 ? full : reduced;
}

#endif
