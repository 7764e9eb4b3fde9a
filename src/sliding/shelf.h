// The pattern databases that searches can borrow: those built while serving, and the mapped ones.
//
// Built pairs take at most a quarter of the memory limit together. To make room, the least recently
// borrowed pair is evicted, unless it is in use or kept. Borrowing never waits for a build.
#ifndef SLIDING_SHELF_H
#define SLIDING_SHELF_H

#include "pair.h"

#include <pthread.h>

typedef struct shelved_pair {
    pattern_pair pair;
    struct shelved_pair *next; // less recently borrowed
    pz_lease lease;            // holds this struct, and the pair unless that is mapped
    size_t bytes;              // counted against the quarter
    int borrowers;
    bool kept; // never evicted
} shelved_pair;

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

// The pair for this goal, or else one for another goal of the same shape, or else NULL.
shelved_pair *shelf_borrow(table_shelf *shelf, goal_class goal);
// NULL is ignored.
void shelf_return(table_shelf *shelf, shelved_pair *borrowed);

// Whether there is a pair for this very goal.
bool shelf_has(table_shelf *shelf, goal_class goal);
// Makes sure there is a pair for this goal, as strong as there is room for.
bool shelf_stock(table_shelf *shelf, goal_class goal, bool keep, pz_budget *budget);
// Adds a pair for good, in preference to any other. On success the shelf takes over the lease.
bool shelf_adopt(table_shelf *shelf, pattern_pair pair, pz_lease *lease);

// Has `wanted` called, unless it has been already or a build is under way.
void shelf_ask(table_shelf *shelf, goal_class goal);
void shelf_stock_asked(table_shelf *shelf, pz_budget *budget);

// Bytes taken from the shared memory.
size_t shelf_held(table_shelf *shelf);

#endif
