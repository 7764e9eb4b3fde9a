// The pool's promises, shown by the order of events and never by how long they take.
#include "core/budget.h"
#include "pool/pool.h"
#include "tests/support/suite.h"

#include <sched.h>
#include <semaphore.h>

typedef struct {
    pool_job job;
    atomic_bool begun, release, finished;
    bool ran;
    atomic_int helpers, helpers_left;
    sem_t done;
} probe;

static void note_done(pool_job *job, bool ran) {
    probe *self = (probe *)job;
    self->ran = ran;
    self->finished = true;
    sem_post(&self->done);
}

static void run_quick(pool_job *job) {
    ((probe *)job)->begun = true;
}

static void run_until_stopped(pool_job *job) {
    ((probe *)job)->begun = true;
    while (!budget_spent(&job->budget)) {
    }
}

// Never checks, so it keeps its turn.
static void run_until_released(pool_job *job) {
    probe *self = (probe *)job;
    self->begun = true;
    while (!self->release)
        sched_yield();
}

static bool submit(pool *pool, probe *self, void (*run)(pool_job *), pool_job job) {
    *self = (probe){.job = job};
    self->job.run = run;
    self->job.done = note_done;
    sem_init(&self->done, 0, 0);
    return pool_submit(pool, &self->job);
}

static void start(pool *pool, probe *self, void (*run)(pool_job *)) {
    ck_assert(submit(pool, self, run, (pool_job){0}));
    while (!self->begun)
        sched_yield();
}

START_TEST(a_quick_job_overtakes_endless_ones) {
    pool *pool = pool_create(1, 16);
    probe endless[8], quick;
    for (int i = 0; i < 8; i++)
        start(pool, &endless[i], run_until_stopped);
    start(pool, &quick, run_quick);
    sem_wait(&quick.done);
    for (int i = 0; i < 8; i++)
        ck_assert(!endless[i].finished);
    pool_destroy(pool);
    for (int i = 0; i < 8; i++)
        ck_assert(endless[i].finished && endless[i].job.budget.stopped == PZ_LIMIT_CANCELLED);
}
END_TEST

static atomic_int running, most_running;

static void run_counting(pool_job *job) {
    for (int64_t worked = 0; worked < 5 * PZ_MILLISECOND && !budget_spent(&job->budget);) {
        int now_running = ++running;
        if (now_running > most_running) most_running = now_running;
        int64_t began = pz_now();
        sched_yield();
        worked += pz_now() - began;
        running--;
    }
}

START_TEST(no_more_jobs_run_at_once_than_there_are_workers) {
    enum { JOBS = 100 }; // more than there are threads
    pool *pool = pool_create(2, JOBS);
    static probe probes[JOBS];
    for (int i = 0; i < JOBS; i++)
        ck_assert(submit(pool, &probes[i], run_counting, (pool_job){0}));
    for (int i = 0; i < JOBS; i++) {
        sem_wait(&probes[i].done);
        ck_assert(probes[i].ran);
    }
    ck_assert_int_le(most_running, 2);
    ck_assert_int_eq(pool_measure(pool).busy + pool_measure(pool).waiting, 0);
    pool_destroy(pool);
}
END_TEST

START_TEST(places_are_bounded_and_some_are_kept_from_patient_jobs) {
    pool *pool = pool_create(1, 4);
    probe blocker, patient[5], ordinary[2], chore;
    ck_assert(submit(pool, &blocker, run_until_released, (pool_job){.class = POOL_PATIENT}));
    for (int i = 0; i < 4; i++)
        ck_assert(submit(pool, &patient[i], run_quick, (pool_job){.class = POOL_PATIENT}) ==
                  (i < 3));
    ck_assert(submit(pool, &ordinary[0], run_quick, (pool_job){0}));
    ck_assert(!submit(pool, &ordinary[1], run_quick, (pool_job){0}));
    ck_assert(submit(pool, &chore, run_quick, (pool_job){.class = POOL_CHORE}));

    pool_cancel(pool, &patient[1].job, PZ_LIMIT_TIME);
    ck_assert(patient[1].finished && !patient[1].ran);
    ck_assert(submit(pool, &patient[4], run_quick, (pool_job){.class = POOL_PATIENT}));
    blocker.release = true;
    pool_destroy(pool);
    ck_assert(patient[4].ran && ordinary[0].ran && chore.ran && !patient[3].finished);
}
END_TEST

START_TEST(a_job_whose_deadline_passes_in_the_queue_never_runs) {
    pool *pool = pool_create(1, 100);
    static probe endless[65]; // one for every thread
    for (int i = 0; i < 65; i++)
        start(pool, &endless[i], run_until_stopped);
    probe late;
    ck_assert(submit(pool, &late, run_quick,
                     (pool_job){.budget.deadline = pz_now() + 2 * PZ_MILLISECOND}));
    sem_wait(&late.done);
    ck_assert(!late.ran && !late.begun);
    pool_destroy(pool);
}
END_TEST

START_TEST(a_job_without_a_turn_still_meets_its_deadline_and_its_cancel) {
    pool *pool = pool_create(1, 4);
    probe timed, cancelled, blocker;
    start(pool, &cancelled, run_until_stopped);
    ck_assert(submit(pool, &timed, run_until_stopped,
                     (pool_job){.budget.deadline = pz_now() + 300 * PZ_MILLISECOND}));
    start(pool, &blocker, run_until_released);
    pool_cancel(pool, &cancelled.job, PZ_LIMIT_MEMORY);
    sem_wait(&cancelled.done);
    sem_wait(&timed.done);
    ck_assert_int_eq(cancelled.job.budget.stopped, PZ_LIMIT_MEMORY);
    ck_assert_int_eq(timed.job.budget.stopped, PZ_LIMIT_TIME);
    ck_assert_int_eq(pool_measure(pool).busy, 1);
    blocker.release = true;
    pool_destroy(pool);
}
END_TEST

static void help_until_stopped(void *shared, pz_budget *budget) {
    probe *self = shared;
    while (!budget_spent(budget)) {
    }
    self->helpers_left++;
}

static void run_with_help(pool_job *job) {
    probe *self = (probe *)job;
    while (budget_recruit(&job->budget, help_until_stopped, self))
        self->helpers++;
    self->begun = true;
    budget_join(&job->budget);
}

START_TEST(idle_workers_help_and_give_way) {
    pool *pool = pool_create(2, 4);
    probe leader, arrival;
    start(pool, &leader, run_with_help);
    ck_assert_int_eq(leader.helpers, 1);
    ck_assert_int_eq(pool_measure(pool).busy, 2);
    ck_assert(!leader.finished);
    start(pool, &arrival, run_quick);
    sem_wait(&leader.done);
    ck_assert_int_eq(leader.helpers_left, 1);
    pool_destroy(pool);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_quick_job_overtakes_endless_ones);
    tcase_add_test(tests, no_more_jobs_run_at_once_than_there_are_workers);
    tcase_add_test(tests, places_are_bounded_and_some_are_kept_from_patient_jobs);
    tcase_add_test(tests, a_job_whose_deadline_passes_in_the_queue_never_runs);
    tcase_add_test(tests, a_job_without_a_turn_still_meets_its_deadline_and_its_cancel);
    tcase_add_test(tests, idle_workers_help_and_give_way);
}
