// A program that uses the installed library: cc library_user.c $(pkg-config --cflags --libs
// puzzled)
#include <puzzled/sameworld.h>
#include <puzzled/sliding.h>
#include <stdio.h>

int main(void) {
    pz_memory *memory = pz_memory_create(64 << 20);
    pz_sliding *solver = memory ? pz_sliding_create(memory) : NULL;
    if (!solver) return 1;
    pz_budget budget = {.lease.memory = memory, .deadline = pz_now() + 1000 * PZ_MILLISECOND};
    pz_fault fault;

    const uint16_t tiles[] = {4, 1, 3, 7, 2, 5, 0, 8, 6};
    pz_sliding_puzzle puzzle = {.rows = 3, .cols = 3, .board = tiles};
    pz_sliding_answer moves;
    if (!pz_sliding_validate(&puzzle, &fault)) return 1;
    pz_sliding_solve(solver, &puzzle, &budget, &moves);
    if (moves.verdict.status == PZ_SOLVED) printf("%.*s\n", moves.verdict.length, moves.moves);

    const int8_t colors[] = {1, -1, 1, 1, -1, -1, 0, 1, 1};
    const pz_cell start = {0, 1};
    pz_sameworld_level level = {.rows = 3, .cols = 3, .board = colors, .starts = {&start, 1}};
    pz_sameworld_answer strokes;
    if (!pz_sameworld_validate(&level, &fault)) return 1;
    pz_sameworld_solve(&level, &budget, &strokes);
    printf("%d\n", strokes.verdict.length);

    pz_lease_end(&budget.lease);
    pz_sliding_destroy(solver);
    pz_memory_destroy(memory);
    return 0;
}
