// Text in and out: a view of bytes, and a buffer that grows on a lease.
#ifndef WIRE_BUFFER_H
#define WIRE_BUFFER_H

#include <puzzled/memory.h>
#include <string.h>

// Not NUL-terminated.
typedef struct {
    const char *bytes;
    size_t length;
} slice;

static inline slice slice_of(const char *string) {
    return (slice){string, strlen(string)};
}

// Once it cannot grow it ignores further text and sets `failed`, so writers check once, at the end.
typedef struct {
    char *bytes;
    size_t length, capacity;
    pz_lease *lease; // NULL for a buffer that may not grow
    bool leased;     // `bytes` came from the lease
    bool failed;
} buffer;

// A buffer that begins in `storage`, which may be NULL.
static inline buffer buffer_over(char *storage, size_t capacity, pz_lease *lease) {
    return (buffer){.bytes = storage, .capacity = capacity, .lease = lease};
}

bool buffer_grow(buffer *out, size_t more);

// Makes room for `more` bytes.
static inline bool buffer_reserve(buffer *out, size_t more) {
    return (!out->failed && out->capacity - out->length >= more) || buffer_grow(out, more);
}

static inline void put_bytes(buffer *out, const char *bytes, size_t length) {
    if (length == 0 || !buffer_reserve(out, length)) return;
    memcpy(out->bytes + out->length, bytes, length);
    out->length += length;
}

static inline void put(buffer *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

// Puts a comma before every item of a list but the first.
static inline void put_comma(buffer *out, size_t index) {
    if (index) put(out, ",");
}

void put_integer(buffer *out, int64_t value);
__attribute__((format(printf, 2, 3))) void put_format(buffer *out, const char *format, ...);
// A JSON string that is safe whatever `text` holds: bytes that are not UTF-8 become U+FFFD.
void put_string(buffer *out, const char *text);

#endif
