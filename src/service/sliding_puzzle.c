// The sliding puzzle, as the service sees it.
#include "service/puzzle.h"
#include "sliding/tables.h"
#include "wire/sliding/wire.h"
#include "wire/verdict.h"

typedef struct {
    pz_tile_puzzle puzzle;
    sliding_answer answer;
    uint16_t *tiles;
} solving;

static bool read_puzzle(reader *in, task *task) {
    task->verdict = &((solving *)task->own)->answer.verdict;
    return read_sliding_puzzle(in, &((solving *)task->own)->puzzle);
}

static bool is_instant(const task *task) {
    return sliding_is_instant(&((const solving *)task->own)->puzzle);
}

static void prepare(void *tables, const task *task, pz_budget *budget) {
    sliding_prepare(tables, &((const solving *)task->own)->puzzle, budget);
}

static void solve(void *tables, task *task, pz_budget *budget, const observer *watcher) {
    (void)watcher;
    solving *self = (void *)task->own;
    sliding_solve(tables, &self->puzzle, budget, watcher, &self->answer);
}

static bool replay(task *task, pz_lease *lease, bool *starved) {
    if (task->verdict->status != PZ_SOLVED) return true;
    solving *self = (void *)task->own;
    size_t length = self->answer.verdict.length;
    self->tiles = pz_lease_take(lease, length * sizeof *self->tiles);
    *starved = !self->tiles;
    return self->tiles &&
           sliding_replay(&self->puzzle, self->answer.moves.letters, length, self->tiles);
}

static void write_answer(buffer *out, const task *task) {
    const solving *self = (void *)task->own;
    put_sliding_answer(out, &self->puzzle, &self->answer, self->tiles);
}

typedef struct {
    pz_tile_recipe recipe;
    pz_verdict verdict;
    uint16_t *board;
} generating;

static pz_tile_puzzle generated_puzzle(const generating *self) {
    return (pz_tile_puzzle){.rows = self->recipe.rows,
                            .cols = self->recipe.cols,
                            .board = self->board,
                            .goal = self->recipe.goal};
}

static bool read_recipe(reader *in, task *task) {
    task->verdict = &((generating *)task->own)->verdict;
    ((generating *)task->own)->board = reader_keep(in, PZ_MAX_CELLS * sizeof(uint16_t));
    return ((generating *)task->own)->board &&
           read_sliding_recipe(in, &((generating *)task->own)->recipe);
}

static void generate(void *tables, task *task, pz_budget *budget, const observer *watcher) {
    (void)watcher;
    generating *self = (void *)task->own;
    sliding_generate(tables, &self->recipe, budget, self->board, &self->verdict);
}

static void write_generated(buffer *out, const task *task) {
    const generating *self = (void *)task->own;
    put_generated(out, &self->verdict, self->recipe.seed);
    if (self->verdict.status == PZ_SOLVED) {
        pz_tile_puzzle made = generated_puzzle(self);
        put(out, ",\"puzzle\":");
        put_sliding_puzzle(out, &made);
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

static void *create_tables(pz_memory *memory) {
    return sliding_create(memory);
}

static void destroy_tables(void *tables) {
    sliding_destroy(tables);
}

static bool map_tables(void *tables, const char *directory, pz_fault *fault) {
    return sliding_map_tables(tables, directory, fault);
}

static bool build_default(void *tables, pz_budget *budget) {
    return sliding_prepare(tables, NULL, budget);
}

static void on_wanted(void *tables, void (*wanted)(void *context), void *context) {
    sliding_on_wanted(tables, wanted, context);
}

static void build_wanted(void *tables, pz_budget *budget) {
    sliding_build_wanted(tables, budget);
}

static table_usage usage(void *tables) {
    sliding_usage used = sliding_table_usage(tables);
    return (table_usage){.built_bytes = used.built_bytes, .mapped_bytes = used.mapped_bytes};
}

static const table_hooks TABLES = {
    .create = create_tables,
    .destroy = destroy_tables,
    .map = map_tables,
    .build_default = build_default,
    .without_default =
        "--memory-mb has no room for the 4x4 tables, so hard 15-puzzles will be slow",
    .on_wanted = on_wanted,
    .build_wanted = build_wanted,
    .usage = usage,
};

const puzzle sliding_puzzle = {
    .name = "8puzzle",
    .operations =
        {
            {.kind = OPERATION_SOLVE,
             .route = "/8puzzle",
             .read = read_puzzle,
             .is_instant = is_instant,
             .prepare = prepare,
             .run = solve,
             .replay = replay,
             .write = write_answer},
            {.kind = OPERATION_GENERATE,
             .route = "/8puzzle/generate",
             .read = read_recipe,
             .run = generate,
             .replay = replay_nothing,
             .write = write_generated},
            {.kind = OPERATION_CHECK, .route = "/8puzzle/check", .read = read_play},
        },
    .batch_route = "/8puzzle/batch",
    .tables = &TABLES,
};
