// `puzzled solve PUZZLE --batch [FILE]`: many puzzles from a file or standard input, and one line
// for each on standard output.
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/options.h"

// Returns the worst exit status that any one of the puzzles would have had.
int solve_batch(const options *options, const puzzle *puzzle);

#endif
