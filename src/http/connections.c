// Bounds on connections, in number and in time.
//
// libmicrohttpd's own timeout counts only silence, so a client that trickles would never meet it.
// Here each wait on a client (for a request's head, for its body, for the reply to be read) gets
// --idle-timeout-ms in all. The waits are equally long, so one list keeps them in order.
#include "http/state.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

// When there are too many connections, one that has kept us waiting this long makes room.
#define SURPLUS_PATIENCE (500 * PZ_MILLISECOND)
// A hang-up looks the same as a client that has closed only its sending side and still listens.
// Leaving young searches alone gives such a client its answer to any easy puzzle.
#define HANG_UP_PATIENCE (40 * PZ_MILLISECOND)

static void unlist(connection *client) {
    if (client->list) TAILQ_REMOVE(client->list, client, link);
    client->list = NULL;
}

void connection_move(connection *client, connection_list *list) {
    if (!client->list) client->server->connection_count++;
    unlist(client);
    client->list = list;
    client->since = client->server->now;
    TAILQ_INSERT_TAIL(list, client, link);
}

static void forget(connection *client) {
    if (client->list) client->server->connection_count--;
    unlist(client);
}

static connection *connection_open(server *server, struct MHD_Connection *handle) {
    connection *client = malloc(sizeof *client);
    if (!client) return NULL;
    client->server = server;
    client->handle = handle;
    client->socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    client->list = NULL;
    client->stage = STAGE_IDLE;
    connection_move(client, &server->waiting);
    return client;
}

void connection_notify(void *context, struct MHD_Connection *handle, void **own,
                       enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *own = connection_open(context, handle);
    } else if (*own) {
        forget(*own);
        free(*own);
    }
}

// libmicrohttpd sees the shutdown as the client's, and closes the connection.
static void cut_off_slow(server *server) {
    for (connection *oldest; (oldest = TAILQ_FIRST(&server->waiting));) {
        int64_t waited = server->now - oldest->since;
        bool surplus = server->connection_count > server->settings.max_connections;
        if (waited < server->settings.idle_timeout_ms * PZ_MILLISECOND &&
            !(surplus && waited >= SURPLUS_PATIENCE))
            return;
        shutdown(oldest->socket, SHUT_RDWR);
        forget(oldest);
    }
}

// libmicrohttpd does not watch a suspended connection, so we ask the kernel ourselves.
static void stop_abandoned(server *server) {
    enum { BATCH = 128 };
    connection *next = TAILQ_FIRST(&server->searching);
    for (int count = BATCH; count == BATCH;) {
        struct pollfd sockets[BATCH];
        connection *clients[BATCH];
        for (count = 0; count < BATCH && next && server->now - next->since >= HANG_UP_PATIENCE;
             count++, next = TAILQ_NEXT(next, link)) {
            clients[count] = next;
            sockets[count] = (struct pollfd){.fd = next->socket, .events = POLLRDHUP};
        }
        if (count == 0 || poll(sockets, count, 0) <= 0) continue;
        for (int i = 0; i < count; i++)
            if (sockets[i].revents) request_hurry(&clients[i]->request);
    }
}

void connections_sweep(server *server) {
    cut_off_slow(server);
    stop_abandoned(server);
}
