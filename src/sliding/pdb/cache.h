// The pattern databases that searches can borrow: those built while serving, and the mapped ones.
//
// Built pairs take at most a quarter of the memory limit together. To make room, the least recently
// borrowed pair is evicted, unless it is in use or kept. Borrowing never waits for a build.
#ifndef SLIDING_PDB_CACHE_H
#define SLIDING_PDB_CACHE_H

#include "sliding/pdb/partition.h"

#include <pthread.h>

typedef struct shelved_pair {
    pattern_pair pair;
    struct shelved_pair *next; // less recently borrowed
    pz_lease lease;            // holds this struct, and the pair unless that is mapped
    size_t bytes;              // counted against the quarter
    int borrowers;
    bool kept;      // never evicted
    bool makeshift; // weak, but quick to build
} shelved_pair;

// How well a pair serves a goal, from worst to best.
typedef enum {
    NO_FIT,    // another shape
    MAKESHIFT, // much weaker than a pair that could be built
    STAND_IN,  // built for another blank cell
    FULL_FIT,  // no pair that could be built would do better
} pair_fit;

// `entry` may be NULL.
pair_fit fit_of(const shelved_pair *entry, goal_class goal);

typedef struct {
    pz_memory *memory;
    void (*wanted)(void *context);
    void *context;

    pthread_mutex_t lock; // guards the rest
    shelved_pair *pairs;
    size_t bytes; // of the pairs, and of the builds under way
    int builds;
    bool has_asked; // `wanted` has been called, and the build has not ended
    goal_class asked_for;
} table_shelf;

void shelf_begin(table_shelf *shelf, pz_memory *memory);
// Nothing may be borrowed or being built.
void shelf_end(table_shelf *shelf);

// The pair that fits this goal best, or NULL if none fits.
shelved_pair *shelf_borrow(table_shelf *shelf, goal_class goal);
// NULL is ignored.
void shelf_return(table_shelf *shelf, shelved_pair *borrowed);

// Whether there is a pair that fits this goal fully.
bool shelf_has(table_shelf *shelf, goal_class goal);
// Makes sure there is one, as strong as there is room for.
bool shelf_stock(table_shelf *shelf, goal_class goal, bool keep, pz_budget *budget);
// The same, except that a large shape with no pair at all first gets a makeshift one.
bool shelf_improve(table_shelf *shelf, goal_class goal, pz_budget *budget);
// Adds a pair for good, in preference to any other. On success the shelf takes over the lease.
bool shelf_adopt(table_shelf *shelf, pattern_pair pair, pz_lease *lease);

// Has `wanted` called, unless it has been already or a build is under way.
void shelf_ask(table_shelf *shelf, goal_class goal);
void shelf_stock_asked(table_shelf *shelf, pz_budget *budget);

// Bytes taken from the shared memory.
size_t shelf_held(table_shelf *shelf);

#endif
