// Output that never makes its author wait. A thread of its own does the writing; lines that it
// cannot keep up with, or cannot write, are dropped and counted.
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include "wire/buffer.h"

typedef struct line_log line_log;

// Holds up to twice `page_bytes` of unwritten lines. NULL on failure.
line_log *log_open(int descriptor, size_t page_bytes);
// Writes what is pending, unless that takes more than a second. NULL is ignored.
void log_close(line_log *log);

// Both are safe from any thread. `line` has its line end.
void log_write(line_log *log, slice line);
uint64_t log_dropped(const line_log *log);

// Tells the operator: "puzzled: ", the text and a line end, on standard error.
__attribute__((format(printf, 1, 2))) void notice(const char *format, ...);
// Has notices go through `log`, or with NULL straight out. No other thread may be giving one.
void notices_use(line_log *log);

#endif
