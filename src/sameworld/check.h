// Judging what a player did in a valid level. The paths may hold anything. They begin with the
// level's `drawn`, as an answer's do; if there are none, `drawn` is what the player did.
#ifndef SAMEWORLD_CHECK_H
#define SAMEWORLD_CHECK_H

#include "core/play.h"
#include "sameworld/sameworld.h"

// Plays the paths as far as they keep the rules, with no search. The last may be unfinished, so
// half an answer is PZ_NOT_WON. `colors` gets the board where the play ends, as rows * cols cells.
// Returns the colour that it is won in, or 0.
int sameworld_check(const pz_level *level, const pz_cells *paths, int path_count,
                    play_verdict *verdict, int8_t *colors);

// Writes the board after each stroke, the legal part of an illegal one included, and returns how
// many there are: at most PZ_MAX_STARTS, of rows * cols cells each.
int sameworld_boards(const pz_level *level, const pz_cells *paths, int path_count, int8_t *boards);

// Solves the level with nothing drawn, and again after each legal cell, whose stroke may still
// grow.
void sameworld_grade(const pz_level *level, const pz_cells *paths, int path_count,
                     pz_budget *budget, play_grade *grade);

#endif
