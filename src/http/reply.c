// Puts a finished reply on the wire, with its headers, and in the metrics and the log.
#include "http/headers.h"
#include "http/state.h"

#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "                    \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

void reply_record(connection *client) {
    server *server = client->server;
    const request *request = &client->request;
    int64_t duration = pz_now() - client->arrival;
    client->stage = STAGE_ANSWERED;
    connection_move(client, &server->waiting);
    metrics_count(&server->metrics, (int)(client->route - server->routes), request->outcome,
                  duration);
    if (!server->log) return;
    access_log_write(server->log, &(access_entry){.id = client->id,
                                                  .method = client->method,
                                                  .path = client->path,
                                                  .status = request->status,
                                                  .outcome = outcome_name(request->outcome),
                                                  .duration = duration,
                                                  .bytes_in = client->received,
                                                  .bytes_out = request->reply.length});
}

static void add_cors(struct MHD_Response *response, const connection *client) {
    const char *allowed = client->server->settings.cors_origins;
    const char *origin = allowed_origin(allowed, header_of(client, MHD_HTTP_HEADER_ORIGIN));
    if (allowed || !method_is(client, MHD_HTTP_METHOD_POST))
        MHD_add_response_header(response, "Vary", "Origin");
    if (!origin) return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
    if (!method_is(client, MHD_HTTP_METHOD_OPTIONS)) return;
    MHD_add_response_header(response, "Access-Control-Allow-Methods", route_methods(client->route));
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            "Accept, Authorization, Content-Type, X-Request-Id, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
}

static void add_headers(struct MHD_Response *response, const connection *client) {
    const server *server = client->server;
    int status = client->request.status;
    if (status != MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Content-Type", client->request.content_type);
    MHD_add_response_header(response, "X-Request-Id", client->id);
    add_cors(response, client);
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED || status == MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Allow", route_methods(client->route));
    // Only pages and errors can be reached by a link, and only errors repeat a caller's text.
    if (client->route->page || status != MHD_HTTP_OK) {
        MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
        MHD_add_response_header(response, "Cache-Control", "no-cache");
    }
    if (server->draining || server->connection_count > server->settings.max_connections)
        MHD_add_response_header(response, "Connection", "close");
}

enum MHD_Result reply_send(connection *client) {
    const request *request = &client->request;
    struct MHD_Response *response = MHD_create_response_from_buffer(
        request->reply.length, request->reply.bytes, MHD_RESPMEM_PERSISTENT);
    if (!response) return MHD_NO;
    add_headers(response, client);
    enum MHD_Result queued = MHD_queue_response(client->handle, request->status, response);
    MHD_destroy_response(response);
    return queued;
}
