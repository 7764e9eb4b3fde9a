// Admission: which jobs get a place in the pool, and how they leave it early.
#include "pool/state.h"

#include <stdlib.h>

pool *pool_create(int workers, int queue) {
    int runner_limit = workers + SPARE_THREADS;
    pool *self = malloc(sizeof *self);
    runner *runners = calloc(runner_limit, sizeof *runners);
    if (!self || !runners) {
        free(self);
        free(runners);
        return NULL;
    }
    int can_begin = queue < SPARE_THREADS ? queue : SPARE_THREADS;
    *self = (pool){
        .workers = workers,
        .free_turns = workers,
        .places = workers + queue,
        .patient_places = workers + can_begin * 3 / 4,
        .queue_end = &self->queue,
        .runners = runners,
        .runner_limit = runner_limit,
    };
    pthread_mutex_init(&self->lock, NULL);

    // With one thread sure to exist, every admitted job runs even if no other can be started.
    pthread_mutex_lock(&self->lock);
    self->idle = runner_claim(self);
    pthread_mutex_unlock(&self->lock);
    if (self->idle) return self;
    pool_destroy(self);
    return NULL;
}

void pool_destroy(pool *pool) {
    if (!pool) return;
    pool_stop(pool);
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    for (runner *idle = pool->idle; idle; idle = idle->next)
        pthread_cond_signal(&idle->wake);
    pool->idle = NULL;
    // Jobs still queued may start more threads meanwhile, so the count is read afresh each time.
    for (int i = 0; i < pool->runner_count; i++) {
        pthread_mutex_unlock(&pool->lock);
        pthread_join(pool->runners[i].thread, NULL);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->runner_count; i++)
        pthread_cond_destroy(&pool->runners[i].wake);
    pthread_mutex_destroy(&pool->lock);
    free(pool->runners);
    free(pool);
}

static bool place_take(pool *pool, const pool_job *job) {
    if (job->class == POOL_CHORE) return true;
    if (pool->admitted == pool->places) return false;
    if (job->class == POOL_PATIENT && pool->patient == pool->patient_places) return false;
    pool->admitted++;
    pool->patient += job->class == POOL_PATIENT;
    return true;
}

void place_release(pool *pool, const pool_job *job) {
    pool->admitted -= job->class != POOL_CHORE;
    pool->patient -= job->class == POOL_PATIENT;
}

bool pool_submit(pool *pool, pool_job *job) {
    job->next = NULL;
    job->cancelled = PZ_LIMIT_NONE;
    pthread_mutex_lock(&pool->lock);
    bool admitted = place_take(pool, job);
    if (admitted) {
        *pool->queue_end = job;
        pool->queue_end = &job->next;
        pool->waiting++;
        turns_deal(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return admitted;
}

pool_job *queue_remove(pool *pool, pool_job **link) {
    pool_job *job = *link;
    *link = job->next;
    if (!job->next) pool->queue_end = link;
    pool->waiting--;
    return job;
}

void pool_cancel(pool *pool, pool_job *job, pz_limit why) {
    pthread_mutex_lock(&pool->lock);
    job->cancelled = why;
    for (runner *parked = pool->parked; parked; parked = parked->next)
        if (parked->job == job) pthread_cond_signal(&parked->wake);
    pool_job **link = &pool->queue;
    while (*link && *link != job)
        link = &(*link)->next;
    bool queued = *link != NULL;
    if (queued) place_release(pool, queue_remove(pool, link));
    pthread_mutex_unlock(&pool->lock);
    if (queued) job->done(job, false);
}

void pool_stop(pool *pool) {
    // Parked jobs need no waking: running ones end at their next check, and pass their turns on.
    pool->stopping = true;
}

pool_load pool_measure(pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool_load load = {.busy = pool->workers - pool->free_turns, .waiting = pool->waiting};
    pthread_mutex_unlock(&pool->lock);
    return load;
}
