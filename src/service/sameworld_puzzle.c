// The Same World, as the service sees it.
#include "service/puzzle.h"
#include "wire/sameworld/wire.h"
#include "wire/verdict.h"

typedef struct {
    sameworld_request request;
    sameworld_answer answer;
} solving;

static bool read_level(reader *in, task *task) {
    task->verdict = &((solving *)task->own)->answer.verdict;
    return read_sameworld_request(in, &((solving *)task->own)->request);
}

static void solve(void *tables, task *task, pz_budget *budget, const observer *watcher) {
    (void)watcher;
    (void)tables;
    solving *self = (void *)task->own;
    sameworld_solve(&self->request.level, budget, watcher, &self->answer);
}

static bool replay(task *task, pz_lease *lease, bool *starved) {
    if (task->verdict->status != PZ_SOLVED) return true;
    (void)lease;
    (void)starved;
    const solving *self = (void *)task->own;
    const sameworld_answer *answer = &self->answer;
    int length = 0;
    for (int i = 0; i < answer->strokes.path_count; i++)
        length += answer->strokes.paths[i].count;
    int color =
        sameworld_replay(&self->request.level, answer->strokes.paths, answer->strokes.path_count);
    return color != 0 && color == answer->strokes.color && length == answer->verdict.length;
}

static void write_answer(buffer *out, const task *task) {
    const solving *self = (void *)task->own;
    put_sameworld_answer(out, &self->request, &self->answer);
}

typedef struct {
    pz_level_recipe recipe;
    pz_verdict verdict;
    pz_level level;
} generating;

static bool read_recipe(reader *in, task *task) {
    task->verdict = &((generating *)task->own)->verdict;
    return read_sameworld_recipe(in, &((generating *)task->own)->recipe);
}

static void generate(void *tables, task *task, pz_budget *budget, const observer *watcher) {
    (void)watcher;
    (void)tables;
    generating *self = (void *)task->own;
    sameworld_generate(&self->recipe, budget, &self->level, &self->verdict);
}

static void write_generated(buffer *out, const task *task) {
    const generating *self = (void *)task->own;
    put_generated(out, &self->verdict, self->recipe.seed);
    if (self->verdict.status == PZ_SOLVED) {
        put(out, ",\"puzzle\":");
        put_sameworld_level(out, &self->level);
    }
    put(out, "}\n");
}

static bool replay_nothing(task *task, pz_lease *lease, bool *starved) {
    (void)task;
    (void)lease;
    (void)starved;
    return true;
}

static bool read_play(reader *in, task *task) {
    (void)task;
    return problem_set(in->problem, PROBLEM_NOT_FOUND, "This release cannot check a play.");
}

const puzzle sameworld_puzzle = {
    .name = "sameworld",
    .operations =
        {
            {.kind = OPERATION_SOLVE,
             .route = "/sameworld",
             .read = read_level,
             .run = solve,
             .replay = replay,
             .write = write_answer},
            {.kind = OPERATION_GENERATE,
             .route = "/sameworld/generate",
             .read = read_recipe,
             .run = generate,
             .replay = replay_nothing,
             .write = write_generated},
            {.kind = OPERATION_CHECK, .route = "/sameworld/check", .read = read_play},
        },
    .batch_route = "/sameworld/batch",

};
