// How much memory the whole process may come to, and the defaults that keep it within a container.
#ifndef CLI_FOOTPRINT_H
#define CLI_FOOTPRINT_H

#include <stdint.h>

enum { LEAST_MEMORY_MB = 8 };

// The budget, and the most that lies outside it with every connection and thread in use.
int64_t footprint_bytes(int budget_mb, int workers, int connections);

int default_connections(int budget_mb);
// The largest budget whose footprint fits in `limit` bytes, up to 512 MB and three quarters of the
// limit. `connections` is 0 where they follow from the budget.
int default_budget_mb(int64_t limit, int workers, int connections);

#endif
