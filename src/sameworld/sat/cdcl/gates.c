// Writes gates and small constraints as clauses.
#include "sameworld/sat/cdcl/gates.h"

// A parity of this many literals is written out, with a clause for each assignment that it forbids.
enum { WIDEST_PARITY = 4 };

// The output is a new variable with this sign, so that either gate's result is first tried as
// false.
static literal disjunction(cdcl *solver, literal a, literal b, literal sign) {
    a = cdcl_simplified(solver, a);
    b = cdcl_simplified(solver, b);
    if (a == LITERAL_TRUE || b == LITERAL_FALSE || a == b) return a;
    if (b == LITERAL_TRUE || a == LITERAL_FALSE) return b;
    literal output = cdcl_add_variable(solver) ^ sign;
    CDCL_ADD(solver, negated(a), output);
    CDCL_ADD(solver, negated(b), output);
    CDCL_ADD(solver, negated(output), a, b);
    return output;
}

literal gate_or(cdcl *solver, literal a, literal b) {
    return disjunction(solver, a, b, 0);
}

literal gate_and(cdcl *solver, literal a, literal b) {
    return negated(disjunction(solver, negated(a), negated(b), 1));
}

// Takes at most WIDEST_PARITY literals.
static void forbid_parity(cdcl *solver, const literal *literals, int count, unsigned parity) {
    for (unsigned signs = 0; signs < 1U << count; signs++) {
        if ((unsigned)__builtin_parity(signs) != parity) continue;
        literal clause[WIDEST_PARITY];
        for (int i = 0; i < count; i++)
            clause[i] = literals[i] ^ (signs >> i & 1);
        cdcl_add_clause(solver, clause, count);
    }
}

literal gate_xor(cdcl *solver, literal a, literal b) {
    a = cdcl_simplified(solver, a);
    b = cdcl_simplified(solver, b);
    if (a <= LITERAL_FALSE || b <= LITERAL_FALSE) return negated(a ^ b);
    literal output = cdcl_add_variable(solver);
    forbid_parity(solver, (literal[]){a, b, output}, 3, 1);
    return output;
}

literal gate_if(cdcl *solver, literal condition, literal then, literal otherwise) {
    condition = cdcl_simplified(solver, condition);
    if (condition == LITERAL_TRUE || then == otherwise) return then;
    if (condition == LITERAL_FALSE) return otherwise;
    literal output = cdcl_add_variable(solver);
    for (literal sign = 0; sign < 2; sign++) {
        CDCL_ADD(solver, negated(output ^ sign), negated(condition), then ^ sign);
        CDCL_ADD(solver, negated(output ^ sign), condition, otherwise ^ sign);
        CDCL_ADD(solver, negated(output ^ sign), then ^ sign, otherwise ^ sign);
    }
    return output;
}

literal gate_any(cdcl *solver, const literal_list *inputs) {
    if (inputs->count < 2) return inputs->count ? inputs->items[0] : LITERAL_FALSE;
    literal output = cdcl_add_variable(solver);
    require_any(solver, output, inputs);
    return output;
}

void require_any(cdcl *solver, literal output, const literal_list *inputs) {
    literal clause[MAX_GATE_INPUTS + 1];
    for (int i = 0; i < inputs->count; i++) {
        clause[i] = inputs->items[i];
        CDCL_ADD(solver, negated(clause[i]), output);
    }
    clause[inputs->count] = negated(output);
    cdcl_add_clause(solver, clause, inputs->count + 1);
}

void require_at_most_one(cdcl *solver, const literal_list *inputs) {
    for (int i = 1; i < inputs->count; i++)
        for (int j = 0; j < i; j++)
            CDCL_ADD(solver, negated(inputs->items[i]), negated(inputs->items[j]));
}

void require_parity(cdcl *solver, literal odd, const literal_list *inputs) {
    literal open[WIDEST_PARITY];
    int count = 0;
    unsigned forbidden = 1;
    for (int i = 0; i <= inputs->count; i++) {
        literal next = cdcl_simplified(solver, i < inputs->count ? inputs->items[i] : odd);
        forbidden ^= next == LITERAL_TRUE;
        if (next <= LITERAL_FALSE) continue;
        if (count == WIDEST_PARITY) {
            literal last = open[count - 1], sum = open[count - 1] = cdcl_add_variable(solver);
            forbid_parity(solver, open, count, 1);
            open[0] = sum;
            open[1] = last;
            count = 2;
        }
        open[count++] = next;
    }
    forbid_parity(solver, open, count, forbidden);
}

void counter_add(cdcl *solver, literal *more_than, int size, literal input) {
    more_than[size] = LITERAL_FALSE;
    for (int n = size; n >= 0; n--) {
        literal reached = n ? gate_and(solver, more_than[n - 1], input) : input;
        more_than[n] = gate_or(solver, more_than[n], reached);
    }
}
