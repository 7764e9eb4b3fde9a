// A transposition table for IDA*: boards that have been given a node, each with the moves that the
// bound still allowed it. Another node of the same board with no more moves left is a repeat.
//
// Whole boards are compared, so a repeat is certain; and a board may be forgotten at any time. A
// bucket keeps the board with the most moves left, whose repeat would cost most, and the latest.
#ifndef SLIDING_EXACT_VISITED_H
#define SLIDING_EXACT_VISITED_H

#include "core/cpu.h"
#include "sliding/pdb/cells.h"

#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define MOVES_LEFT_BITS (EACH_BYTE << 7)

// The first 24 cells, which imply the last. A tile takes five bits of a byte, so the third eight
// fit above the others. The top bits of `high`'s bytes hold the moves left.
typedef struct {
    uint64_t low, high;
} visit;

// All zeros when empty, which is no board.
typedef struct {
    visit deepest, latest;
} visit_bucket;

// `board` has a tile or the blank in each of its cells, and zeros after them.
ALWAYS_INLINE visit visit_of(const uint8_t board[PATTERN_CELLS], unsigned moves_left) {
    uint64_t cells[3];
    memcpy(cells, board, sizeof cells);
    uint64_t bit_a_byte = moves_left * EACH_BYTE & UINT64_C(0x8040201008040201);
    return (visit){cells[0] | (cells[2] & 0x07 * EACH_BYTE) << 5,
                   cells[1] | (cells[2] & 0x18 * EACH_BYTE) << 2 |
                       ((bit_a_byte + ~MOVES_LEFT_BITS) & MOVES_LEFT_BITS)};
}

// One of `count` buckets.
ALWAYS_INLINE size_t visit_bucket_number(visit key, uint32_t count) {
    uint64_t hash = key.low * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 29 ^ (key.high & ~MOVES_LEFT_BITS)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 32) * UINT64_C(0x94d049bb133111eb);
    return (hash >> 32) * count >> 32;
}

ALWAYS_INLINE bool visit_covers(visit earlier, visit key) {
    uint64_t differs = (earlier.low ^ key.low) | ((earlier.high ^ key.high) & ~MOVES_LEFT_BITS);
    return !differs && (earlier.high >= key.high);
}

// Records the visit unless it is a repeat, and says whether it was new.
ALWAYS_INLINE bool visit_record(visit_bucket *bucket, visit key) {
    if (visit_covers(bucket->deepest, key) || visit_covers(bucket->latest, key)) return false;
    bool is_deeper = (key.high & MOVES_LEFT_BITS) >= (bucket->deepest.high & MOVES_LEFT_BITS);
    *(is_deeper ? &bucket->deepest : &bucket->latest) = key;
    return true;
}

#endif
