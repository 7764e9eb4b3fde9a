// Edits that keep the visits and change their order.
#ifndef SAMEWORLD_APPROX_KOPT_H
#define SAMEWORLD_APPROX_KOPT_H

#include "sameworld/approx/annealer.h"

// Cuts some edges, `focus` first, and joins the pieces another way.
void kopt_try(annealer *search, edge focus);

#endif
