// What all requests share: the memory, the pool and the solvers' tables.
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include "pool/pool.h"
#include "service/puzzle.h"

typedef struct {
    int workers, queue;
    int memory_mb;
    int timeout_ms, max_timeout_ms;
    const char *tables; // a directory, or NULL
} service_settings;

typedef struct service service;

// Work of the service's own, run in the pool beside the requests.
typedef struct {
    pool_job job;
    service *service;
} chore;

struct service {
    service_settings settings;
    pz_memory *memory;
    pool *pool;
    struct {
        void *sliding;
    } solvers;
    atomic_bool ready; // the default tables are there, or cannot be had
    chore default_tables, wanted_tables;
    atomic_int wanted_count;
};

// Says on standard error what went wrong, or which table files it mapped.
service *service_create(const service_settings *settings);
// Every request must have been answered, or will be before this returns.
void service_destroy(service *service);

// Builds the default tables in the background, and from now on those that hard searches want.
void service_tend_tables(service *service);

#endif
