#include "wire/verdict.h"

const char *status_name(pz_status status) {
    return status == PZ_SOLVED ? "solved" : status == PZ_UNSOLVABLE ? "unsolvable" : "timeout";
}

static const char *limit_name(pz_limit limit) {
    return limit == PZ_LIMIT_MEMORY ? "memory" : limit == PZ_LIMIT_CANCELLED ? "shutdown" : "time";
}

static void put_as(buffer *out, const char *status, const pz_verdict *verdict) {
    put(out, "{\"status\":\"");
    put(out, status);
    put(out, "\",\"length\":");
    put_integer(out, verdict->length);
    if (verdict->status == PZ_UNSOLVABLE) {
        put(out, ",\"reason\":");
        put_string(out, verdict->reason);
        put(out, ",\"reason_code\":");
        put_string(out, verdict->reason_code);
        if (!verdict->has_cell) return;
        put(out, ",\"cell\":");
        put_cell(out, verdict->cell);
        return;
    }
    if (verdict->status == PZ_SOLVED)
        put(out,
            verdict->length == verdict->lower_bound ? ",\"optimal\":true" : ",\"optimal\":false");
    put(out, ",\"lower_bound\":");
    put_integer(out, verdict->lower_bound);
    if (verdict->status == PZ_TIMEOUT)
        put_format(out, ",\"limit\":\"%s\"", limit_name(verdict->limit));
}

void put_verdict(buffer *out, const pz_verdict *verdict) {
    put_as(out, status_name(verdict->status), verdict);
}

void put_generated(buffer *out, const pz_verdict *verdict, uint32_t seed) {
    put_as(out, verdict->status == PZ_SOLVED ? "generated" : status_name(verdict->status), verdict);
    put(out, ",\"seed\":");
    put_integer(out, seed);
}
