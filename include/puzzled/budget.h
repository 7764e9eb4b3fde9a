// What one search may spend: time, memory, and the help of idle workers.
//
//     pz_budget budget = {.lease.memory = memory, .deadline = pz_now() + 1000 * PZ_MILLISECOND};
//     ... solve, and read the answer ...
//     pz_lease_end(&budget.lease);
#ifndef PUZZLED_BUDGET_H
#define PUZZLED_BUDGET_H

#include <puzzled/memory.h>

#define PZ_MILLISECOND INT64_C(1000000)

// Nanoseconds on a clock that never goes back.
PZ_API int64_t pz_now(void);

typedef struct pz_budget pz_budget;

// A share of a search, run on another thread under that thread's own budget. When the budget says
// stop, the task hands back its unfinished work and returns.
typedef void pz_task(void *shared, pz_budget *budget);

// How a program that runs many searches steers one. Any member may be NULL.
typedef struct {
    // Called about every millisecond, or more often. May block, to let other searches run.
    // Anything but PZ_LIMIT_NONE stops the search.
    pz_limit (*check)(pz_budget *budget);
    // Starts `task` on an idle worker, or returns false at once if there is none.
    bool (*recruit)(pz_budget *budget, pz_task *task, void *shared);
    // Waits until every task recruited under this budget has returned.
    void (*join)(pz_budget *budget);
} pz_host;

struct pz_budget {
    pz_lease lease;      // the search's memory, and afterwards the answer's
    int64_t deadline;    // on the clock of pz_now; 0 for none
    const pz_host *host; // NULL for a search that runs alone
    void *context;       // the host's own
    pz_limit stopped;    // set once the search has been told to stop
};

#endif
