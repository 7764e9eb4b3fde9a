// Choosing, at run time, a copy of a hot loop compiled for newer processors.
//
// Write the loop as an ALWAYS_INLINE function, wrap it in one plain function and one MODERN_CPU
// function, and call the second only if `cpu_is_modern()`.
#ifndef CORE_CPU_H
#define CORE_CPU_H

#include <stdbool.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define MODERN_CPU __attribute__((target("avx2,bmi,bmi2,popcnt")))
static inline bool cpu_is_modern(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

// AMD processors before Zen 3 have the `pext` instruction, but run it more slowly than a plain
// loop.
static inline bool cpu_gathers_bits_fast(void) {
    return !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}
#else
#define MODERN_CPU
static inline bool cpu_is_modern(void) {
    return false;
}

static inline bool cpu_gathers_bits_fast(void) {
    return false;
}
#endif

#endif
