// Who is asking: an address, or whatever text a balancer gives in its place.
#ifndef HTTP_CALLER_H
#define HTTP_CALLER_H

#include <stdint.h>
#include <sys/socket.h>

typedef struct {
    // Equal for those who have one share. An IPv6 caller is its /64, since one host has all of
    // that.
    uint64_t key;
    char name[64]; // for the log; any bytes
} caller;

// `seed` keeps callers from choosing a name whose key collides with another's.
caller caller_at(const struct sockaddr *address, uint64_t seed);
// The last entry of a list such as X-Forwarded-For, which the nearest balancer added: the others
// are the client's own word. `fallback` if that entry is empty.
caller caller_named(const char *list, uint64_t seed, const caller *fallback);

#endif
