// The pool's threads: started when first needed, then kept. The one that ran last is reused first,
// while its stack and cache are warm.
#include "pool/state.h"

enum { STACK_BYTES = 1 << 20 };

// Called and left with the lock held.
static void become_idle(runner *self) {
    pool *pool = self->pool;
    self->job = NULL;
    self->leader = NULL;
    self->next = pool->idle;
    pool->idle = self;
    turns_give_back(self);
    // A thread that will exit must not be claimed; it is still on top unless it got work.
    if (pool->closing && pool->idle == self) pool->idle = self->next;
}

static void run_job(runner *self) {
    pool_job *job = self->job;
    pthread_mutex_unlock(&self->pool->lock);
    bool in_time = !job->budget.deadline || pz_now() < job->budget.deadline;
    if (in_time) {
        job->budget.host = &job_host;
        job->budget.context = self;
        job->run(job);
    }
    // The place is free before the caller hears, so its next request is not refused for this one.
    pthread_mutex_lock(&self->pool->lock);
    place_release(self->pool, job);
    become_idle(self);
    pthread_mutex_unlock(&self->pool->lock);
    job->done(job, in_time);
    pthread_mutex_lock(&self->pool->lock);
}

static void run_share(runner *self) {
    runner *leader = self->leader;
    pz_budget budget = {
        .lease.memory = leader->job->budget.lease.memory,
        .deadline = leader->job->budget.deadline,
        .host = &recruit_host,
        .context = self,
    };
    pthread_mutex_unlock(&self->pool->lock);
    self->task(self->shared, &budget);
    pz_lease_end(&budget.lease);
    pthread_mutex_lock(&self->pool->lock);
    if (--leader->recruits == 0) pthread_cond_signal(&leader->wake);
    become_idle(self);
}

static void *runner_main(void *argument) {
    runner *self = argument;
    pthread_mutex_lock(&self->pool->lock);
    for (;;) {
        if (self->job)
            run_job(self);
        else if (self->leader)
            run_share(self);
        else if (self->pool->closing)
            break;
        else
            pthread_cond_wait(&self->wake, &self->pool->lock);
    }
    pthread_mutex_unlock(&self->pool->lock);
    return NULL;
}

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
    bool started = pthread_create(&self->thread, &attributes, runner_main, self) == 0;
    pthread_attr_destroy(&attributes);
    if (!started) pthread_cond_destroy(&self->wake);
    return started;
}

bool runner_available(const pool *pool) {
    return pool->idle || pool->runner_count < pool->runner_limit;
}

runner *runner_claim(pool *pool) {
    if (!runner_available(pool)) return NULL;
    runner *claimed = pool->idle;
    if (claimed) {
        pool->idle = claimed->next;
        return claimed;
    }
    claimed = &pool->runners[pool->runner_count];
    if (!runner_start(claimed, pool)) return NULL;
    pool->runner_count++;
    return claimed;
}
