// Accepting an edit, by the cells that it leaves wrong.
#ifndef SAMEWORLD_APPROX_EFFECTS_H
#define SAMEWORLD_APPROX_EFFECTS_H

#include "sameworld/approx/annealer.h"

void effects_begin(annealer *search);
// Lists the cells that the path set leaves wrong, by the rules, and returns how many there are.
int effects_list_wrong(annealer *search, cell_id *wrong);
// Brings the annealer's own list up to date.
void effects_review(annealer *search);
// The same, unless the wrong cells now cost over `slack` more than those in the list.
bool effects_accept(annealer *search, int slack);

// Makes `search->change`, unless it breaks a rule or adds over `slack` to the cost of wrong cells.
bool effects_commit(annealer *search, int slack, bool keeps_parity);
// The same for a change that keeps each cell's visits odd or even.
bool effects_commit_even(annealer *search, int slack);

#endif
