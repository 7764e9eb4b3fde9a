// The pool's insides, shared by its three parts: admission (pool.c), threads (runner.c), and whose
// turn it is (turns.c). One lock guards everything that is not atomic.
#ifndef POOL_STATE_H
#define POOL_STATE_H

#include "pool/pool.h"

#include <pthread.h>

// How many jobs beyond `workers` can be part-way through at once.
enum { SPARE_THREADS = 64 };

// A thread, and what it is running: a job, a share of another runner's job, or nothing.
typedef struct runner {
    pool *pool;
    pthread_t thread;
    pthread_cond_t wake;
    struct runner *next; // in the idle stack or the parked list

    pool_job *job;
    int recruits; // runners now helping with `job`

    struct runner *leader; // the runner this one is helping
    pz_task *task;
    void *shared;

    bool has_turn;
    int64_t used;       // time this job has held a turn, up to `turn_began`
    int64_t turn_began; // these two are read without the lock, by the runner's own thread
    int64_t next_look;
} runner;

struct pool {
    pthread_mutex_t lock;
    int workers, free_turns;
    int places, admitted;
    int patient_places, patient;

    pool_job *queue, **queue_end; // jobs not yet begun, oldest first
    runner *parked;               // jobs begun, and waiting for another turn
    atomic_int waiting;           // how many are in those two
    int64_t next_expiry;          // when to look for queued jobs past their deadline

    runner *runners, *idle;
    int runner_count, runner_limit;
    atomic_bool stopping;
    bool closing; // idle threads exit
};

// These need the lock.

// An idle runner, started if need be, or NULL.
runner *runner_claim(pool *pool);
bool runner_available(const pool *pool);
// Gives free turns to those who have run least.
void turns_deal(pool *pool);
void turns_give_back(runner *self);
// Takes the job at `link` off the queue.
pool_job *queue_remove(pool *pool, pool_job **link);
void place_release(pool *pool, const pool_job *job);

// The hosts through which a job, and a recruit, take turns. A budget's context is its runner.
extern const pz_host job_host, recruit_host;

#endif
