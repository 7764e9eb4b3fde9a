// Splitting a batch into its puzzles, as its bytes arrive: JSON Lines, a JSON array, or text.
//
//     batch_splitter splitter = batch_begin(puzzle->batch_text);
//     while ((step = batch_next(&splitter, &rest, at_end, &body, &problem)) != BATCH_END)
//         ... answer `body`, report `problem`, or add more bytes after `rest` ...
#ifndef WIRE_BATCH_H
#define WIRE_BATCH_H

#include "wire/problem.h"

// No more than this is ever left in `rest` on BATCH_MORE: a longer puzzle is a problem.
enum { BATCH_MAX_PUZZLE_BYTES = 256 << 10 };

// How one puzzle's text forms are told apart.
typedef struct batch_text batch_text;

// Private.
typedef struct {
    const batch_text *text;
} batch_splitter;

typedef enum {
    BATCH_PUZZLE,  // `body` is the next puzzle, within what was `rest`
    BATCH_PROBLEM, // `problem` is the next line of the reply; the batch goes on
    BATCH_MORE,    // call again with more bytes after `rest`, or with `at_end`
    BATCH_END,
} batch_step;

batch_splitter batch_begin(const batch_text *text);
// Takes the next puzzle off the front of `rest`. The splitter holds no pointer to the bytes, so the
// caller may move them between calls. It takes no memory.
batch_step batch_next(batch_splitter *splitter, slice *rest, bool at_end, slice *body,
                      problem *problem);

#endif
