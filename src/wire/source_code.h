// Recognising what source code and notes put round a board: `int[][] a =`, `Goal:`, `# a note`.
#ifndef WIRE_SOURCE_CODE_H
#define WIRE_SOURCE_CODE_H

#include "wire/text.h"

typedef struct {
    size_t length; // 0 if there is none
    bool is_label; // names what follows, rather than calling a function on it
    bool names_goal;
} source_code;

// The code at the front of `text`, which begins with a letter or an underscore.
source_code source_code_at(slice text);

// Whether a comment begins at the front of `text`, which follows the character `before`.
bool is_comment(char before, slice text);

#endif
