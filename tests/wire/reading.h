// Shared by the readers' tests: a table row for a refusal, and its check.
#ifndef TESTS_WIRE_READING_H
#define TESTS_WIRE_READING_H

#include "tests/support/suite.h"
#include "wire/reader.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct {
    const char *body, *code, *pointer;
    const char *words; // that the detail must hold
} refusal;

static inline void check_refusal(const refusal *expected, bool accepted, const problem *found) {
    ck_assert_msg(!accepted, "accepted %s", expected->body);
    ck_assert_msg(strcmp(problem_name(found->code), expected->code) == 0 &&
                      strcmp(found->pointer, expected->pointer) == 0 &&
                      strstr(found->detail, expected->words),
                  "%s gave %s at '%s': %s", expected->body, problem_name(found->code),
                  found->pointer, found->detail);
}

#endif
