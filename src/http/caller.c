#include "http/caller.h"

#include "wire/reader.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <strings.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { IPV6_PREFIX_BYTES = 8, MAPPED_IPV4_AT = 12 };

static caller from_address(int family, const void *address, uint64_t seed) {
    if (family == AF_INET6 && IN6_IS_ADDR_V4MAPPED((const struct in6_addr *)address)) {
        family = AF_INET;
        address = (const char *)address + MAPPED_IPV4_AT;
    }
    size_t counted = family == AF_INET ? sizeof(struct in_addr) : IPV6_PREFIX_BYTES;
    caller self = {.key = XXH3_64bits_withSeed(address, counted, seed + family)};
    inet_ntop(family, address, self.name, sizeof self.name);
    return self;
}

caller caller_at(const struct sockaddr *address, uint64_t seed) {
    if (address->sa_family == AF_INET)
        return from_address(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, seed);
    return from_address(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr, seed);
}

// Strips, in place, what balancers put round an address: a port, brackets, and the `for=` of
// RFC 7239 with its quotes and neighbours.
static const char *bare_address(char *entry) {
    char *named = strcasestr(entry, "for=");
    if (named) entry = named + strlen("for=");
    entry += strspn(entry, "\"[");
    entry[strcspn(entry, "\"];")] = '\0';
    char *colon = strchr(entry, ':');
    if (colon && !strchr(colon + 1, ':')) *colon = '\0';
    return entry;
}

caller caller_named(const char *list, uint64_t seed, const caller *fallback) {
    const char *comma = strrchr(list, ',');
    slice entry = slice_trim(slice_of(comma ? comma + 1 : list));
    if (!entry.length) return *fallback;

    char copy[256];
    snprintf(copy, sizeof copy, "%.*s", (int)entry.length, entry.bytes);
    const char *text = bare_address(copy);
    struct in6_addr address;
    if (inet_pton(AF_INET, text, &address) == 1) return from_address(AF_INET, &address, seed);
    if (inet_pton(AF_INET6, text, &address) == 1) return from_address(AF_INET6, &address, seed);

    caller self = {.key = XXH3_64bits_withSeed(entry.bytes, entry.length, seed)};
    snprintf(self.name, sizeof self.name, "%.*s", (int)entry.length, entry.bytes);
    return self;
}
