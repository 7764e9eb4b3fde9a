// Edits that add or drop visits.
#ifndef SAMEWORLD_APPROX_TOGGLE_H
#define SAMEWORLD_APPROX_TOGGLE_H

#include "sameworld/approx/annealer.h"

// Adds or drops a visit to one cell near `focus` in each of two paths.
void toggle_try(annealer *search, edge focus);
// Adds or drops a visit to a cell in one path, which changes the cell's colour.
void toggle_try_flip(annealer *search, int path, int cell);
// Plans that flip in the path `among` these (a bit for each) where it costs least. False if none
// can.
bool toggle_plan_flip(annealer *search, unsigned among, int cell);

#endif
