// Bounds on connections, in number and in time, and noticing those whose clients have gone.
//
// libmicrohttpd's own timeout counts only silence, so a client that trickles would never meet it.
// Here each wait on a client (for a request's head, for its body, for the reply or a part of a
// stream to be read) gets --idle-timeout-ms in all, and a wait between requests --keep-alive-ms.
// The waits of a kind are equally long, so one list keeps them in order.
#include "http/state.h"

#include <poll.h>
#include <sys/ioctl.h>

#define SWEEP_INTERVAL (20 * PZ_MILLISECOND)
// A hang-up looks the same as a client that has closed only its sending side and still listens.
// Leaving young searches alone gives such a client its answer to any easy puzzle.
#define HANG_UP_PATIENCE (40 * PZ_MILLISECOND)

static bool has_surplus(const server *server) {
    return server->connection_count > server->settings.max_connections;
}

static void cut_off_slow(server *server, connection_list *list, int limit_ms) {
    for (connection *oldest; (oldest = TAILQ_FIRST(list));) {
        int64_t waited = server->now - oldest->since;
        if (waited < limit_ms * PZ_MILLISECOND &&
            !(has_surplus(server) && waited >= SURPLUS_PATIENCE))
            return;
        connection_cut_off(oldest);
    }
}

// With epoll, libmicrohttpd misses a close that arrives together with the last data.
static void upload_ended(connection *client) {
    int unread;
    if (ioctl(client->socket, FIONREAD, &unread) == 0 && unread == 0) connection_cut_off(client);
}

static bool is_watched(const connection *client) {
    if (client->list == &client->server->waiting) return client->stage == STAGE_RECEIVING;
    return !client->hung_up;
}

// libmicrohttpd does not watch a suspended connection, so we ask the kernel ourselves.
static void find_hang_ups(server *server, connection_list *list, void (*gone)(connection *client)) {
    enum { GROUP = 128 };
    connection *next = TAILQ_FIRST(list);
    for (int count = GROUP; count == GROUP;) {
        struct pollfd sockets[GROUP];
        connection *clients[GROUP];
        for (count = 0; count < GROUP && next && server->now - next->since >= HANG_UP_PATIENCE;
             next = TAILQ_NEXT(next, link)) {
            if (!is_watched(next)) continue;
            clients[count] = next;
            sockets[count++] = (struct pollfd){.fd = next->socket, .events = POLLRDHUP};
        }
        if (count == 0 || poll(sockets, count, 0) <= 0) continue;
        for (int i = 0; i < count; i++)
            if (sockets[i].revents) gone(clients[i]);
    }
}

void connections_sweep(server *server) {
    cut_off_slow(server, &server->idle, server->settings.keep_alive_ms);
    cut_off_slow(server, &server->waiting, server->settings.idle_timeout_ms);
    find_hang_ups(server, &server->waiting, upload_ended);
    find_hang_ups(server, &server->searching, searches_abandon);
    find_hang_ups(server, &server->streaming, searches_abandon);
    holdings_trim(server);
}

int64_t sweep_due(const server *server) {
    if (!TAILQ_EMPTY(&server->waiting) || !TAILQ_EMPTY(&server->searching) ||
        !TAILQ_EMPTY(&server->streaming) || has_surplus(server) || server->linger.count ||
        server->draining)
        return server->now + SWEEP_INTERVAL;
    const connection *oldest = TAILQ_FIRST(&server->idle);
    if (!oldest) return INT64_MAX;
    return oldest->since + server->settings.keep_alive_ms * PZ_MILLISECOND + SWEEP_INTERVAL;
}
