// Unit propagation with two watched literals, and its undoing.
#include "core/minmax.h"
#include "sameworld/sat/cdcl/state.h"

// Moves a clause's watch from its second literal, which is false, to one that is not, if it has
// one.
static inline bool move_watch(cdcl *solver, clause *visited, clause_ref ref) {
    literal *literals = visited->literals;
    for (uint32_t i = 2; i < visited->size; i++) {
        literal candidate = literals[i];
        if (solver->values[candidate] < 0) continue;
        literals[i] = literals[1];
        literals[1] = candidate;
        storage_watch(solver, candidate, (watch){literals[0], ref});
        solver->ticks += i / 8;
        return true;
    }
    solver->ticks += visited->size / 8;
    return false;
}

// Visits the clauses that watch a literal which has just become false. What the loop reads is kept
// in locals, since a store to a value could alias any member of the solver.
static clause_ref visit_watches(cdcl *solver, literal falsified) {
    const int8_t *values = solver->values;
    watch *pool = solver->pool;
    watch_list *list = &solver->watches[falsified];
    uint32_t next = list->begin, kept = next, end = next + list->size, ticks = 2 + list->size / 4;
    clause_ref conflict = NO_CLAUSE;
    while (next < end) {
        watch entry = pool[kept++] = pool[next++];
        if (values[entry.blocker] > 0) continue;
        literal other = entry.blocker;
        clause_ref reason = BINARY | falsified;
        if (entry.ref != BINARY) {
            clause *visited = clause_at(solver, reason = entry.ref);
            ticks += 2;
            other = visited->literals[0] ^ visited->literals[1] ^ falsified;
            pool[kept - 1].blocker = other;
            if (values[other] > 0) continue;
            visited->literals[0] = other;
            visited->literals[1] = falsified;
            if (move_watch(solver, visited, entry.ref)) {
                pool = solver->pool;
                kept--;
                continue;
            }
        }
        if (values[other] < 0) {
            conflict = reason;
            solver->conflict_literal = other;
            break;
        }
        assign(solver, other, reason);
    }
    while (next < end)
        pool[kept++] = pool[next++];
    list->size = kept - list->begin;
    solver->ticks += ticks;
    return conflict;
}

clause_ref propagate_units(cdcl *solver) {
    clause_ref conflict = NO_CLAUSE;
    while (conflict == NO_CLAUSE && solver->propagated < solver->trail_size)
        conflict = visit_watches(solver, negated(solver->trail[solver->propagated++]));
    return conflict;
}

void propagate_backtrack(cdcl *solver, int level) {
    if (solver->level <= level) return;
    int size = solver->levels[level + 1].trail_size;
    solver->ticks += solver->trail_size - size;
    while (solver->trail_size > size) {
        literal undone = solver->trail[--solver->trail_size];
        solver->values[undone] = solver->values[negated(undone)] = 0;
        variable *its = variable_of(solver, undone);
        its->saved = value_making(undone);
        if (its->heap_index == NOT_IN_HEAP) vsids_insert(solver, (int)(undone >> 1));
    }
    solver->level = level;
    solver->propagated = size;
    solver->theory_unchanged = min_int(solver->theory_unchanged, size);
}
