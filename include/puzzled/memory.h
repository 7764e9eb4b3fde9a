// The allocator that all searches share for their visited tables and other working memory.
//
// It hands out parts of one fixed region, so the limit holds by construction, and pages that one
// search touched are warm for the next. Blocks are taken through a lease, which gives them all back
// in one call. The more a lease holds, the more it must leave free: large searches cannot crowd out
// small ones.
#ifndef PUZZLED_MEMORY_H
#define PUZZLED_MEMORY_H

#include <puzzled/common.h>

// Safe to share between threads.
typedef struct pz_memory pz_memory;

// One holder's blocks; for one thread at a time. Begin with `(pz_lease){.memory = memory}`.
typedef struct {
    pz_memory *memory;
    size_t held;             // bytes, read-only
    struct pz_block *blocks; // private
} pz_lease;

// Reserves address space for `limit` bytes; pages cost nothing until used. NULL on failure.
PZ_API pz_memory *pz_memory_create(size_t limit);
// Every lease must have ended.
PZ_API void pz_memory_destroy(pz_memory *memory);
PZ_API size_t pz_memory_limit(const pz_memory *memory);
PZ_API size_t pz_memory_used(const pz_memory *memory);

// An uninitialised block aligned to 64 bytes, or NULL when there is no room.
PZ_API void *pz_lease_take(pz_lease *lease, size_t bytes);
// Gives one block back early. NULL is ignored.
PZ_API void pz_lease_give(pz_lease *lease, void *block);
// The largest block that could be taken now. Other threads may change that at any moment.
PZ_API size_t pz_lease_room(const pz_lease *lease);
// Gives every block back. The lease can then be used again.
PZ_API void pz_lease_end(pz_lease *lease);

#endif
