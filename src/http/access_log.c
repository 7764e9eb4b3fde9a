#include "http/access_log.h"

#include "wire/problem.h"

#include <time.h>

enum { LINE_BYTES = 2048 };

static void put_time(buffer *out) {
    struct timespec now;
    struct tm utc;
    char text[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    put_format(out, "\"%s.%03ldZ\"", text, now.tv_nsec / 1000000);
}

void access_log_write(line_log *log, const access_entry *entry) {
    char storage[LINE_BYTES];
    buffer line = buffer_over(storage, sizeof storage, NULL);
    put(&line, "{\"time\":");
    put_time(&line);
    put(&line, ",\"request_id\":");
    put_string(&line, entry->id);
    if (entry->trace_id.length)
        put_format(&line, ",\"trace_id\":\"%.*s\"", (int)entry->trace_id.length,
                   entry->trace_id.bytes);
    put(&line, ",\"caller\":");
    put_string(&line, entry->caller);
    put(&line, ",\"method\":");
    put_string(&line, excerpt(slice_of(entry->method)).text);
    put(&line, ",\"path\":");
    put_string(&line, excerpt(slice_of(entry->path)).text);
    put_format(&line,
               ",\"status\":%d,\"outcome\":\"%s\",\"duration_ms\":%.3f,\"bytes_in\":%zu,"
               "\"bytes_out\":%zu}\n",
               entry->status, entry->outcome, (double)entry->duration * 1e-6, entry->bytes_in,
               entry->bytes_out);
    log_write(log, (slice){line.bytes, line.length});
}
