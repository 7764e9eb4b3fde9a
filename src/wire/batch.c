#include "wire/batch.h"

#include "wire/reader.h"

batch_splitter batch_begin(const batch_text *text) {
    return (batch_splitter){.text = text};
}

batch_step batch_next(batch_splitter *splitter, slice *rest, bool at_end, slice *body,
                      problem *problem) {
    (void)splitter;
    (void)problem;
    while (rest->length) {
        const char *end = memchr(rest->bytes, '\n', rest->length);
        if (!end && !at_end) break;
        size_t taken = end ? (size_t)(end + 1 - rest->bytes) : rest->length;
        *body = slice_trim((slice){rest->bytes, taken});
        *rest = (slice){rest->bytes + taken, rest->length - taken};
        if (body->length) return BATCH_PUZZLE;
    }
    return at_end ? BATCH_END : BATCH_MORE;
}
