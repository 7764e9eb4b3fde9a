// Whose turn it is: the job that has run least.
//
// A job's cost is unknown until it ends, and most are short, so serving the least served first
// finishes the most jobs. Recruits rank below every job: they leave as soon as one waits.
#include "pool/state.h"

#include <errno.h>
#include <time.h>

#define LOOK_INTERVAL (PZ_MILLISECOND / 4) // between a running job's looks at who is waiting
#define EXPIRY_INTERVAL (5 * PZ_MILLISECOND)
#define LEAST_LEAD PZ_MILLISECOND
#define MOST_LEAD (10 * PZ_MILLISECOND)

static void grant(runner *to) {
    to->pool->free_turns--;
    to->has_turn = true;
    to->turn_began = pz_now();
    pthread_cond_signal(&to->wake);
}

static runner **least_served(pool *pool) {
    runner **least = &pool->parked;
    for (runner **link = least; *link; link = &(*link)->next)
        if ((*link)->used < (*least)->used) least = link;
    return least;
}

static runner *unpark(pool *pool, runner **link) {
    runner *parked = *link;
    *link = parked->next;
    pool->waiting--;
    return parked;
}

void turns_deal(pool *pool) {
    while (pool->free_turns > 0) {
        runner *fresh = pool->queue ? runner_claim(pool) : NULL;
        if (fresh) {
            fresh->job = queue_remove(pool, &pool->queue);
            fresh->used = 0;
            grant(fresh);
        } else if (pool->parked) {
            grant(unpark(pool, least_served(pool)));
        } else {
            return;
        }
    }
}

void turns_give_back(runner *self) {
    self->pool->free_turns += self->has_turn;
    self->has_turn = false;
    turns_deal(self->pool);
}

// A job keeps its turn until it leads by an eighth of its time, so that long jobs swap rarely
// enough to keep their caches.
static bool should_yield(runner *self) {
    pool *pool = self->pool;
    int64_t lead = self->used / 8;
    lead = lead < LEAST_LEAD ? LEAST_LEAD : lead > MOST_LEAD ? MOST_LEAD : lead;
    if (pool->queue && runner_available(pool)) return self->used > lead;
    return pool->parked && self->used > (*least_served(pool))->used + lead;
}

// Waits for the next turn. A job that is cancelled or out of time leaves without one: all it has
// left to do is report.
static void park(runner *self) {
    pool *pool = self->pool;
    self->next = pool->parked;
    pool->parked = self;
    pool->waiting++;
    turns_give_back(self);

    int64_t deadline = self->job->budget.deadline, second = 1000 * PZ_MILLISECOND;
    struct timespec until = {.tv_sec = deadline / second, .tv_nsec = deadline % second};
    while (!self->has_turn && !self->job->cancelled) {
        if (!deadline)
            pthread_cond_wait(&self->wake, &pool->lock);
        else if (pthread_cond_timedwait(&self->wake, &pool->lock, &until) == ETIMEDOUT)
            break;
    }
    for (runner **link = &pool->parked; !self->has_turn && *link; link = &(*link)->next) {
        if (*link != self) continue;
        unpark(pool, link);
        return;
    }
}

// Refuses queued jobs whose deadline has passed. No timer is needed for this: while any job is
// queued, another is running and checking.
static void expire_queued(pool *pool, int64_t now) {
    pool_job *expired = NULL;
    pthread_mutex_lock(&pool->lock);
    if (now >= pool->next_expiry) {
        pool->next_expiry = now + EXPIRY_INTERVAL;
        for (pool_job **link = &pool->queue; *link;) {
            int64_t deadline = (*link)->budget.deadline;
            if (!deadline || now < deadline) {
                link = &(*link)->next;
                continue;
            }
            pool_job *job = queue_remove(pool, link);
            place_release(pool, job);
            job->next = expired;
            expired = job;
        }
    }
    pthread_mutex_unlock(&pool->lock);
    while (expired) {
        pool_job *job = expired;
        expired = job->next;
        job->done(job, false);
    }
}

static void share_time(runner *self) {
    int64_t now = pz_now();
    if (now < self->next_look) return;
    self->next_look = now + LOOK_INTERVAL;
    expire_queued(self->pool, now);

    pthread_mutex_lock(&self->pool->lock);
    self->used += now - self->turn_began;
    self->turn_began = now;
    if (self->has_turn && should_yield(self)) park(self);
    pthread_mutex_unlock(&self->pool->lock);
}

static pz_limit interruption(const runner *of) {
    return of->pool->stopping ? PZ_LIMIT_CANCELLED : of->job->cancelled;
}

static pz_limit job_check(pz_budget *budget) {
    runner *self = budget->context;
    if (self->pool->waiting && !interruption(self)) share_time(self);
    return interruption(self);
}

static bool job_recruit(pz_budget *budget, pz_task *task, void *shared) {
    runner *self = budget->context;
    pool *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    runner *recruit = pool->free_turns > 0 && !pool->waiting ? runner_claim(pool) : NULL;
    if (recruit) {
        recruit->leader = self;
        recruit->task = task;
        recruit->shared = shared;
        self->recruits++;
        grant(recruit);
    }
    pthread_mutex_unlock(&pool->lock);
    return recruit != NULL;
}

// The leader keeps its turn meanwhile. That delays nobody, as recruits leave when a job waits.
static void job_join(pz_budget *budget) {
    runner *self = budget->context;
    pthread_mutex_lock(&self->pool->lock);
    while (self->recruits)
        pthread_cond_wait(&self->wake, &self->pool->lock);
    pthread_mutex_unlock(&self->pool->lock);
}

static pz_limit recruit_check(pz_budget *budget) {
    const runner *self = budget->context;
    return self->pool->waiting ? PZ_LIMIT_CANCELLED : interruption(self->leader);
}

const pz_host job_host = {.check = job_check, .recruit = job_recruit, .join = job_join};
const pz_host recruit_host = {.check = recruit_check};
