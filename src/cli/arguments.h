// The request that a command line makes: its fields, and a body from its words, a file or standard
// input.
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/options.h"

// Moves the words that are fields, such as goal=spiral, from `words` to `fields`. So go a recipe's
// ROWSxCOLS, and the moves after a check's board. False, with the cause on standard error, if there
// are too many.
bool take_fields(options *options, const puzzle *puzzle, operation_kind kind);

// Reads up to `room` bytes. False, with the cause on standard error, if a file cannot be read.
bool take_body(const options *options, operation_kind kind, char *bytes, size_t room,
               size_t *length);

#endif
