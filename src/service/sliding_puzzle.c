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

static bool read_puzzle(reader *in, void *task) {
    return read_sliding_puzzle(in, &((solving *)task)->puzzle);
}

static bool is_instant(const void *task) {
    return sliding_is_instant(&((const solving *)task)->puzzle);
}

static void prepare(solvers *solvers, const void *task, pz_budget *budget) {
    sliding_prepare(solvers->sliding, &((const solving *)task)->puzzle, budget);
}

static const pz_verdict *solve(solvers *solvers, void *task, pz_budget *budget) {
    solving *self = task;
    sliding_solve(solvers->sliding, &self->puzzle, budget, NULL, &self->answer);
    return &self->answer.verdict;
}

static bool replay(void *task, pz_lease *lease, bool *starved) {
    solving *self = task;
    size_t length = self->answer.verdict.length;
    self->tiles = pz_lease_take(lease, length * sizeof *self->tiles);
    *starved = !self->tiles;
    return self->tiles &&
           sliding_replay(&self->puzzle, self->answer.moves.letters, length, self->tiles);
}

static void write_answer(buffer *out, const void *task) {
    const solving *self = task;
    put_sliding_answer(out, &self->puzzle, &self->answer, self->tiles);
}

typedef struct {
    pz_tile_recipe recipe;
    pz_verdict verdict;
    uint16_t board[PZ_MAX_CELLS];
} generating;

static pz_tile_puzzle generated_puzzle(const generating *self) {
    return (pz_tile_puzzle){.rows = self->recipe.rows,
                            .cols = self->recipe.cols,
                            .board = self->board,
                            .goal = self->recipe.goal};
}

static bool read_recipe(reader *in, void *task) {
    return read_sliding_recipe(in, &((generating *)task)->recipe);
}

static const pz_verdict *generate(solvers *solvers, void *task, pz_budget *budget) {
    generating *self = task;
    sliding_generate(solvers->sliding, &self->recipe, budget, self->board, &self->verdict);
    return &self->verdict;
}

static void write_generated(buffer *out, const void *task) {
    const generating *self = task;
    put_generated(out, &self->verdict, self->recipe.seed);
    if (self->verdict.status == PZ_SOLVED) {
        pz_tile_puzzle made = generated_puzzle(self);
        put(out, ",\"puzzle\":");
        put_sliding_puzzle(out, &made);
    }
    put(out, "}\n");
}

const puzzle sliding_puzzle = {
    .name = "8puzzle",
    .solve = {.route = "/8puzzle",
              .task_bytes = sizeof(solving),
              .read = read_puzzle,
              .is_instant = is_instant,
              .prepare = prepare,
              .run = solve,
              .replay = replay,
              .write = write_answer},
    .generate = {.route = "/8puzzle/generate",
                 .task_bytes = sizeof(generating),
                 .generates = true,
                 .read = read_recipe,
                 .run = generate,
                 .write = write_generated},
};
