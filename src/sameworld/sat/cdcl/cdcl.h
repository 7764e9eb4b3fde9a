// A SAT solver by conflict-driven clause learning (CDCL). It knows nothing of levels.
//
// It is incremental: clauses and variables may be added between searches, and a search may be made
// under assumptions. Constraints that would take too many clauses are left to a theory, which looks
// at each partial assignment and refutes it with a clause.
//
// Memory comes from the meter's lease. Once that is refused, or the budget is spent, the solver has
// `failed`: every call is still safe, and no search gives a verdict.
#ifndef SAMEWORLD_SAT_CDCL_CDCL_H
#define SAMEWORLD_SAT_CDCL_CDCL_H

#include "core/meter.h"

typedef struct cdcl cdcl;

// Twice a variable's number, plus one if it is negated. Variable 0 is always true.
typedef uint32_t literal;
enum { LITERAL_TRUE, LITERAL_FALSE };

static inline literal negated(literal of) {
    return of ^ 1;
}

// It will take at most `memory` bytes. NULL if there is no room.
cdcl *cdcl_create(meter *work, size_t memory);
// NULL is ignored.
void cdcl_destroy(cdcl *solver);
bool cdcl_failed(const cdcl *solver);

// ---- The formula. Adding to it takes back the assignment. ----

// The positive literal of a new variable, which the search tries as false first.
literal cdcl_add_variable(cdcl *solver);
int cdcl_variable_count(const cdcl *solver);

// The literals may repeat, and be constants.
void cdcl_add_clause(cdcl *solver, const literal *literals, int count);
#define CDCL_ADD(solver, ...)                                                                      \
    cdcl_add_clause(solver, (const literal[]){__VA_ARGS__},                                        \
                    sizeof((const literal[]){__VA_ARGS__}) / sizeof(literal))

// A constant if the clauses are known to fix the literal, otherwise the literal itself.
literal cdcl_simplified(const cdcl *solver, literal of);
// Whether the clauses are known to have no model, whatever is assumed.
bool cdcl_refuted(const cdcl *solver);

// ---- Searching ----

typedef enum { CDCL_PAUSED, CDCL_SATISFIED, CDCL_UNSATISFIABLE } cdcl_result;

// Searches are under these assumptions from now on. The array is read until the next call.
void cdcl_assume(cdcl *solver, const literal *assumptions, int count);

// Searches until there is a verdict, the solver fails, or the meter reads `until`. A paused search
// goes on where it was.
cdcl_result cdcl_solve(cdcl *solver, int64_t until);

// Whether a literal is true: in the model after CDCL_SATISFIED, or so far when a theory asks.
bool cdcl_holds(const cdcl *solver, literal of);

// After CDCL_UNSATISFIABLE: whether an assumption is in the core, those that cannot hold together.
bool cdcl_in_core(const cdcl *solver, literal assumption);

// The search tries first the values that have done best so far. This makes it forget those.
void cdcl_reset_phases(cdcl *solver);

// ---- Theories ----

// The literals that are true, in the order in which they became so.
typedef struct {
    const literal *literals;
    int count;
    int unchanged; // this many are as they were when the theory last looked
} cdcl_trail;

// Called whenever unit propagation ends without a conflict. To refute the assignment, it returns a
// clause that holds in every wanted model and whose literals are all false and all different, and
// sets `*count`. Otherwise it returns NULL.
typedef const literal *cdcl_theory(void *context, cdcl_trail trail, int *count);

void cdcl_set_theory(cdcl *solver, cdcl_theory *theory, void *context);

#endif
