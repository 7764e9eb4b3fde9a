// A queue of whole boards, and a hash table of their numbers.
#include "tests/sliding/exhaustive.h"

#include <stdlib.h>
#include <string.h>

static int cells_of(const sample *position) {
    return position->size.rows * position->size.cols;
}

sample ascending_goal(shape size) {
    sample solved = {.size = size};
    for (int cell = 0; cell < cells_of(&solved); cell++)
        solved.board[cell] = solved.goal[cell] = cell;
    return solved;
}

sample random_goal(shape size, int home, rng *random) {
    sample solved = {.size = size};
    for (int tile = 1; tile < cells_of(&solved); tile++) {
        int other = 1 + rng_below(random, tile);
        solved.goal[tile] = solved.goal[other];
        solved.goal[other] = tile;
    }
    solved.goal[0] = solved.goal[home];
    solved.goal[home] = 0;
    memcpy(solved.board, solved.goal, sizeof solved.board);
    return solved;
}

bool slide_blank(sample *position, char letter) {
    int blank = 0, cols = position->size.cols;
    while (position->board[blank])
        blank++;
    int row = blank / cols + (letter == 'D') - (letter == 'U');
    int col = blank % cols + (letter == 'R') - (letter == 'L');
    if (row < 0 || row >= position->size.rows || col < 0 || col >= cols) return false;
    position->board[blank] = position->board[row * cols + col];
    position->board[row * cols + col] = 0;
    return true;
}

sample scrambled(sample position, int moves, rng *random) {
    for (int undoing = -1; moves > 0;) {
        int move = rng_below(random, 4);
        if (move == undoing || !slide_blank(&position, "UDLR"[move])) continue;
        undoing = move ^ 1;
        moves--;
    }
    return position;
}

static reached_board pack(const sample *position, int depth) {
    reached_board packed = {.depth = depth};
    for (int cell = 0; cell < SAMPLE_CELLS; cell++)
        packed.tiles[cell] = position->board[cell];
    return packed;
}

// A slot holds a board's number plus one, or 0.
static int *slot_for(const neighbourhood *near, const reached_board *board) {
    uint64_t hash = 0;
    for (int cell = 0; cell < cells_of(&near->solved); cell++)
        hash = hash * 37 + board->tiles[cell];
    for (hash = mix64(hash);; hash++) {
        int *slot = &near->slots[hash % near->slot_count];
        if (!*slot || !memcmp(near->boards[*slot - 1].tiles, board->tiles, SAMPLE_CELLS))
            return slot;
    }
}

static void add_if_new(neighbourhood *near, reached_board board) {
    int *slot = slot_for(near, &board);
    if (*slot) return;
    near->boards[near->count] = board;
    *slot = ++near->count;
}

neighbourhood explore(sample solved, int most) {
    neighbourhood near = {.solved = solved,
                          .boards = calloc(most, sizeof(reached_board)),
                          .slot_count = 2 * most,
                          .slots = calloc(most, 2 * sizeof(int))};
    if (!near.boards || !near.slots) abort();
    add_if_new(&near, pack(&solved, 0));
    for (int next = 0; next < near.count; next++) {
        for (const char *letter = "UDLR"; *letter && near.count < most; letter++) {
            sample position = neighbourhood_board(&near, next);
            if (slide_blank(&position, *letter))
                add_if_new(&near, pack(&position, near.boards[next].depth + 1));
        }
    }
    return near;
}

void neighbourhood_free(neighbourhood *near) {
    free(near->boards);
    free(near->slots);
}

sample neighbourhood_board(const neighbourhood *near, int number) {
    sample position = near->solved;
    for (int cell = 0; cell < SAMPLE_CELLS; cell++)
        position.board[cell] = near->boards[number].tiles[cell];
    return position;
}

int neighbourhood_find(const neighbourhood *near, const sample *position) {
    reached_board packed = pack(position, 0);
    return *slot_for(near, &packed) - 1;
}
