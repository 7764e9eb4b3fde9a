// Filling in a pz_fault. Each function returns false, so a validator can `return fault_...(...)`.
#ifndef CORE_FAULT_H
#define CORE_FAULT_H

#include <puzzled/common.h>

// Blames part `part` of item `item` of `field`; pass -1 to stop at the level above.
__attribute__((format(printf, 5, 6))) bool fault_set(pz_fault *fault, const char *field, int item,
                                                     int part, const char *format, ...);

// These add to a fault that has been set.
bool fault_add_cell(pz_fault *fault, pz_cell cell);
bool fault_over_limit(pz_fault *fault);

#endif
