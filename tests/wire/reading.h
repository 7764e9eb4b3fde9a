// Shared by the readers' tests: opening a request, and checking a refusal.
#ifndef TESTS_WIRE_READING_H
#define TESTS_WIRE_READING_H

#include "tests/support/suite.h"
#include "wire/reader.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// The last request that was opened.
typedef struct {
    reader in;
    envelope envelope;
    problem problem;
} opened_request;

extern opened_request last;

// A text that begins with `?` has a query up to its first space, and then its body. What the last
// request kept is given back.
bool open_request(const char *text);
// Closes it, and returns `accepted`.
bool close_request(bool accepted);

#define READ(text, function, result) close_request(open_request(text) && function(&last.in, result))

// Room for text that lasts until the next call.
buffer *fresh_text(void);

typedef struct {
    const char *body, *code, *pointer;
    const char *words; // that the detail must hold; after a `!`, that it must not
} refusal;

void check_refusal(const refusal *expected, bool accepted);

#endif
