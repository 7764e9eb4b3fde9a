// What we make of a request's headers. Any `const char *` here may be NULL, for an absent header.
#ifndef HTTP_HEADERS_H
#define HTTP_HEADERS_H

#include <stdbool.h>
#include <stddef.h>

// Whether Accept ranks text/plain strictly above application/json.
bool prefers_plain_text(const char *accept);

// Whether an X-Request-Id is safe to repeat in a header and a log, and fits in `room` bytes.
bool is_sane_request_id(const char *id, size_t room);

// The Access-Control-Allow-Origin for a request from `origin`, or NULL for none. `allowed` is a
// list with commas between, or NULL for any origin.
const char *allowed_origin(const char *allowed, const char *origin);

#endif
