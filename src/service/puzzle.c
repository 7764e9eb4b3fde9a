#include "service/puzzle.h"

const puzzle *const PUZZLES[] = {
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
