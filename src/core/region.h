// The region behind a pz_memory: spans of bytes, with no knowledge of who holds them.
#ifndef CORE_REGION_H
#define CORE_REGION_H

#include <puzzled/memory.h>

// Every span's address and size is a multiple of this.
enum { REGION_GRAIN = 64 };

// A span of `size` bytes, or NULL if none is free or fewer than `leave` bytes would remain.
void *region_take(pz_memory *memory, size_t size, size_t leave);
void region_give(pz_memory *memory, void *span, size_t size);
size_t region_largest_free(pz_memory *memory);

// Tell AddressSanitizer which bytes of the region the program may touch.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define REGION_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define REGION_SANITIZED
#endif

#ifdef REGION_SANITIZED
#include <sanitizer/asan_interface.h>
#define region_forbid ASAN_POISON_MEMORY_REGION
#define region_allow ASAN_UNPOISON_MEMORY_REGION
#else
#define region_forbid(address, size) ((void)(address), (void)(size))
#define region_allow(address, size) ((void)(address), (void)(size))
#endif

#endif
