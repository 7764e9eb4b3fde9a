// What this process may use, as the scheduler and its control group (v1 or v2) allow. `root` goes
// before every path, and is "" outside tests.
#ifndef CLI_MACHINE_H
#define CLI_MACHINE_H

#include <stdint.h>

int machine_cpus(const char *root);
// In bytes; INT64_MAX when there is no limit.
int64_t machine_memory(const char *root);
// Raises the limit on open descriptors as far as allowed, and returns it.
int64_t machine_raise_descriptors(void);

#endif
