#include "service/service.h"

#include "sliding/tables.h"

#include <stdio.h>
#include <stdlib.h>

static void map_tables(service *self) {
    const char *directory = self->settings.tables;
    pz_fault fault;
    if (sliding_map_tables(self->solvers.sliding, directory, &fault))
        fprintf(stderr, "puzzled: mapped %zu MB of tables from %s, outside --memory-mb\n",
                sliding_table_usage(self->solvers.sliding).mapped_bytes >> 20, directory);
    else
        fprintf(stderr, "puzzled: warning: %s Using the default tables.\n", fault.detail);
}

service *service_create(const service_settings *settings) {
    service *self = calloc(1, sizeof *self);
    if (self) {
        self->settings = *settings;
        self->memory = pz_memory_create((size_t)settings->memory_mb << 20);
        self->solvers.sliding = self->memory ? sliding_create(self->memory) : NULL;
        self->pool = pool_create(settings->workers, settings->queue);
    }
    if (!self || !self->solvers.sliding || !self->pool) {
        fprintf(stderr, "puzzled: cannot get %d MB of memory and a thread\n", settings->memory_mb);
        service_destroy(self);
        return NULL;
    }
    if (settings->tables) map_tables(self);
    return self;
}

void service_destroy(service *service) {
    if (!service) return;
    pool_destroy(service->pool);
    if (service->solvers.sliding) sliding_destroy(service->solvers.sliding);
    pz_memory_destroy(service->memory);
    free(service);
}

static void start_chore(service *self, chore *work, void (*run)(pool_job *job),
                        void (*done)(pool_job *job, bool ran)) {
    work->service = self;
    work->job = (pool_job){
        .budget.lease.memory = self->memory, .class = POOL_CHORE, .run = run, .done = done};
    pool_submit(self->pool, &work->job);
}

static void build_default(pool_job *job) {
    service *self = ((chore *)job)->service;
    if (!sliding_prepare(self->solvers.sliding, NULL, &job->budget) && !job->budget.stopped)
        fputs("puzzled: warning: --memory-mb has no room for the 4x4 tables, so hard 15-puzzles "
              "will be slow\n",
              stderr);
}

static void default_built(pool_job *job, bool ran) {
    (void)ran;
    pz_lease_end(&job->budget.lease);
    ((chore *)job)->service->ready = true;
}

static void build_wanted(pool_job *job) {
    sliding_build_wanted(((chore *)job)->service->solvers.sliding, &job->budget);
}

// A search may want another table between a build's end and its chore's. The count then keeps the
// one chore from being submitted twice: it is started again from here instead.
static void wanted_built(pool_job *job, bool ran) {
    (void)ran;
    service *self = ((chore *)job)->service;
    pz_lease_end(&job->budget.lease);
    if (--self->wanted_count > 0)
        start_chore(self, &self->wanted_tables, build_wanted, wanted_built);
}

static void table_wanted(void *context) {
    service *self = context;
    if (self->wanted_count++ == 0)
        start_chore(self, &self->wanted_tables, build_wanted, wanted_built);
}

void service_tend_tables(service *service) {
    sliding_on_wanted(service->solvers.sliding, table_wanted, service);
    start_chore(service, &service->default_tables, build_default, default_built);
}
