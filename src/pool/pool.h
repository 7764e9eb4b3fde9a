// The worker pool: a bounded set of jobs that share a few CPUs.
//
// There are more threads than `workers`, but only `workers` turns. At a budget check a job hands
// its turn to whichever job has run least, so a new quick job overtakes any number of long ones,
// and solvers stay plain recursive code. Every function is safe to call from any thread.
#ifndef POOL_POOL_H
#define POOL_POOL_H

#include <puzzled/budget.h>
#include <stdatomic.h>

typedef struct pool pool;
typedef struct pool_job pool_job;

typedef enum {
    POOL_ORDINARY,
    POOL_PATIENT, // may run for long: these never get the last quarter of the places or threads
    POOL_CHORE,   // the service's own work: takes no place, so it is never refused
} pool_class;

struct pool_job {
    pz_budget budget; // the caller sets the lease and the deadline; the pool, the host
    pool_class class;
    // Does the work on a pool thread. Skipped if the deadline passes, or the job is cancelled,
    // before its first turn.
    void (*run)(pool_job *job);
    // Called exactly once, on any thread. The pool does not touch the job afterwards.
    void (*done)(pool_job *job, bool ran);

    // The pool's own.
    pool_job *next;
    _Atomic pz_limit cancelled;
};

typedef struct {
    int busy;    // turns in use
    int waiting; // jobs without a turn, begun or not
} pool_load;

// At most `workers + queue` jobs are admitted at once. NULL on failure.
pool *pool_create(int workers, int queue);
// Stops every job, waits for each one's `done`, and ends the threads.
void pool_destroy(pool *pool);

// False if there is no place; `done` is then never called.
bool pool_submit(pool *pool, pool_job *job);
// Makes the job's next check report `why`. The job must still exist, but may be done.
void pool_cancel(pool *pool, pool_job *job, pz_limit why);
// From now on every check, in jobs present and future, reports PZ_LIMIT_CANCELLED.
void pool_stop(pool *pool);

pool_load pool_measure(pool *pool);

#endif
