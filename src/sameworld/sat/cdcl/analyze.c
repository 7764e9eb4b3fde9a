// Conflict analysis: resolves a false clause with the reasons for its literals, back to the first
// unique implication point, and drops the literals that the others imply.
#include "sameworld/sat/cdcl/state.h"

enum { UNMARKED, SEEN, IMPLIED, NOT_IMPLIED };
enum { DEEPEST_MINIMIZATION = 64 };

static void mark(cdcl *solver, literal of, int how) {
    variable_of(solver, of)->mark = how;
    solver->marked[solver->marked_count++] = (int)(of >> 1);
}

static void clear_marks(cdcl *solver) {
    while (solver->marked_count)
        solver->variables[solver->marked[--solver->marked_count]].mark = UNMARKED;
}

// Also stamps the levels that it counts.
int analyze_glue(cdcl *solver, const literal *literals, int count) {
    int glue = 0;
    solver->level_stamp++;
    for (int i = 0; i < count; i++) {
        decision_level *level = &solver->levels[variable_of(solver, literals[i])->level];
        glue += level->stamp != solver->level_stamp;
        level->stamp = solver->level_stamp;
    }
    return glue;
}

// Whether the learnt clause's other literals, being false, make this one false too. The clause's
// levels must be stamped: no literal of another level can follow from it.
static bool is_implied(cdcl *solver, literal of, int depth) {
    const variable *its = variable_of(solver, of);
    if (its->level == 0) return true;
    if (depth > 0 && its->mark != UNMARKED) return its->mark != NOT_IMPLIED;
    if (its->reason == NO_CLAUSE || depth > DEEPEST_MINIMIZATION ||
        solver->levels[its->level].stamp != solver->level_stamp)
        return false;
    int count;
    literal pair[2];
    const literal *reason = clause_literals(solver, its->reason, negated(of), pair, &count);
    bool implied = true;
    for (int i = 1; implied && i < count; i++)
        implied = is_implied(solver, reason[i], depth + 1);
    solver->ticks += 3;
    if (depth > 0) mark(solver, of, implied ? IMPLIED : NOT_IMPLIED);
    return implied;
}

static void minimize(cdcl *solver) {
    analyze_glue(solver, solver->learnt, solver->learnt_size);
    int kept = 1;
    for (int i = 1; i < solver->learnt_size; i++)
        if (!is_implied(solver, solver->learnt[i], 0)) solver->learnt[kept++] = solver->learnt[i];
    solver->learnt_size = kept;
}

// Adds a clause's new literals of earlier levels to the learnt one, and counts those of this level.
static int resolve(cdcl *solver, clause_ref ref, literal implied) {
    int count, open = 0;
    literal pair[2];
    const literal *literals = clause_literals(solver, ref, implied, pair, &count);
    if (!(ref & BINARY)) clause_at(solver, ref)->used = true;
    solver->ticks += 4 + count;
    for (int i = 0; i < count; i++) {
        const variable *its = variable_of(solver, literals[i]);
        if (its->mark != UNMARKED || its->level == 0) continue;
        mark(solver, literals[i], SEEN);
        vsids_bump(solver, (int)(literals[i] >> 1));
        if (its->level == solver->level)
            open++;
        else
            solver->learnt[solver->learnt_size++] = literals[i];
    }
    return open;
}

int analyze_conflict(cdcl *solver, clause_ref conflict) {
    solver->learnt_size = 1;
    int open = resolve(solver, conflict, solver->conflict_literal);
    const literal *latest = solver->trail + solver->trail_size;
    for (;;) {
        const variable *its = variable_of(solver, *--latest);
        if (its->mark == UNMARKED) continue;
        if (--open == 0) break;
        open += resolve(solver, its->reason, *latest);
    }
    solver->learnt[0] = negated(*latest);
    minimize(solver);
    clear_marks(solver);
    vsids_decay(solver);
    return analyze_glue(solver, solver->learnt, solver->learnt_size);
}

static void mark_unseen(cdcl *solver, const literal *literals, int count) {
    for (int i = 0; i < count; i++) {
        const variable *its = variable_of(solver, literals[i]);
        if (its->mark == UNMARKED && its->level > 0) mark(solver, literals[i], SEEN);
    }
}

void analyze_core(cdcl *solver, const literal *literals, int count) {
    mark_unseen(solver, literals, count);
    for (int i = 0; i < solver->marked_count; i++) {
        variable *its = &solver->variables[solver->marked[i]];
        its->in_core = its->reason == NO_CLAUSE;
        if (its->in_core) continue;
        literal pair[2];
        const literal *reason = clause_literals(solver, its->reason, LITERAL_TRUE, pair, &count);
        mark_unseen(solver, reason, count);
    }
    solver->ticks += 4 * solver->marked_count;
    clear_marks(solver);
}
