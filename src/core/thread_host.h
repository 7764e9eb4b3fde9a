// A host whose idle workers are new threads, for work that has the machine to itself.
#ifndef CORE_THREAD_HOST_H
#define CORE_THREAD_HOST_H

#include <pthread.h>
#include <puzzled/budget.h>

enum { MOST_HOST_THREADS = 64 };

typedef struct {
    pthread_t thread;
    pz_task *task;
    void *shared;
    pz_memory *memory;
} host_thread;

typedef struct {
    int most, count;
    host_thread threads[MOST_HOST_THREADS];
} thread_host;

// A budget with no deadline, whose work runs on up to `threads` threads, the caller's included. The
// caller gives it its memory.
pz_budget thread_host_budget(thread_host *host, int threads);

#endif
