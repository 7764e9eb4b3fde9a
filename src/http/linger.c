#include "http/linger.h"

#include <errno.h>
#include <puzzled/budget.h>
#include <sys/socket.h>
#include <unistd.h>

#define LINGER_TIME (2000 * PZ_MILLISECOND)

void linger_add(linger *linger, int socket, int64_t now) {
    int copy = linger->count < MAX_LINGERING ? dup(socket) : -1;
    if (copy < 0) return;
    linger->sockets[linger->count] = (struct pollfd){.fd = copy, .events = POLLIN};
    linger->until[linger->count++] = now + LINGER_TIME;
}

void linger_drain(linger *linger, int64_t now) {
    for (int i = linger->count - 1; i >= 0; i--) {
        char discarded[16 << 10];
        ssize_t got = recv(linger->sockets[i].fd, discarded, sizeof discarded, MSG_DONTWAIT);
        if (now < linger->until[i] && (got > 0 || (got < 0 && errno == EAGAIN))) continue;
        close(linger->sockets[i].fd);
        linger->count--;
        linger->sockets[i] = linger->sockets[linger->count];
        linger->until[i] = linger->until[linger->count];
    }
}
