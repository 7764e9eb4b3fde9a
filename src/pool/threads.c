// The pool's threads: started when first needed, then kept. The one that ran last is reused first,
// while its stack and cache are warm.
#include "pool/state.h"

enum { STACK_BYTES = 1 << 20 };

static bool runner_start(runner *self, pool *pool) {
    *self = (runner){.pool = pool};
    pthread_condattr_t clock;
    pthread_condattr_init(&clock);
    pthread_condattr_setclock(&clock, CLOCK_MONOTONIC);
    pthread_cond_init(&self->wake, &clock);
    pthread_condattr_destroy(&clock);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&self->thread, &attributes, pool->thread_main, self) == 0;
    pthread_attr_destroy(&attributes);
    if (!started) pthread_cond_destroy(&self->wake);
    return started;
}

bool runner_available(const pool *pool) {
    return pool->idle || (pool->runner_count < pool->capacity[THREADS] && !pool->start_failed);
}

runner *runner_claim(pool *pool) {
    if (!runner_available(pool)) return NULL;
    runner *claimed = pool->idle;
    if (claimed) {
        pool->idle = claimed->next;
        return claimed;
    }
    claimed = &pool->runners[pool->runner_count];
    pool->start_failed = !runner_start(claimed, pool);
    if (pool->start_failed) return NULL;
    pool->runner_count++;
    return claimed;
}

void runner_release(runner *self) {
    self->job = NULL;
    self->leader = NULL;
    self->next = self->pool->idle;
    self->pool->idle = self;
}
