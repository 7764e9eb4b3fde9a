// Logic gates and small constraints as clauses (Tseitin's encoding). A gate whose output is known,
// or is one of its inputs, makes no variable.
#ifndef SAMEWORLD_SAT_CDCL_GATES_H
#define SAMEWORLD_SAT_CDCL_GATES_H

#include "sameworld/sat/cdcl/cdcl.h"

enum { MAX_GATE_INPUTS = 80 };

// A few literals.
typedef struct {
    int count;
    literal items[MAX_GATE_INPUTS];
} literal_list;

// Leaves out LITERAL_FALSE, which counts for nothing in any of the constraints below.
static inline void list_add(literal_list *list, literal item) {
    if (item != LITERAL_FALSE) list->items[list->count++] = item;
}

literal gate_or(cdcl *solver, literal a, literal b);
literal gate_and(cdcl *solver, literal a, literal b);
literal gate_xor(cdcl *solver, literal a, literal b);
literal gate_if(cdcl *solver, literal condition, literal then, literal otherwise);
literal gate_any(cdcl *solver, const literal_list *inputs);

// `output` holds exactly when some input does.
void require_any(cdcl *solver, literal output, const literal_list *inputs);
// By a clause for each pair.
void require_at_most_one(cdcl *solver, const literal_list *inputs);
// `odd` holds exactly when an odd number of the inputs do.
void require_parity(cdcl *solver, literal odd, const literal_list *inputs);

// Adds an input to a unary counter, in which `more_than[n]` holds exactly when more than n of the
// inputs do. It has `size` outputs before, and one more after.
void counter_add(cdcl *solver, literal *more_than, int size, literal input);

#endif
