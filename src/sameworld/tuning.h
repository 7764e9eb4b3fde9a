// The tuned numbers of The Same World's exact search and schedule. None affects a proof or which
// level a recipe gives. Work is in the units of core/meter.h. The annealing's costs, which make
// sense only beside each other, are in approx/.
#ifndef SAMEWORLD_TUNING_H
#define SAMEWORLD_TUNING_H

// ---- The schedule ----
enum {
    // Bytes for the exact search: more proves a few more levels, and leaves less for other callers.
    EXACT_MEMORY = 192 << 20,
    // Work in one slice: shorter slices answer sooner, and switch engines more often.
    SLICE_WORK = 1 << 16,
    // Work for which the exact search is favoured: nearly all that it will prove is proven by then.
    EXACT_HEAD_START = 1 << 21,
    // The favoured engine gets this many times the other's work.
    FAVOURED_SHARE = 8,
    // Work for each cell before the Lagrangian bound is worth its price, which is about as much.
    WORK_BEFORE_RELAXING = 1000,
    // It waits this many times longer while there is no answer, which matters more.
    UNANSWERED_DELAY = 8,
    // IDDFS gets one part in this many beside branch and bound: more finds short answers sooner.
    IDDFS_SHARE = 16,
    FIRST_IDDFS_SLICE = 1 << 12,
};

// ---- Many searches in one request: grades and repairs ----
enum {
    // Work for each search in the first pass: less lets the easy ones finish sooner.
    FIRST_PASS_WORK = 1 << 16,
    // Each pass begins its searches again with this many times the work: more repeats less, and
    // lets one hard search hold up the rest.
    PASS_GROWTH = 4,
};

// ---- Branch and bound ----
enum {
    // Cases that keep their flow tables: more refill less often, and leave less memory for each.
    CASE_SLOTS = 6,
    // Work in a case's first slice, beyond what its table took: less tries the other end sooner.
    FIRST_CASE_SLICE = 2048,
    // How often the losing cell order's slices may be halved: more wastes less, and recovers later.
    MAX_LEAD = 3,
    // A round of searches should multiply the work by a factor between these. Less repeats work,
    // and more overshoots the shortest length.
    MIN_GROWTH = 3,
    MAX_GROWTH = 6,
};

#endif
