// A pattern database: for up to eight tiles on a board of up to 25 cells, how many moves of those
// tiles alone bring them home. Other tiles move for nothing, so the distances of patterns that
// share no tile add up to a lower bound (Korf and Felner, 2002).
//
// Since entries know the blank's region, moving one of the tiles changes the distance by exactly
// one, and one bit an entry tells which way: the distance's second-lowest (Clausecker and
// Reinefeld, 2019).
#ifndef SLIDING_PDB_PATTERN_H
#define SLIDING_PDB_PATTERN_H

#include "sliding/pdb/index.h"

enum { MOST_TABLES = 64 }; // of one shape

// At least two tiles are in the pattern, and at least two are not.
typedef struct {
    goal_class goal;
    cell_set homes; // of the pattern's tiles
} pattern_spec;

typedef struct {
    pattern_spec spec;
    const pattern_index *index;
    const uint64_t *entries;
} pattern;

// The databases of one shape that a search may use.
typedef struct {
    int count;
    const pattern *tables[MOST_TABLES];
} pattern_list;

// Where an entry is. Finding it is apart from reading it, so that memory can be asked ahead.
typedef struct {
    const uint64_t *word;
    unsigned bit; // modulo 64
} entry_address;

ALWAYS_INLINE entry_address pattern_entry(const pattern *table, size_t layout, uint32_t order) {
    unsigned rank = index_rank(table->index, order);
    const char *orders = (const char *)table->entries + layout * table->index->stride;
    return (entry_address){(const uint64_t *)orders + rank / 64, rank};
}

// 1 if the entry, which is at `nearer` or two more, is at the greater distance; else 0.
ALWAYS_INLINE unsigned entry_is_further(entry_address entry, unsigned nearer) {
    return (*entry.word >> entry.bit % 64 ^ nearer >> 1) & 1;
}

// Whether the distance is odd, which depends on the occupied cells alone.
bool pattern_is_odd(const pattern *table, cell_set occupied);

// The distance itself, found by walking downhill. -1 if the entries are not those of a database.
int pattern_distance(const pattern *table, placing tiles, int blank);

#endif
