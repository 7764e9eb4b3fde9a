// Hooks for a program that schedules many searches. A program that runs one at a time needs none.
#ifndef PUZZLED_HOST_H
#define PUZZLED_HOST_H

#include <puzzled/common.h>

typedef struct pz_budget pz_budget;

// A share of a search, run on another thread under that thread's own budget. When the budget says
// stop, the task hands back its unfinished work and returns.
typedef void pz_task(void *shared, pz_budget *budget);

// How a program that runs many searches steers one. Any member may be NULL.
typedef struct pz_host {
    // Called about every millisecond, or more often. May block, to let other searches run.
    // Anything but PZ_LIMIT_NONE stops the search.
    pz_limit (*check)(pz_budget *budget);
    // Starts `task` on an idle worker, or returns false at once if there is none.
    bool (*recruit)(pz_budget *budget, pz_task *task, void *shared);
    // Waits until every task recruited under this budget has returned.
    void (*join)(pz_budget *budget);
} pz_host;

#endif
