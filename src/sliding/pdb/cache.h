// The pattern databases that searches can borrow: those built while serving, and the mapped ones.
//
// Built pairs take at most a quarter of the memory limit together. To make room, the least recently
// borrowed pair is evicted, unless it is in use or kept. Borrowing never waits for a build.
#ifndef SLIDING_PDB_CACHE_H
#define SLIDING_PDB_CACHE_H

#include "sliding/pdb/partition.h"

#include <pthread.h>

typedef struct cached_pdb {
    pattern_pair pair;
    struct cached_pdb *next; // less recently borrowed
    pz_lease lease;          // holds this struct, and the pair unless that is mapped
    size_t bytes;            // counted against the quarter
    int borrowers;
    bool kept;      // never evicted
    bool makeshift; // weak, but quick to build
} cached_pdb;

// How well a pair serves a goal, from worst to best.
typedef enum {
    NO_FIT,    // another shape
    MAKESHIFT, // much weaker than a pair that could be built
    STAND_IN,  // built for another blank cell
    FULL_FIT,  // no pair that could be built would do better
} pair_fit;

// `entry` may be NULL.
pair_fit fit_of(const cached_pdb *entry, goal_class goal);

typedef struct {
    pz_memory *memory;
    void (*wanted)(void *context);
    void *context;

    pthread_mutex_t lock; // guards the rest
    cached_pdb *pairs;
    size_t bytes; // of the pairs, and of the builds under way
    int builds;
    bool has_asked; // `wanted` has been called, and the build has not ended
    goal_class asked_for;
} pdb_cache;

void cache_begin(pdb_cache *cache, pz_memory *memory);
// Nothing may be borrowed or being built.
void cache_end(pdb_cache *cache);

// The pair that fits this goal best, or NULL if none fits.
cached_pdb *cache_borrow(pdb_cache *cache, goal_class goal);
// NULL is ignored.
void cache_return(pdb_cache *cache, cached_pdb *borrowed);

// Whether there is a pair that fits this goal fully.
bool cache_has(pdb_cache *cache, goal_class goal);
// Makes sure there is one, as strong as there is room for.
bool cache_build(pdb_cache *cache, goal_class goal, bool keep, pz_budget *budget);
// The same, except that a large shape with no pair at all first gets a makeshift one.
bool cache_improve(pdb_cache *cache, goal_class goal, pz_budget *budget);
// Adds a pair for good, in preference to any other. On success the shelf takes over the lease.
bool cache_adopt(pdb_cache *cache, pattern_pair pair, pz_lease *lease);

// Has `wanted` called, unless it has been already or a build is under way.
void cache_ask(pdb_cache *cache, goal_class goal);
void cache_build_asked(pdb_cache *cache, pz_budget *budget);

// Bytes taken from the shared memory.
size_t cache_held(pdb_cache *cache);

#endif
