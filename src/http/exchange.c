// One request, from its head to its reply.
//
// libmicrohttpd calls exchange_handle once for the head, once for each piece of the body, and from
// the body's end on every turn until there is a reply or a suspend. A reply to the head alone would
// end keep-alive, so even errors wait for the body's end, unless it is too large to be worth
// receiving.
//
// The requests that arrive in one turn of the loop are all read after it, and sent in the next.
// With no system call between them they find the caches warm, and a client is woken less often.
#include "http/headers.h"
#include "http/state.h"
#include "wire/json.h"

#include <sys/eventfd.h>

// A chunked body cannot be refused before its end. One that goes on past this loses its connection.
enum { MAX_DISCARDED_BYTES = 16 << 20 };
// Bodies still arriving may hold this fraction of the memory.
enum { BODY_SHARE = 8 };

static void choose_id(connection *client) {
    const char *given = header_of(client, "X-Request-Id");
    if (is_sane_request_id(given, sizeof client->id)) {
        memcpy(client->id, given, strlen(given) + 1);
        return;
    }
    uint64_t number = client->server->next_id++;
    for (int i = 15; i >= 0; i--, number >>= 4)
        client->id[i] = "0123456789abcdef"[number & 15];
    client->id[16] = '\0';
}

static void release_body(connection *client) {
    client->server->body_bytes -= client->body_lease.held;
    pz_lease_end(&client->body_lease);
}

static enum MHD_Result answer_now(connection *client) {
    reply_record(client);
    return reply_send(client);
}

static enum MHD_Result receive_head(connection *client, const char *method, const char *path) {
    server *server = client->server;
    request_begin(&client->request, server->service);
    server->requests_under_way++;
    connection_move(client, &server->waiting);
    client->stage = STAGE_RECEIVING;
    client->method = method;
    client->path = path;
    client->route = route_find(server, path);
    client->received = 0;
    client->body_lease = (pz_lease){.memory = server->service->memory};
    client->body = buffer_over(client->small_body, sizeof client->small_body, &client->body_lease);
    choose_id(client);

    const char *length = header_of(client, MHD_HTTP_HEADER_CONTENT_LENGTH);
    int64_t declared;
    if (!length || !slice_to_number(slice_of(length), &declared) || declared <= MAX_BODY_BYTES)
        return MHD_YES;
    client->arrival = server->now;
    request_refuse_too_large(&client->request);
    linger_add(&server->linger, client->socket, server->now);
    return answer_now(client);
}

static enum MHD_Result receive_body(connection *client, const char *bytes, size_t size) {
    server *server = client->server;
    client->received += size;
    if (client->received > MAX_DISCARDED_BYTES) return MHD_NO;
    if (client->received > MAX_BODY_BYTES || !client->route->operation) return MHD_YES;

    if (server->body_bytes > pz_memory_limit(server->service->memory) / BODY_SHARE)
        client->body.lease = NULL;
    server->body_bytes -= client->body_lease.held;
    put_bytes(&client->body, bytes, size);
    server->body_bytes += client->body_lease.held;
    return MHD_YES;
}

typedef struct {
    int64_t timeout_ms; // 0 when not given
    bool refused;
    problem problem;
} query;

// Other parameters may be a gateway's, and are left alone; a misspelt timeout_ms is not.
static enum MHD_Result read_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    query *found = context;
    if (spelling_distance(name, "timeout_ms") > 3) return MHD_YES;
    slice text = slice_of(value ? value : "");
    if (strcmp(name, "timeout_ms") != 0) {
        problem_set(&found->problem, PROBLEM_UNKNOWN_FIELD,
                    "There is no parameter \"%s\"; the nearest is \"timeout_ms\".",
                    excerpt(slice_of(name)).text);
        found->problem.suggestion = "timeout_ms";
    } else if (found->timeout_ms) {
        problem_set(&found->problem, PROBLEM_INVALID, "timeout_ms is repeated. Give it once.");
    } else if (!slice_to_number(text, &found->timeout_ms) || found->timeout_ms == 0) {
        problem_set(&found->problem, PROBLEM_INVALID,
                    "timeout_ms is \"%s\", but must be a whole number of milliseconds, 1 or more.",
                    excerpt(text).text);
    } else {
        return MHD_YES;
    }
    found->refused = true;
    return MHD_NO;
}

// Runs on a worker. The connection may be gone as soon as it is on the stack.
static void post_answered(request *request) {
    connection *client = (connection *)request;
    server *server = client->server;
    connection *top = server->answered;
    do
        client->next_answered = top;
    while (!atomic_compare_exchange_weak(&server->answered, &top, client));
    if (!top) eventfd_write(server->wake, 1);
}

