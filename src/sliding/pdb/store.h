// A pair of pattern databases that is built once, kept in a directory, and mapped by each process.
#ifndef SLIDING_PDB_STORE_H
#define SLIDING_PDB_STORE_H

#include "sliding/pdb/cache.h"
#include "sliding/pdb/file.h"

typedef struct {
    goal_class goal;
    int strength;
    const char *directory;
} pair_files;

// Builds in memory of its own, on up to `threads` threads. `progress` may be NULL.
bool pair_files_write(pair_files files, int threads, pz_progress *progress, void *context,
                      pz_fault *fault);

// Puts the pair on the shelf, or on failure changes nothing. `mappings` receives one for each
// pattern, and they must outlive the shelf.
bool pair_files_map(pair_files files, pdb_cache *cache, file_mapping *mappings, pz_fault *fault);

#endif
