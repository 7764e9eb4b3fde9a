// What the parts of the HTTP layer share. Only the server's own thread touches any of it, except
// `answered` and `wake`.
#ifndef HTTP_STATE_H
#define HTTP_STATE_H

#include "http/access_log.h"
#include "http/linger.h"
#include "http/metrics.h"
#include "http/server.h"
#include "service/request.h"

#include <microhttpd.h>
#include <sys/queue.h>

// Accepted beyond --max-connections, for one request each, so that a full server still answers its
// health checks.
enum { SPARE_CONNECTIONS = 64 };

enum { REQUEST_ID_BYTES = 129 };

typedef struct server server;
typedef struct connection connection;
typedef TAILQ_HEAD(connection_list, connection) connection_list;

typedef struct {
    const char *path;                 // also its label in the metrics
    const operation *operation;       // what POST does, or
    void (*page)(connection *client); // what GET does; neither for a path that is not found
} route;

typedef enum {
    STAGE_IDLE,
    STAGE_RECEIVING,
    STAGE_RECEIVED, // whole, but not yet looked at
    STAGE_READ,     // a sound puzzle that needs a worker
    STAGE_SEARCHING,
    STAGE_ANSWERED,
} stage;

// A client's connection, and the one request that it has under way.
struct connection {
    request request;
    server *server;
    struct MHD_Connection *handle;
    int socket;

    connection_list *list; // the server's list that it is in, if any
    TAILQ_ENTRY(connection) link;
    int64_t since; // when it joined that list
    connection *next_answered;

    stage stage;
    const char *method, *path; // libmicrohttpd's, for the length of the request
    const route *route;
    int64_t arrival;    // when the whole request was in
    int64_t timeout_ms; // 0 for the default
    char id[REQUEST_ID_BYTES];

    size_t received; // of the body, kept or not
    pz_lease body_lease;
    buffer body;
    char small_body[1024];
};

struct server {
    server_settings settings;
    service *service;
    struct MHD_Daemon *daemon;
    int64_t now; // read once a turn of the loop

    route routes[MAX_ROUTES];
    int route_count;

    int connection_count;      // not counting those that have been cut off
    connection_list waiting;   // on the client, to send or to read; longest first
    connection_list received;  // in this turn of the loop
    connection_list searching; // suspended
    int requests_under_way;
    size_t body_bytes; // leased for bodies that are still arriving
    linger linger;

    _Atomic(connection *) answered; // a stack of those whose search has ended
    int wake;                       // an eventfd, written when that stack stops being empty

    bool draining;
    uint64_t next_id;
    metrics metrics;
    access_log *log; // NULL when off
};

// ---- connections.c ----

void connection_notify(void *context, struct MHD_Connection *handle, void **own,
                       enum MHD_ConnectionNotificationCode event);
// Moves the connection to the end of `list`, and starts its clock again.
void connection_move(connection *client, connection_list *list);
// Cuts off slow and surplus connections, and stops the searches of clients that have gone.
void connections_sweep(server *server);

// ---- routes.c ----

void routes_build(server *server);
const route *route_find(const server *server, const char *path);
// The methods of a route, as in an Allow header.
const char *route_methods(const route *route);

// ---- exchange.c ----

enum MHD_Result exchange_handle(void *context, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **own);
void exchange_completed(void *context, struct MHD_Connection *handle, void **own,
                        enum MHD_RequestTerminationCode how);
// Reads the requests that have been received, and answers those that need no search.
void exchanges_dispatch(server *server);
// Resumes the connections whose searches have ended.
void exchanges_resume(server *server);

// ---- reply.c ----

// Counts and logs the request, now that its reply is known.
void reply_record(connection *client);
enum MHD_Result reply_send(connection *client);

static inline const char *header_of(const connection *client, const char *name) {
    return MHD_lookup_connection_value(client->handle, MHD_HEADER_KIND, name);
}

static inline bool method_is(const connection *client, const char *method) {
    return strcmp(client->method, method) == 0;
}

#endif
