// Giving one step of a larger job an earlier deadline, whose passing does not stop the whole.
#ifndef SLIDING_HURRY_H
#define SLIDING_HURRY_H

#include "core/budget.h"

typedef struct {
    int64_t deadline;
    bool hurried;
} hurry;

// Until hurry_end, the budget has no more than `nanoseconds` left.
static inline hurry hurry_begin(pz_budget *budget, int64_t nanoseconds) {
    hurry before = {budget->deadline, !budget->stopped && nanoseconds < budget_time_left(budget)};
    if (before.hurried) budget->deadline = pz_now() + nanoseconds;
    return before;
}

static inline void hurry_end(pz_budget *budget, hurry before) {
    budget->deadline = before.deadline;
    if (before.hurried && budget->stopped == PZ_LIMIT_TIME) budget->stopped = PZ_LIMIT_NONE;
}

#endif
