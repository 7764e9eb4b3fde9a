// Running a search as one step of a larger job.
#ifndef SLIDING_BUDGET_PART_H
#define SLIDING_BUDGET_PART_H

#include "core/budget.h"

// A part of a budget: a lease of its own, and an earlier deadline whose passing does not stop the
// whole. While it lasts, the budget itself stands for the part.
typedef struct {
    pz_lease lease;
    int64_t deadline;
    bool hurried;
} budget_part;

static inline budget_part budget_part_begin(pz_budget *budget, int64_t nanoseconds) {
    budget_part whole = {.lease = budget->lease,
                         .deadline = budget->deadline,
                         .hurried = !budget->stopped && nanoseconds < budget_time_left(budget)};
    budget->lease = (pz_lease){.memory = whole.lease.memory};
    if (whole.hurried) budget->deadline = pz_now() + nanoseconds;
    return whole;
}

// Gives back all that the part has taken.
static inline void budget_part_end(pz_budget *budget, const budget_part *whole) {
    pz_lease_end(&budget->lease);
    budget->lease = whole->lease;
    budget->deadline = whole->deadline;
    if (whole->hurried && budget->stopped == PZ_LIMIT_TIME) budget->stopped = PZ_LIMIT_NONE;
}

#endif
