#include "service/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// Lines gather in one page while the other is being written.
struct line_log {
    int descriptor;
    size_t page_bytes;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    buffer pending;
    bool closing;
    bool torn; // the last write stopped within a line
    _Atomic uint64_t dropped;
    char pages[];
};

// Returns how much was written. Whoever shares the descriptor may have made it non-blocking.
static size_t write_all(int descriptor, const char *bytes, size_t length) {
    size_t done = 0;
    while (done < length) {
        ssize_t written = write(descriptor, bytes + done, length - done);
        if (written > 0)
            done += written;
        else if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        else
            break;
    }
    return done;
}

static void write_page(line_log *log, const buffer *page) {
    if (log->torn) log->torn = !write_all(log->descriptor, "\n", 1);
    size_t done = log->torn ? 0 : write_all(log->descriptor, page->bytes, page->length);
    if (done) log->torn = page->bytes[done - 1] != '\n';
    for (; done < page->length; done++)
        if (page->bytes[done] == '\n') log->dropped++;
}

static void *writer_main(void *argument) {
    line_log *log = argument;
    for (size_t next = 1;; next = !next) {
        pthread_mutex_lock(&log->lock);
        while (!log->pending.length && !log->closing)
            pthread_cond_wait(&log->wake, &log->lock);
        buffer full = log->pending;
        log->pending = buffer_over(log->pages + next * log->page_bytes, log->page_bytes, NULL);
        pthread_mutex_unlock(&log->lock);
        if (!full.length) return NULL;
        write_page(log, &full);
        // Under load, one wake-up and one write then serve many lines.
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
}

line_log *log_open(int descriptor, size_t page_bytes) {
    line_log *log = calloc(1, sizeof *log + 2 * page_bytes);
    if (!log) return NULL;
    log->descriptor = descriptor;
    log->page_bytes = page_bytes;
    log->pending = buffer_over(log->pages, page_bytes, NULL);
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->wake, NULL);
    if (pthread_create(&log->thread, NULL, writer_main, log) == 0) return log;
    free(log);
    return NULL;
}

void log_close(line_log *log) {
    if (!log) return;
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->wake);
    pthread_mutex_unlock(&log->lock);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec++;
    // A writer that is still blocked keeps its memory; the process is about to end.
    if (pthread_timedjoin_np(log->thread, NULL, &until) == 0) free(log);
}

void log_write(line_log *log, slice line) {
    pthread_mutex_lock(&log->lock);
    if (log->pending.length == 0) pthread_cond_signal(&log->wake);
    if (log->pending.capacity - log->pending.length >= line.length)
        put_bytes(&log->pending, line.bytes, line.length);
    else
        log->dropped++;
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped(const line_log *log) {
    return log->dropped;
}

static line_log *notices;

void notices_use(line_log *log) {
    notices = log;
}

void notice(const char *format, ...) {
    char text[1000], line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "puzzled: %s\n", text);
    if (notices)
        log_write(notices, slice_of(line));
    else
        fputs(line, stderr);
}
