#include "http/access_log.h"

#include "wire/problem.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { PAGE_BYTES = 512 << 10, LINE_BYTES = 2048 };

// Lines gather in one page while the other is being written.
struct access_log {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    buffer pending;
    bool closing;
    uint64_t dropped;
    char pages[2][PAGE_BYTES];
};

static void write_all(const char *bytes, size_t length) {
    for (ssize_t written; length; bytes += written, length -= written)
        if ((written = write(STDOUT_FILENO, bytes, length)) < 0) return;
}

static void *writer_main(void *argument) {
    access_log *log = argument;
    for (int next = 1;; next = !next) {
        pthread_mutex_lock(&log->lock);
        while (!log->pending.length && !log->closing)
            pthread_cond_wait(&log->wake, &log->lock);
        buffer full = log->pending;
        log->pending = buffer_over(log->pages[next], PAGE_BYTES, NULL);
        pthread_mutex_unlock(&log->lock);
        if (!full.length) return NULL;
        write_all(full.bytes, full.length);
        // Under load, one wake-up and one write then serve many lines.
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
}

access_log *access_log_open(void) {
    access_log *log = calloc(1, sizeof *log);
    if (!log) return NULL;
    log->pending = buffer_over(log->pages[0], PAGE_BYTES, NULL);
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->wake, NULL);
    if (pthread_create(&log->thread, NULL, writer_main, log) == 0) return log;
    free(log);
    return NULL;
}

void access_log_close(access_log *log) {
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

static void put_time(buffer *out) {
    struct timespec now;
    struct tm utc;
    char text[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    put_format(out, "\"%s.%03ldZ\"", text, now.tv_nsec / 1000000);
}

void access_log_write(access_log *log, const access_entry *entry) {
    char storage[LINE_BYTES];
    buffer line = buffer_over(storage, sizeof storage, NULL);
    put(&line, "{\"time\":");
    put_time(&line);
    put(&line, ",\"request_id\":");
    put_string(&line, entry->id);
    put(&line, ",\"method\":");
    put_string(&line, excerpt(slice_of(entry->method)).text);
    put(&line, ",\"path\":");
    put_string(&line, excerpt(slice_of(entry->path)).text);
    put_format(&line,
               ",\"status\":%d,\"outcome\":\"%s\",\"duration_ms\":%.3f,\"bytes_in\":%zu,"
               "\"bytes_out\":%zu}\n",
               entry->status, entry->outcome, (double)entry->duration * 1e-6, entry->bytes_in,
               entry->bytes_out);

    pthread_mutex_lock(&log->lock);
    if (log->pending.length == 0) pthread_cond_signal(&log->wake);
    if (log->pending.capacity - log->pending.length >= line.length)
        put_bytes(&log->pending, line.bytes, line.length);
    else
        log->dropped++;
    pthread_mutex_unlock(&log->lock);
}

uint64_t access_log_dropped(const access_log *log) {
    return log->dropped;
}
