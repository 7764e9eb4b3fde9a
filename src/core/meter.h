// Counts the exact search's work, so that it can be given turns of a size that is the same on
// every machine, and looks at the budget often enough on the way.
#ifndef CORE_METER_H
#define CORE_METER_H

#include "core/budget.h"

typedef struct {
    pz_budget *budget;
    int64_t used; // units of some tens of nanoseconds each
    int64_t check_at;
} meter;

// Counts work done. False once the budget says stop.
static inline bool meter_add(meter *work, int64_t units) {
    enum { UNITS_BETWEEN_CHECKS = 4096 };
    work->used += units;
    if (work->used < work->check_at) return true;
    if (budget_spent(work->budget)) return false;
    work->check_at = work->used + UNITS_BETWEEN_CHECKS;
    return true;
}

#endif
