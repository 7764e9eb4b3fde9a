// Counts literals in unary, by a tree in which each node adds up its two halves (the totalizer of
// Bailleux and Boufkhad). It gains its outputs one at a time, since few are ever needed.
#ifndef SAMEWORLD_SAT_CDCL_TOTALIZER_H
#define SAMEWORLD_SAT_CDCL_TOTALIZER_H

#include "sameworld/sat/cdcl/cdcl.h"

typedef struct totalizer totalizer;

// One block of the lease, or NULL if there is no room. It needs two inputs or more.
totalizer *totalizer_create(const literal *inputs, int count, pz_lease *lease);

// The nth call returns a literal that holds whenever at least n of the inputs do: LITERAL_FALSE
// once n is more than there are.
literal totalizer_next_output(totalizer *self, cdcl *solver);

#endif
