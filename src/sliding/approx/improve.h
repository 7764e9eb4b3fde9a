// Shortening an answer, on a board of any size and in either metric. It proves nothing.
//
// It first climbs a ladder of beam searches, each twice as wide as the one before. The rungs do not
// depend on the clock, so a good answer comes at once, better ones follow, and more time never
// gives a longer one.
#ifndef SLIDING_APPROX_IMPROVE_H
#define SLIDING_APPROX_IMPROVE_H

#include "core/random.h"
#include "sliding/best.h"
#include "sliding/sliding.h"

// It holds no memory between calls, and needs no ending.
typedef struct {
    const pz_tile_puzzle *puzzle;
    best_answer *best; //
    pz_budget *budget;
    int64_t end; // on the clock of pz_now: short of the deadline, to leave time to write the answer
    _Atomic int64_t give_up; // the same, or 0 to call back a recruit
    rng random;
    int width;               // of the next rung
    int64_t rung_time;       // served time that the last rung took
    int64_t credit;          // served time that it was given and has not used
    int64_t next_checkpoint; // on the served clock
} improver;

// `best` must hold an answer by the time that the improver runs.
void improver_begin(improver *job, const pz_tile_puzzle *puzzle, best_answer *best,
                    pz_budget *budget);

// Climbs on for this much served time. It takes whole rungs, and what it overruns is taken off the
// next call. It returns sooner if the budget says stop, if the answer meets its lower bound, or if
// it has no memory to search in.
void improver_run(improver *job, int64_t nanoseconds);

// Spends the time until `end`, on the clock of pz_now, with the same early returns. A board too
// large to get a shortest answer from the ladder has most of that time in one search, paced to fit.
void improver_finish(improver *job, int64_t end);

#endif
