#include "service/completions.h"

#include <sys/eventfd.h>
#include <unistd.h>

bool completions_open(completion_queue *queue) {
    *queue = (completion_queue){.descriptor = eventfd(0, EFD_CLOEXEC),
                                .lock = PTHREAD_MUTEX_INITIALIZER};
    return queue->descriptor >= 0;
}

void completions_close(completion_queue *queue) {
    if (queue->descriptor >= 0) close(queue->descriptor);
    pthread_mutex_destroy(&queue->lock);
}

// Under the lock, so that whoever takes the entry may close the queue at once.
void completions_post(completion_queue *queue, completion *entry) {
    pthread_mutex_lock(&queue->lock);
    if (!queue->posted) completions_wake(queue);
    entry->next = queue->posted;
    queue->posted = entry;
    pthread_mutex_unlock(&queue->lock);
}

void completions_wake(completion_queue *queue) {
    eventfd_write(queue->descriptor, 1);
}

completion *completions_take(completion_queue *queue) {
    eventfd_read(queue->descriptor, &(eventfd_t){0});
    pthread_mutex_lock(&queue->lock);
    completion *taken = queue->posted;
    queue->posted = NULL;
    pthread_mutex_unlock(&queue->lock);
    return taken;
}
