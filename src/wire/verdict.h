// The part of a reply that is the same for every puzzle. Each function opens a JSON object and
// leaves it open for the puzzle's own members.
#ifndef WIRE_VERDICT_H
#define WIRE_VERDICT_H

#include "wire/problem.h"

const char *status_name(pz_status status);

void put_verdict(buffer *out, const pz_verdict *verdict);
// For a generator: the status is "generated" where the verdict's is solved.
void put_generated(buffer *out, const pz_verdict *verdict, uint32_t seed);

#endif
