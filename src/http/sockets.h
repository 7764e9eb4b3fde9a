// The listening socket.
#ifndef HTTP_SOCKETS_H
#define HTTP_SOCKETS_H

// -1 on failure, with the cause on standard error.
int listen_on(const char *host, int port);
// Says on standard error where the socket listens; with port 0 the kernel chose.
void announce_listening(int listener);

#endif
