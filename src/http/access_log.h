// The access log: one JSON line a request, on standard output.
//
// A thread of its own does the writing. If whoever reads the output falls behind, lines are dropped
// and counted, and requests go on being served.
#ifndef HTTP_ACCESS_LOG_H
#define HTTP_ACCESS_LOG_H

#include <stddef.h>
#include <stdint.h>

typedef struct access_log access_log;

typedef struct {
    const char *id, *method, *path, *outcome;
    int status;
    int64_t duration;
    size_t bytes_in, bytes_out;
} access_entry;

// NULL on failure.
access_log *access_log_open(void);
// Writes what is pending, unless that takes more than a second.
void access_log_close(access_log *log);

// Both for one thread only.
void access_log_write(access_log *log, const access_entry *entry);
uint64_t access_log_dropped(const access_log *log);

#endif
