// Recognising what source code and notes put before a board: `int[][] a =`, `np.array(`, `Goal:`.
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

#endif
