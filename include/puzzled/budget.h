// What one search may spend: time, memory, and the help of idle workers.
//
//     pz_budget budget = {.lease.memory = memory, .deadline = pz_now() + 1000 * PZ_MILLISECOND};
//     ... solve, and read the answer ...
//     pz_lease_end(&budget.lease);
#ifndef PUZZLED_BUDGET_H
#define PUZZLED_BUDGET_H

#include <puzzled/host.h>
#include <puzzled/memory.h>

#define PZ_MILLISECOND INT64_C(1000000)

// Nanoseconds on a clock that never goes back.
PZ_API int64_t pz_now(void);

struct pz_budget {
    pz_lease lease;      // the search's memory, and afterwards the answer's
    int64_t deadline;    // on the clock of pz_now; 0 for none
    const pz_host *host; // NULL for a search that runs alone
    void *context;       // the host's own
    pz_limit stopped;    // set once the search has been told to stop
};

#endif
