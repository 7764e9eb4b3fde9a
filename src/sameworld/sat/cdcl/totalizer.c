// A node stands for a range of the inputs, and keeps its outputs in that range of its depth's row.
#include "sameworld/sat/cdcl/totalizer.h"

#include "core/minmax.h"

#include <string.h>

struct totalizer {
    int input_count, output_count;
    literal rows[]; // the inputs, then a row for each depth from 1
};

typedef struct {
    int depth, first, size;
} node;

totalizer *totalizer_create(const literal *inputs, int count, pz_lease *lease) {
    size_t depths = 32 - __builtin_clz(count - 1);
    totalizer *self = pz_lease_take(lease, sizeof *self + (1 + depths) * count * sizeof(literal));
    if (!self) return NULL;
    self->input_count = count;
    self->output_count = 0;
    memcpy(self->rows, inputs, count * sizeof *inputs);
    return self;
}

static literal *outputs_of(totalizer *self, node at) {
    return &self->rows[(at.size > 1 ? at.depth * self->input_count : 0) + at.first];
}

static literal at_least(totalizer *self, node at, int n) {
    return n == 0 ? LITERAL_TRUE : n > at.size ? LITERAL_FALSE : outputs_of(self, at)[n - 1];
}

static void add_output(totalizer *self, cdcl *solver, node at, int n) {
    if (at.size == 1 || at.size < n) return;
    node left = {at.depth + 1, at.first, at.size / 2};
    node right = {at.depth + 1, at.first + left.size, at.size - left.size};
    add_output(self, solver, left, n);
    add_output(self, solver, right, n);
    literal output = outputs_of(self, at)[n - 1] = cdcl_add_variable(solver);
    for (int i = max_int(n - right.size, 0); i <= min_int(n, left.size); i++)
        CDCL_ADD(solver, negated(at_least(self, left, i)), negated(at_least(self, right, n - i)),
                 output);
}

literal totalizer_next_output(totalizer *self, cdcl *solver) {
    node root = {1, 0, self->input_count};
    add_output(self, solver, root, ++self->output_count);
    return at_least(self, root, self->output_count);
}
