// What we make of a request's headers. Any `const char *` here may be NULL, for an absent header.
#ifndef HTTP_HEADERS_H
#define HTTP_HEADERS_H

#include "wire/buffer.h"

// Whether Accept ranks text/plain strictly above application/json.
bool prefers_plain_text(const char *accept);

// Whether it names text/event-stream, and ranks nothing else that we send above it.
bool prefers_events(const char *accept);

// Whether a Content-Encoding says that the body is not as it was written.
bool is_encoded(const char *encoding);

// Whether an If-None-Match lists this entity tag, weakly or not.
bool matches_etag(const char *list, const char *etag);

// The trace's id in a W3C traceparent; empty if that is not well formed.
slice trace_id_in(const char *traceparent);

// The path of a request's target, which through a proxy may be a whole URL.
const char *path_of_target(const char *target);

bool is_header_name(const char *name);

// Whether an X-Request-Id is safe to repeat in a header and a log, and fits in `room` bytes.
bool is_sane_request_id(const char *id, size_t room);

// The Access-Control-Allow-Origin for a request from `origin`, or NULL for none. `allowed` is a
// list with commas between, or NULL for any origin.
const char *allowed_origin(const char *allowed, const char *origin);
// What an entry of such a list must be, if there is one that no browser's Origin can match; or
// NULL.
const char *origins_fault(const char *allowed);

#endif
