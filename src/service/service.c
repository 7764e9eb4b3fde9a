#include "service/service.h"

#include "service/log.h"

#include <stdlib.h>

static void map_tables(const table_keeper *keeper, const char *directory) {
    pz_fault fault = {0};
    if (!keeper->hooks->map(keeper->tables, directory, &fault)) {
        notice("warning: %s Using the default tables.", fault.detail);
        return;
    }
    if (fault.detail[0]) notice("warning: %s", fault.detail);
    notice("mapped %zu MB of tables from %s, outside --memory-mb",
           keeper->hooks->usage(keeper->tables).mapped_bytes >> 20, directory);
}

static bool create_tables(service *self) {
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        table_keeper *keeper = &self->keepers[i];
        keeper->service = self;
        keeper->hooks = PUZZLES[i]->tables;
        if (!keeper->hooks) continue;
        keeper->tables = keeper->hooks->create(self->memory);
        if (!keeper->tables) return false;
        if (self->settings.tables) map_tables(keeper, self->settings.tables);
    }
    return true;
}

service *service_create(const service_settings *settings) {
    service *self = calloc(1, sizeof *self);
    if (self) {
        self->settings = *settings;
        self->memory = pz_memory_create((size_t)settings->memory_mb << 20);
        self->pool = pool_create(settings->workers, settings->queue);
    }
    if (self && self->memory && self->pool && create_tables(self)) return self;
    notice("cannot get %d MB of memory and a thread", settings->memory_mb);
    service_destroy(self);
    return NULL;
}

void service_destroy(service *service) {
    if (!service) return;
    pool_destroy(service->pool);
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        const table_keeper *keeper = &service->keepers[i];
        if (keeper->tables) keeper->hooks->destroy(keeper->tables);
    }
    pz_memory_destroy(service->memory);
    free(service);
}

// ---- Building tables in the background ----

static void build(pool_job *job) {
    const table_keeper *keeper = (table_keeper *)job;
    if (job->class == POOL_CHORE) {
        keeper->hooks->build_wanted(keeper->tables, &job->budget);
    } else {
        if (!keeper->hooks->build_default(keeper->tables, &job->budget) && !job->budget.stopped)
            notice("warning: %s", keeper->hooks->without_default);
        keeper->service->defaults_unbuilt--;
    }
    pz_lease_end(&job->budget.lease);
}

static void start_build(table_keeper *keeper, pool_class class);

// A table may be wanted while the one chore is in the pool. It is then started again from here.
static void built(pool_job *job, bool ran) {
    (void)ran;
    table_keeper *keeper = (table_keeper *)job;
    if (--keeper->builds_due > 0) start_build(keeper, POOL_CHORE);
}

static void start_build(table_keeper *keeper, pool_class class) {
    keeper->job = (pool_job){.budget.lease.memory = keeper->service->memory,
                             .class = class,
                             .run = build,
                             .done = built};
    pool_submit(keeper->service->pool, &keeper->job);
}

static void table_wanted(void *context) {
    table_keeper *keeper = context;
    if (keeper->builds_due++ == 0) start_build(keeper, POOL_CHORE);
}

void service_tend_tables(service *service) {
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        table_keeper *keeper = &service->keepers[i];
        if (!keeper->tables) continue;
        keeper->hooks->on_wanted(keeper->tables, table_wanted, keeper);
        keeper->builds_due++;
        service->defaults_unbuilt++;
        start_build(keeper, POOL_URGENT_CHORE);
    }
}

bool service_is_ready(const service *service) {
    return service->defaults_unbuilt == 0;
}

void *service_tables(const service *service, const operation *operation) {
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (operation == &PUZZLES[i]->operations[operation->kind])
            return service->keepers[i].tables;
    return NULL;
}

table_usage service_table_usage(const service *service) {
    table_usage total = {0};
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        const table_keeper *keeper = &service->keepers[i];
        if (!keeper->tables) continue;
        table_usage usage = keeper->hooks->usage(keeper->tables);
        total.built_bytes += usage.built_bytes;
        total.mapped_bytes += usage.mapped_bytes;
    }
    return total;
}
