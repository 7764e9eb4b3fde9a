#include "cli/footprint.h"

#include "core/minmax.h"
#include "http/server.h"

// The table in docs/operating.md.
enum { PROGRAM_KB = 16 << 10, CONNECTION_KB = 26, STACK_KB = 512 };

int64_t footprint_bytes(int budget_mb, int workers, int connections) {
    return 1024 * ((int64_t)budget_mb * 1024 + PROGRAM_KB +
                   (int64_t)(connections + SPARE_CONNECTIONS) * CONNECTION_KB +
                   (int64_t)(workers + POOL_SPARE_THREADS) * STACK_KB);
}

int default_connections(int budget_mb) {
    return min_int(8 * budget_mb, 4096);
}

int default_budget_mb(int64_t limit, int workers, int connections) {
    int budget = (int)min_int64((limit >> 20) * 3 / 4, 512);
    while (budget > LEAST_MEMORY_MB &&
           footprint_bytes(budget, workers,
                           connections ? connections : default_connections(budget)) > limit)
        budget--;
    return max_int(budget, LEAST_MEMORY_MB);
}
