// Memory that waits on clients: bodies still arriving, batches, and large replies not yet read.
//
// Together they may hold a fraction of the budget. Past that, the caller that holds most loses what
// it has held longest. So uploads that stall cost only themselves, even behind one address.
#include "http/state.h"

enum { BUDGET_FRACTION = 8, SMALL_REPLY_BYTES = 16 << 10 };

static void set_held(connection *client, size_t held) {
    server *server = client->server;
    if (held == client->held) return;
    if (!client->held) TAILQ_INSERT_TAIL(&server->holders, client, holder_link);
    if (!held) TAILQ_REMOVE(&server->holders, client, holder_link);
    share_of(client)->held += held - client->held;
    server->held += held - client->held;
    client->held = held;
}

void holdings_count(connection *client) {
    size_t reply = client->searches ? 0 : client->request.lease.held;
    set_held(client, client->body_lease.held + client->stream_lease.held +
                         (reply > SMALL_REPLY_BYTES ? reply : 0));
}

void body_release(connection *client) {
    pz_lease_end(&client->body_lease);
    client->body = (buffer){0};
    holdings_count(client);
}

static bool is_droppable(const connection *client) {
    const server *server = client->server;
    if (client->stage == STAGE_RECEIVING) return true;
    return client->list == &server->waiting && server->now - client->since >= SURPLUS_PATIENCE &&
           !server->draining;
}

static connection *choose_victim(server *server) {
    size_t most = 0;
    connection *each;
    TAILQ_FOREACH (each, &server->holders, holder_link)
        if (share_of(each)->held > most) most = share_of(each)->held;
    TAILQ_FOREACH (each, &server->holders, holder_link)
        if (share_of(each)->held == most && is_droppable(each)) break;
    return each;
}

// The sender of a dropped body hears of it if it ever finishes.
static void drop(connection *client) {
    if (client->stage == STAGE_RECEIVING) {
        client->body_dropped = true;
        body_release(client);
    } else {
        connection_cut_off(client);
        set_held(client, 0);
    }
}

void holdings_trim(server *server) {
    size_t limit = pz_memory_limit(server->service->memory) / BUDGET_FRACTION;
    for (connection *victim; server->held > limit && (victim = choose_victim(server));)
        drop(victim);
}

void body_add(connection *client, const char *bytes, size_t size) {
    if (client->body_dropped) return;
    put_bytes(&client->body, bytes, size);
    if (client->body_lease.held == client->held) return;
    holdings_count(client);
    holdings_trim(client->server);
}
