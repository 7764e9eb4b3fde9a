// From a level to a formula, and from a model back to an answer.
#ifndef SAMEWORLD_SAT_ENCODE_H
#define SAMEWORLD_SAT_ENCODE_H

#include "sameworld/answer_set.h"
#include "sameworld/best.h"
#include "sameworld/sat/encoding.h"

// A solver whose models are the answers to `best`'s level that end in `color` and are shorter than
// `best`, as that is whenever it searches. It takes at most about `memory` bytes. NULL if there is
// no room, or the budget is spent.
encoding *encoding_create(const best_answer *best, int color, meter *work, size_t memory);
// NULL is ignored.
void encoding_destroy(encoding *formula, pz_lease *lease);

// Offers the answer in the solver's model, which `best` is bound to take.
void encoding_offer_model(const encoding *formula, best_answer *best);
// Adds it to the set instead, and rules out its strokes, in any order, from then on.
void encoding_collect_model(const encoding *formula, answer_set *set);

#endif
