// A thread for each recruit, joined at the next join.
#include "core/thread_host.h"

#include "core/minmax.h"

static void *run_task(void *argument) {
    host_thread *own = argument;
    pz_budget unlimited = {.lease.memory = own->memory};
    own->task(own->shared, &unlimited);
    pz_lease_end(&unlimited.lease);
    return NULL;
}

static bool recruit(pz_budget *budget, pz_task *task, void *shared) {
    thread_host *host = budget->context;
    if (host->count >= host->most) return false;
    host_thread *fresh = &host->threads[host->count];
    *fresh = (host_thread){.task = task, .shared = shared, .memory = budget->lease.memory};
    if (pthread_create(&fresh->thread, NULL, run_task, fresh) != 0) return false;
    host->count++;
    return true;
}

static void join(pz_budget *budget) {
    for (thread_host *host = budget->context; host->count;)
        pthread_join(host->threads[--host->count].thread, NULL);
}

pz_budget thread_host_budget(thread_host *host, int threads) {
    static const pz_host HOOKS = {.recruit = recruit, .join = join};
    host->most = min_int(threads - 1, MOST_HOST_THREADS);
    host->count = 0;
    return (pz_budget){.host = &HOOKS, .context = host};
}
