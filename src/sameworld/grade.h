// What is still possible after each cell that a player has drawn. Both functions change the level's
// `drawn`.
#ifndef SAMEWORLD_GRADE_H
#define SAMEWORLD_GRADE_H

#include "core/play.h"
#include "sameworld/level.h"

// Grades legal strokes.
void grade_play(compiled_level *level, const drawing *played, pz_budget *budget, play_grade *grade);

// For a level whose `drawn` cannot win: sets the answer's `keep` and `level_status`, and its
// verdict too if nothing wins the level. It takes one part in `parts` of the time left.
void grade_find_keep(compiled_level *level, pz_budget *budget, int parts, sameworld_answer *answer);

#endif
