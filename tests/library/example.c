// A program that uses the library: cc example.c $(pkg-config --cflags --libs puzzled)
#include <puzzled/puzzled.h>
#include <stdio.h>

static bool show_progress(void *context, const pz_result *so_far) {
    fprintf(context, "%d moves, at least %d\n", pz_result_length(so_far),
            pz_result_lower_bound(so_far));
    return true;
}

static bool solve_fifteen(pz_solver *solver, pz_fault *fault) {
    const uint16_t tiles[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 1, 8, 6};
    pz_tile_puzzle puzzle = {.size = sizeof puzzle, .rows = 4, .cols = 4, .board = tiles};
    pz_options options = {
        .size = sizeof options, .timeout_ms = 60000, .progress = show_progress, .context = stderr};
    pz_result *result = pz_solve_tiles(solver, &puzzle, &options, fault);
    if (!result) return false;
    const pz_moves *moves = pz_result_moves(result);
    if (moves)
        printf("%d moves, %s\n", moves->length,
               moves->length == pz_result_lower_bound(result) ? "the fewest" : "maybe too many");
    pz_result_free(result);
    return true;
}

static bool solve_level(pz_solver *solver, pz_fault *fault) {
    const int8_t colors[] = {1, -1, 1, 1, -1, -1, 0, 1, 1};
    const pz_cell start = {0, 1};
    pz_level level = {
        .size = sizeof level, .rows = 3, .cols = 3, .board = colors, .starts = {&start, 1}};
    pz_result *result = pz_solve_level(solver, &level, NULL, fault);
    if (!result) return false;
    printf("%d cells\n", pz_result_length(result));
    pz_result_free(result);
    return true;
}

int main(void) {
    pz_fault fault;
    pz_solver *solver = pz_solver_create(NULL, &fault);
    bool done = solver && solve_fifteen(solver, &fault) && solve_level(solver, &fault);
    if (!done) fprintf(stderr, "%s\n", fault.detail);
    pz_solver_destroy(solver);
    return done ? 0 : 1;
}
