// A completion queue: how the threads that end searches hand them back to the one that waits.
#ifndef SERVICE_COMPLETIONS_H
#define SERVICE_COMPLETIONS_H

#include <pthread.h>
#include <stdbool.h>

// Part of whatever is handed back.
typedef struct completion {
    struct completion *next;
    void *item;
} completion;

typedef struct {
    int descriptor; // to poll: readable after a post or a wake, until the next take
    pthread_mutex_t lock;
    completion *posted;
} completion_queue;

// False if there is no descriptor to be had. Close the queue either way.
bool completions_open(completion_queue *queue);
// Everything that will be posted must have been taken.
void completions_close(completion_queue *queue);

// From any thread. The entry may be gone as soon as it is posted.
void completions_post(completion_queue *queue, completion *entry);
void completions_wake(completion_queue *queue);

// Waits for a post or a wake, and gives the list of what has been posted, in no set order.
completion *completions_take(completion_queue *queue);

#endif
