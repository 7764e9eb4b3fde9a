// The different answers of one length. The same strokes in another order are the same answer.
#ifndef SAMEWORLD_ANSWER_SET_H
#define SAMEWORLD_ANSWER_SET_H

#include "sameworld/level.h"

typedef struct {
    const compiled_level *level;
    pz_lease *lease;
    int length; // of every answer
    int count, capacity;
    pz_strokes *answers;
    uint64_t *hashes;
    bool closed; // it has turned a new answer away, for lack of capacity or of memory
} answer_set;

// False if there is no memory.
bool answer_set_begin(answer_set *set, const compiled_level *level, int length, int capacity,
                      pz_lease *lease);
void answer_set_end(answer_set *set);

// Takes strokes of the set's length that win, unless it has them already or becomes `closed`.
void answer_set_add(answer_set *set, const drawing *strokes);

#endif
