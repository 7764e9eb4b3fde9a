// The state of reading one body: where its results go, and scratch memory that goes in one call.
#ifndef WIRE_READER_H
#define WIRE_READER_H

#include "wire/input.h"
#include "wire/problem.h"

typedef struct {
    slice body;       // without a byte-order mark or leading space
    const char *top;  // where the body began, for line numbers
    pz_lease *lease;  // holds what outlives the reading
    problem *problem; // set whenever a reading function returns false or NULL

    pz_lease scratch;
    char *next; // unused scratch
    size_t left;
    bool starved;                  // scratch ran out
    _Alignas(16) char first[4096]; // enough for a small request to lease no scratch
} reader;

// False if the body is empty or is not text. Close the reader either way. While it is open, cJSON
// takes its memory from the reader's scratch on this thread, so no tree needs deleting.
bool reader_open(reader *in, slice body, pz_lease *lease, problem *problem);
void reader_close(reader *in);

// Memory until the reader closes, and memory for as long as the lease.
void *reader_scratch(reader *in, size_t bytes);
void *reader_keep(reader *in, size_t bytes);

// Such as "line 2, column 7", for a byte of the body.
phrase reader_position(const reader *in, const char *at);

// Whether the body is meant as a JSON object, and not as rows in braces.
bool reader_holds_object(const reader *in);

// What to tell someone whose text has lost its line ends.
extern const char DATA_BINARY_ADVICE[];

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

slice slice_trim(slice text);
// Whether `text` is `word`, in any letter case.
bool slice_is(slice text, const char *word);
// Reads a run of digits. A number past 10^15 reads as some number past 10^15.
bool slice_to_number(slice text, int64_t *number);

#endif
