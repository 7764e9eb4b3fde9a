// Reading strokes that a caller sent, as far as they keep the rules.
#ifndef SAMEWORLD_BREACH_H
#define SAMEWORLD_BREACH_H

#include "sameworld/level.h"

// The first cell that breaks a rule.
typedef struct {
    const char *rule; // what is wrong, as words that follow the cell; NULL if no rule is broken
    int stroke, step; // `step` is -1 where the stroke as a whole is at fault
    pz_cell cell;
} breach;

// Reads `paths`, whatever they hold, into `legal` up to the first breach. They must follow the
// level's `drawn` as far as both go. Unless `finished`, the last of them may still grow.
breach breach_find(const compiled_level *level, const pz_cells *paths, int path_count,
                   bool finished, drawing *legal);

// Writes a sentence about a breach in the strokes of this field.
void breach_describe(breach found, const char *field, char *text, size_t size);

#endif
