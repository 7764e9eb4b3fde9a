// Luby's sequence of restart lengths, which is within a logarithm of the best fixed length.
#ifndef CORE_LUBY_H
#define CORE_LUBY_H

// Term `index`, from 1, of 1, 1, 2, 1, 1, 2, 4, ...
static inline int luby(int index) {
    for (;;) {
        int half = 1 << (31 - __builtin_clz(index));
        if (index == 2 * half - 1) return half;
        index -= half - 1;
    }
}

#endif
