// The order of decisions (VSIDS): a heap of variables by their activity, which each conflict raises
// for the variables in it. Assigned variables leave the heap only when they come to its top.
#include "sameworld/sat/cdcl/state.h"
#include "sameworld/tuning.h"

static const float highest_activity = 1e20F;

static void place(cdcl *solver, int index, int position) {
    solver->heap[position] = index;
    solver->variables[index].heap_index = position;
}

static void sift_up(cdcl *solver, int index, int position) {
    float activity = solver->activity[index];
    while (position > 0) {
        int parent = (position - 1) / 2;
        if (solver->activity[solver->heap[parent]] >= activity) break;
        place(solver, solver->heap[parent], position);
        position = parent;
    }
    place(solver, index, position);
}

static void sift_down(cdcl *solver, int index) {
    const float *activity = solver->activity;
    const int *heap = solver->heap;
    int position = 0;
    for (int child = 1; child < solver->heap_size; child = 2 * position + 1) {
        child += child + 1 < solver->heap_size && activity[heap[child + 1]] > activity[heap[child]];
        if (activity[heap[child]] <= activity[index]) break;
        place(solver, heap[child], position);
        position = child;
        solver->ticks++;
    }
    place(solver, index, position);
}

void vsids_insert(cdcl *solver, int index) {
    sift_up(solver, index, solver->heap_size++);
}

void vsids_bump(cdcl *solver, int index) {
    solver->activity[index] += solver->bump;
    int position = solver->variables[index].heap_index;
    if (position != NOT_IN_HEAP) sift_up(solver, index, position);
}

void vsids_decay(cdcl *solver) {
    solver->bump *= 100.0F / VSIDS_DECAY_PERCENT;
    if (solver->bump < highest_activity) return;
    for (int index = 0; index < solver->variable_count; index++)
        solver->activity[index] =
            solver->activity[index] > 1 ? solver->activity[index] / highest_activity : 0;
    solver->bump /= highest_activity;
}

int vsids_pick(cdcl *solver) {
    if (solver->trail_size == solver->variable_count) return 0;
    for (;;) {
        int top = solver->heap[0];
        if (!solver->values[2 * top]) return top;
        solver->variables[top].heap_index = NOT_IN_HEAP;
        if (--solver->heap_size) sift_down(solver, solver->heap[solver->heap_size]);
    }
}
