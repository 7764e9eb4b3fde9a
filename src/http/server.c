// The event loop, and the server's life: start, serve, drain, stop.
#include "http/sockets.h"
#include "http/state.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SWEEP_INTERVAL_MS = 20,
    LAST_REPLIES_MS = 2000, // for clients to read their replies, once the searches are stopped
    // For a request's head and a reply's. libmicrohttpd clears all of it after every request.
    CONNECTION_BYTES = 16 << 10,
};

typedef struct {
    server server;
    int listener, signals, events;
    int64_t next_sweep;
} loop;

static int wait_ms(const server *server) {
    bool nothing_to_time = !server->connection_count && !server->linger.count && !server->draining;
    MHD_UNSIGNED_LONG_LONG theirs;
    if (MHD_get_timeout(server->daemon, &theirs) == MHD_NO)
        return nothing_to_time ? -1 : SWEEP_INTERVAL_MS;
    return theirs < SWEEP_INTERVAL_MS ? (int)theirs : SWEEP_INTERVAL_MS;
}

// One turn of the loop. Returns the signal that arrived, or 0.
static int turn(loop *self) {
    enum { EVENTS, WAKE, SIGNALS, OWN_COUNT };
    server *server = &self->server;
    struct pollfd watched[OWN_COUNT + MAX_LINGERING] = {
        [EVENTS] = {.fd = self->events, .events = POLLIN},
        [WAKE] = {.fd = server->wake, .events = POLLIN},
        [SIGNALS] = {.fd = self->signals, .events = POLLIN},
    };
    memcpy(watched + OWN_COUNT, server->linger.sockets, server->linger.count * sizeof *watched);
    poll(watched, OWN_COUNT + server->linger.count, wait_ms(server));
    server->now = pz_now();

    if (watched[WAKE].revents) {
        eventfd_read(server->wake, &(eventfd_t){0});
        exchanges_resume(server);
    }
    MHD_run(server->daemon);
    exchanges_dispatch(server);
    linger_drain(&server->linger, server->now);
    if (server->now >= self->next_sweep) {
        self->next_sweep = server->now + SWEEP_INTERVAL_MS * PZ_MILLISECOND / 2;
        connections_sweep(server);
    }
    struct signalfd_siginfo signal;
    bool signalled = watched[SIGNALS].revents && read(self->signals, &signal, sizeof signal) > 0;
    return signalled ? (int)signal.ssi_signo : 0;
}

// After SIGTERM, /readyz fails while all else is served, so that the balancer moves away before
// anything is refused. SIGINT, or a second signal, skips that grace.
static void run(loop *self) {
    server *server = &self->server;
    int signal;
    while (!(signal = turn(self))) {
    }
    server->draining = true;
    int grace_ms = signal == SIGTERM ? server->settings.grace_ms : 0;
    fprintf(stderr, "puzzled: stopping in %d ms\n", grace_ms);
    int64_t until = pz_now() + grace_ms * PZ_MILLISECOND;
    while (pz_now() < until && !turn(self)) {
    }

    // Without the shutdown, new clients would hang in the backlog instead of being refused.
    MHD_quiesce_daemon(server->daemon);
    shutdown(self->listener, SHUT_RDWR);
    pool_stop(server->service->pool);
    until = pz_now() + LAST_REPLIES_MS * PZ_MILLISECOND;
    // Stopping the daemon with a connection suspended would abort, so searches are always awaited.
    do
        turn(self);
    while (!TAILQ_EMPTY(&server->searching) || (server->requests_under_way && pz_now() < until));
}

static struct MHD_Daemon *start_daemon(loop *self) {
    const server_settings *settings = &self->server.settings;
    // Its timeout backs up ours, which is stricter.
    unsigned backstop_seconds = settings->idle_timeout_ms / 1000 + 5;
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, exchange_handle, NULL,
        MHD_OPTION_LISTEN_SOCKET, self->listener,
        MHD_OPTION_NOTIFY_CONNECTION, connection_notify, &self->server,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_completed, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(settings->max_connections + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, backstop_seconds,
        MHD_OPTION_END);
    // clang-format on
}

// Threads inherit the mask, so these signals arrive only here.
static int catch_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

static bool start(loop *self, const service_settings *service_settings) {
    server *server = &self->server;
    TAILQ_INIT(&server->waiting);
    TAILQ_INIT(&server->received);
    TAILQ_INIT(&server->searching);
    routes_build(server);
    if (getrandom(&server->next_id, sizeof server->next_id, GRND_NONBLOCK) < 0)
        server->next_id = pz_now();

    self->signals = catch_signals();
    server->wake = eventfd(0, EFD_CLOEXEC);
    self->listener = listen_on(server->settings.host, server->settings.port);
    if (self->listener < 0 || !(server->service = service_create(service_settings))) return false;
    server->log = server->settings.access_log ? access_log_open() : NULL;
    if (self->signals < 0 || server->wake < 0 || (server->settings.access_log && !server->log) ||
        !(server->daemon = start_daemon(self))) {
        perror("puzzled: cannot start the HTTP server");
        return false;
    }
    self->events = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    service_tend_tables(server->service);
    fprintf(stderr, "puzzled: version %s; %d workers, %d MB, %d connections\n", PUZZLED_VERSION,
            service_settings->workers, service_settings->memory_mb,
            server->settings.max_connections);
    announce_listening(self->listener);
    return true;
}

bool serve(const server_settings *settings, const service_settings *service_settings) {
    loop self = {.server.settings = *settings};
    server *server = &self.server;
    bool started = start(&self, service_settings);
    if (started) run(&self);

    if (server->daemon) MHD_stop_daemon(server->daemon);
    service_destroy(server->service);
    access_log_close(server->log);
    linger_drain(&server->linger, INT64_MAX);
    const int descriptors[] = {self.listener, self.signals, server->wake};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++)
        if (descriptors[i] >= 0) close(descriptors[i]);
    return started;
}
