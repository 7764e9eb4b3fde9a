#include "http/headers.h"

#include "wire/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

// Takes the text up to the next `separator` off the front of `rest`.
static slice take_until(slice *rest, char separator) {
    const char *end = memchr(rest->bytes, separator, rest->length);
    slice item = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    size_t taken = item.length + (end != NULL);
    *rest = (slice){rest->bytes + taken, rest->length - taken};
    return slice_trim(item);
}

static double quality_in(slice parameters) {
    while (parameters.length) {
        slice value = take_until(&parameters, ';');
        if (slice_is(take_until(&value, '='), "q")) return strtod(value.bytes, NULL);
    }
    return 1;
}

// The most specific range that covers a type gives its quality (RFC 9110, 12.5.1).
static double quality_of(const char *accept, const char *type, const char *family) {
    double quality = 0;
    int best = 0;
    for (slice rest = slice_of(accept); rest.length;) {
        slice parameters = take_until(&rest, ','), range = take_until(&parameters, ';');
        int fit = slice_is(range, type) ? 3 : slice_is(range, family) ? 2 : slice_is(range, "*/*");
        if (fit <= best) continue;
        best = fit;
        quality = quality_in(parameters);
    }
    return quality;
}

bool prefers_plain_text(const char *accept) {
    return accept && quality_of(accept, "text/plain", "text/*") >
                         quality_of(accept, "application/json", "application/*");
}

bool is_sane_request_id(const char *id, size_t room) {
    if (!id || !*id || strlen(id) >= room) return false;
    while (isalnum((unsigned char)*id) || (*id && strchr("-_.:/+=@", *id)))
        id++;
    return *id == '\0';
}

const char *allowed_origin(const char *allowed, const char *origin) {
    if (!origin) return NULL;
    if (!allowed) return "*";
    for (slice rest = slice_of(allowed); rest.length;) {
        slice entry = take_until(&rest, ',');
        if (slice_is(entry, "*")) return "*";
        if (entry.length && entry.bytes[entry.length - 1] == '/') entry.length--;
        if (entry.length && slice_is(entry, origin)) return origin;
    }
    return NULL;
}
