#include "service/puzzle.h"

const puzzle *const PUZZLES[PUZZLE_COUNT + 1] = {
    &sliding_puzzle,
    &sameworld_puzzle,
    NULL,
};

const puzzle *puzzle_named(const char *name) {
    const puzzle *const *row = PUZZLES;
    while (*row && strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

bool operation_read(const operation *operation, const request_input *input, task *task,
                    pz_lease *lease, problem *problem) {
    task->envelope = (envelope){0};
    task->verdict = NULL;
    task->cacheable = false;
    reader in;
    bool accepted = reader_open(&in, input->body, lease, problem) && operation->read(&in, task);
    reader_close(&in);
    return accepted;
}