void exchanges_resume(server *server) {
    for (connection *client = atomic_exchange(&server->answered, NULL); client;
         client = client->next_answered) {
        reply_record(client);
        MHD_resume_connection(client->handle);
    }
}

// True if a search is needed; otherwise the reply is there.
static bool read_operation(connection *client) {
    request *request = &client->request;
    query found;
    found.timeout_ms = 0;
    found.refused = false;
    MHD_get_connection_values(client->handle, MHD_GET_ARGUMENT_KIND, read_parameter, &found);
    if (found.refused) {
        request_refuse(request, &found.problem);
        return false;
    }
    if (client->body.failed) {
        request_refuse_no_memory(request);
        return false;
    }
    request->wants_plain = prefers_plain_text(header_of(client, MHD_HTTP_HEADER_ACCEPT));
    request->answered = post_answered;
    client->timeout_ms = found.timeout_ms;
    return request_read(request, client->route->operation,
                        (slice){client->body.bytes, client->body.length});
}

// True if a search is needed; otherwise the reply is there.
static bool dispatch(connection *client) {
    const route *route = client->route;
    request *request = &client->request;
    bool exists = route->operation || route->page;
    problem problem;
    if (client->received > MAX_BODY_BYTES) {
        request_refuse_too_large(request);
    } else if (route->operation && method_is(client, MHD_HTTP_METHOD_POST)) {
        return read_operation(client);
    } else if (route->page && (method_is(client, "GET") || method_is(client, "HEAD"))) {
        route->page(client);
        if (request->reply.failed) request_refuse_no_memory(request);
    } else if (method_is(client, MHD_HTTP_METHOD_OPTIONS) &&
               (exists || header_of(client, "Access-Control-Request-Method"))) {
        // Any preflight passes, so that a page can read the 404 that follows.
        request->status = MHD_HTTP_NO_CONTENT;
    } else if (exists) {
        problem_set(&problem, PROBLEM_METHOD_NOT_ALLOWED, "%s takes only %s.", route->path,
                    route_methods(route));
        request_refuse(request, &problem);
    } else {
        problem_set(&problem, PROBLEM_NOT_FOUND,
                    "There is nothing at \"%s\". GET /openapi.yaml lists the routes, such as POST "
                    "%s.",
                    excerpt(slice_of(client->path)).text,
                    PUZZLES[0]->operations[OPERATION_SOLVE].route);
        request_refuse(request, &problem);
    }
    return false;
}

static enum MHD_Result receive_end(connection *client) {
    client->arrival = client->server->now;
    client->stage = STAGE_RECEIVED;
    connection_move(client, &client->server->received);
    return MHD_YES;
}

void exchanges_dispatch(server *server) {
    for (connection *client; (client = TAILQ_FIRST(&server->received));) {
        bool needs_search = dispatch(client);
        release_body(client);
        if (needs_search) {
            client->stage = STAGE_READ;
            connection_move(client, &server->waiting);
        } else {
            reply_record(client);
        }
    }
}

// Only the handler may suspend, and only a suspended connection is sure to outlive its search.
static enum MHD_Result start_search(connection *client) {
    if (!request_start(&client->request, client->arrival, client->timeout_ms))
        return answer_now(client);
    // However soon the search ends, the resume comes from this thread, and so after the suspend.
    client->stage = STAGE_SEARCHING;
    connection_move(client, &client->server->searching);
    MHD_suspend_connection(client->handle);
    return MHD_YES;
}

enum MHD_Result exchange_handle(void *context, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **own) {
    (void)context;
    (void)version;
    if (!*own) {
        *own = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return *own ? receive_head(*own, method, path) : MHD_NO;
    }
    connection *client = *own;
    if (client->stage == STAGE_RECEIVED) return MHD_YES;
    if (client->stage == STAGE_READ) return start_search(client);
    if (client->stage == STAGE_ANSWERED) return reply_send(client);
    size_t size = *upload_size;
    *upload_size = 0;
    return size ? receive_body(client, upload, size) : receive_end(client);
}

void exchange_completed(void *context, struct MHD_Connection *handle, void **own,
                        enum MHD_RequestTerminationCode how) {
    (void)context;
    (void)handle;
    (void)how;
    connection *client = *own;
    if (!client) return;
    *own = NULL;
    release_body(client);
    request_end(&client->request);
    client->server->requests_under_way--;
    client->stage = STAGE_IDLE;
    connection_move(client, &client->server->waiting);
}
