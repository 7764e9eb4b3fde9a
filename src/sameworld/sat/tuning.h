// The tuned numbers of the SAT engines. None affects a proof. Work is in the units of core/meter.h.
#ifndef SAMEWORLD_SAT_TUNING_H
#define SAMEWORLD_SAT_TUNING_H

// ---- Clause learning ----
enum {
    // What is left of a variable's activity after a conflict: less keeps the search more local.
    VSIDS_DECAY_PERCENT = 95,
    // Conflicts between restarts, times Luby's sequence: more finds models, fewer finds
    // refutations.
    RESTART_UNIT = 256,
    // Conflicts before learnt clauses are first forgotten, and how many more each time after that:
    // more keeps more knowledge, and propagates more slowly.
    FIRST_REDUCTION = 1000,
    REDUCTION_STEP = 100,
    // Learnt clauses of at most this glue are never forgotten.
    KEPT_GLUE = 2,
};

// ---- Shrinking cores ----
enum {
    // Work for trying a core without one assumption: the least, and one part in so many of all work
    // so far, up to the most. More makes smaller cores, which make every later search easier.
    LEAST_TRIAL_WORK = 1500,
    TRIAL_SHARE = 100,
    MOST_TRIAL_WORK = 10000,
    // A core may take the work of this many such trials.
    TRIALS_PER_CORE = 20,
};

// ---- The finder ----
enum {
    // Work for each variable in a local round, and in the shortest fresh ones: less tries more
    // guesses, and finishes fewer.
    LOCAL_ROUND_WORK = 20,
    FRESH_ROUND_WORK = 40,
    LOOSE_ROUND_WORK = 160,
    // The local rounds' part of the work: more shortens the best answer sooner, and stays nearer
    // it.
    LOCAL_PERCENT = 70,
    // They get this much work in a row after each shorter answer, when they are likeliest to
    // succeed.
    LOCAL_HEAD_START = 30000,
    // Cores that a line's guess survives, for each cell by which it is better than the opposite.
    LINE_WEIGHT = 10,
    // The less likely colour gets one fresh round in about this many if it leaves twice the cells.
    COLOR_ODDS = 16,
};

#endif
