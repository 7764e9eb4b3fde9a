// The Same World, as the service sees it.
#include "service/puzzle.h"
#include "wire/sameworld/wire.h"
#include "wire/verdict.h"

typedef struct {
    sameworld_request request;
    sameworld_answer answer;
} solving;

static bool read_level(reader *in, void *task) {
    return read_sameworld_request(in, &((solving *)task)->request);
}

static const pz_verdict *solve(solvers *solvers, void *task, pz_budget *budget) {
    (void)solvers;
    solving *self = task;
    sameworld_solve(&self->request.level, budget, NULL, &self->answer);
    return &self->answer.verdict;
}

static bool replay(void *task, pz_lease *lease, bool *starved) {
    (void)lease;
    (void)starved;
    const solving *self = task;
    const sameworld_answer *answer = &self->answer;
    int length = 0;
    for (int i = 0; i < answer->strokes.path_count; i++)
        length += answer->strokes.paths[i].count;
    int color =
        sameworld_replay(&self->request.level, answer->strokes.paths, answer->strokes.path_count);
    return color != 0 && color == answer->strokes.color && length == answer->verdict.length;
}

static void write_answer(buffer *out, const void *task) {
    const solving *self = task;
    put_sameworld_answer(out, &self->request, &self->answer);
}

typedef struct {
    pz_level_recipe recipe;
    pz_verdict verdict;
    pz_level level;
} generating;

static bool read_recipe(reader *in, void *task) {
    return read_sameworld_recipe(in, &((generating *)task)->recipe);
}

static const pz_verdict *generate(solvers *solvers, void *task, pz_budget *budget) {
    (void)solvers;
    generating *self = task;
    sameworld_generate(&self->recipe, budget, &self->level, &self->verdict);
    return &self->verdict;
}

static void write_generated(buffer *out, const void *task) {
    const generating *self = task;
    put_generated(out, &self->verdict, self->recipe.seed);
    if (self->verdict.status == PZ_SOLVED) {
        put(out, ",\"puzzle\":");
        put_sameworld_level(out, &self->level);
    }
    put(out, "}\n");
}

const puzzle sameworld_puzzle = {
    .name = "sameworld",
    .solve = {.route = "/sameworld",
              .task_bytes = sizeof(solving),
              .read = read_level,
              .run = solve,
              .replay = replay,
              .write = write_answer},
    .generate = {.route = "/sameworld/generate",
                 .task_bytes = sizeof(generating),
                 .generates = true,
                 .read = read_recipe,
                 .run = generate,
                 .write = write_generated},
};
