// Lingering close. Closing a socket that has unread input resets it, and the client, still sending,
// never sees our reply. So a socket whose body we refused is kept open a moment, and drained.
#ifndef HTTP_LINGER_H
#define HTTP_LINGER_H

#include <poll.h>
#include <stdint.h>

enum { MAX_LINGERING = 16 };

typedef struct {
    int count;
    struct pollfd sockets[MAX_LINGERING]; // for the event loop to poll
    int64_t until[MAX_LINGERING];
} linger;

// Keeps a duplicate of the socket, if there is room.
void linger_add(linger *linger, int socket, int64_t now);
// Discards what has arrived, and closes the sockets that have ended or had their time.
void linger_drain(linger *linger, int64_t now);

#endif
