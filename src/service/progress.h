// A search's latest result, on its way to another thread. The search overwrites what has not been
// taken, so it never waits for its reader, and a slow reader costs the memory of one result.
#ifndef SERVICE_PROGRESS_H
#define SERVICE_PROGRESS_H

#include "service/request.h"

// A result as one line of JSON, with the lease that holds it; whoever has it ends that.
typedef struct {
    slice text; // empty for none
    pz_lease lease;
} progress_report;

typedef struct {
    pthread_mutex_t lock;
    progress_report latest;
} progress_slot;

void progress_open(progress_slot *slot);
// The search must have ended.
void progress_close(progress_slot *slot);

// From a request's `improved`. If the slot was empty, wakes the request's completion queue. Nothing
// is reported before there is an answer.
void progress_put(progress_slot *slot, request *request);
// Leaves the slot empty.
progress_report progress_take(progress_slot *slot);

#endif
