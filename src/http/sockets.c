// Sockets by host and port: the one the server listens on, and the one `puzzled health` asks by.
#include "http/sockets.h"

#include "http/server.h"
#include "service/log.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

typedef bool socket_setup(int socket, const struct addrinfo *address);

// Tries each address of `host` until `setup` succeeds. On -1, `cause` says why.
static int try_addresses(const char *host, int port, socket_setup *setup, const char **cause) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *addresses, hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int failure = getaddrinfo(host, service, &hints, &addresses), opened = -1;
    *cause = gai_strerror(failure);
    for (struct addrinfo *at = failure ? NULL : addresses; at && opened < 0; at = at->ai_next) {
        opened = socket(at->ai_family, at->ai_socktype | SOCK_CLOEXEC, at->ai_protocol);
        if (opened >= 0 && setup(opened, at)) break;
        *cause = strerror(errno);
        if (opened >= 0) close(opened);
        opened = -1;
    }
    if (!failure) freeaddrinfo(addresses);
    return opened;
}

// "::" means every address, so on a machine with no IPv6 it is every IPv4 one. `purpose` goes into
// the error message.
static int open_socket(const char *host, int port, socket_setup *setup, const char *purpose) {
    const char *cause;
    int opened = try_addresses(host, port, setup, &cause);
    if (opened < 0 && strcmp(host, "::") == 0 && errno != EADDRINUSE)
        opened = try_addresses("0.0.0.0", port, setup, &cause);
    if (opened < 0) notice("cannot %s %s port %d: %s", purpose, host, port, cause);
    return opened;
}

static bool set_up_listening(int socket, const struct addrinfo *address) {
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->ai_family == AF_INET6)
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

int listen_on(const char *host, int port) {
    return open_socket(host, port, set_up_listening, "listen on");
}

void announce_listening(int listener) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char host[NI_MAXHOST], port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return;
    bool ipv6 = strchr(host, ':');
    notice("listening on http://%s%s%s:%s", ipv6 ? "[" : "", host, ipv6 ? "]" : "", port);
}

static bool set_up_asking(int socket, const struct addrinfo *address) {
    struct timeval patience = {.tv_sec = 2};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

// Linux takes a connection to the wildcard address as one to this machine.
bool probe_ready(const char *host, int port) {
    static const char question[] = "GET /readyz HTTP/1.0\r\n\r\n";
    int socket = open_socket(host, port, set_up_asking, "reach");
    if (socket < 0) return false;
    char status[sizeof "HTTP/1.1 200"] = "";
    if (send(socket, question, sizeof question - 1, MSG_NOSIGNAL) > 0)
        recv(socket, status, sizeof status - 1, MSG_WAITALL);
    close(socket);
    if (strcmp(status + strlen("HTTP/1.1 "), "200") == 0) return true;
    notice("%s port %d is not ready", host, port);
    return false;
}
