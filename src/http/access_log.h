// The access log: one JSON line a request.
#ifndef HTTP_ACCESS_LOG_H
#define HTTP_ACCESS_LOG_H

#include "service/log.h"

typedef struct {
    const char *id, *caller, *method, *path, *outcome;
    slice trace_id; // empty for none
    int status;
    int64_t duration;
    size_t bytes_in, bytes_out;
} access_entry;

void access_log_write(line_log *log, const access_entry *entry);

#endif
