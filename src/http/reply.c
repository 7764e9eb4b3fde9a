// Puts a reply on the wire, with its headers, and in the metrics and the log.
#include "http/access_log.h"
#include "http/headers.h"
#include "http/state.h"

#define POLICY_WITH(styles, images)                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'" styles "; img-src 'self'" images     \
    "; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

#define WARNING_HEADER "Puzzled-Warning"

void reply_record(connection *client, int status, outcome outcome, size_t bytes_out) {
    server *server = client->server;
    int64_t duration = pz_now() - client->arrival;
    metrics_count(&server->metrics, (int)(client->route - server->routes), outcome, duration);
    if (!server->access_log) return;
    access_log_write(server->access_log,
                     &(access_entry){.id = client->id,
                                     .trace_id = trace_id_in(header_of(client, "traceparent")),
                                     .caller = client->caller.name,
                                     .method = client->method,
                                     .path = client->path,
                                     .status = status,
                                     .outcome = outcome_name(outcome),
                                     .duration = duration,
                                     .bytes_in = client->received,
                                     .bytes_out = bytes_out});
}

void reply_ready(connection *client) {
    const request *request = &client->request;
    client->stage = STAGE_ANSWERED;
    connection_move(client, &client->server->waiting);
    holdings_count(client);
    reply_record(client, request->status, client->hung_up ? OUTCOME_CANCELLED : request->outcome,
                 request->status == MHD_HTTP_NOT_MODIFIED ? 0 : request->reply.length);
}

// The warning that a reply of only a length cannot hold, or NULL.
static const char *header_warning(const connection *client) {
    const request *request = &client->request;
    return !client->stream && request->options.form == REPLY_PLAIN ? request->task.envelope.warning
                                                                   : NULL;
}

static void add_cors(struct MHD_Response *response, const connection *client) {
    const char *allowed = client->server->settings.cors_origins;
    const char *origin = allowed_origin(allowed, header_of(client, MHD_HTTP_HEADER_ORIGIN));
    if (client->route->operation && method_reads(client))
        MHD_add_response_header(response, "Vary", "Accept, Origin");
    else if (allowed || !method_is(client, MHD_HTTP_METHOD_POST))
        MHD_add_response_header(response, "Vary", "Origin");
    if (!origin) return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers",
                            header_warning(client) ? "Retry-After, X-Request-Id, " WARNING_HEADER
                                                   : "Retry-After, X-Request-Id");
    if (!method_is(client, MHD_HTTP_METHOD_OPTIONS)) return;
    MHD_add_response_header(response, "Access-Control-Allow-Methods", route_methods(client->route));
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            "Accept, Authorization, Content-Type, X-Request-Id, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
}

static const char *cache_control(const connection *client, int status) {
    if (client->route->page) return "no-cache";
    bool lasts = !client->stream && status == MHD_HTTP_OK && client->request.task.cacheable &&
                 method_reads(client);
    return lasts ? "public, max-age=2592000" : "no-store";
}

// For what a link can reach, or a cache might keep.
static void add_browser_headers(struct MHD_Response *response, const connection *client,
                                int status) {
    // The API reference's viewer sets styles inline.
    MHD_add_response_header(response, "Content-Security-Policy",
                            strcmp(client->path, "/docs") == 0
                                ? POLICY_WITH(" 'unsafe-inline'", " data:")
                                : POLICY_WITH("", ""));
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", cache_control(client, status));
    if (client->etag[0]) MHD_add_response_header(response, "ETag", client->etag);
}

static void add_status_headers(struct MHD_Response *response, const connection *client,
                               int status) {
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED || status == MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Allow", route_methods(client->route));
    if (status == MHD_HTTP_UNSUPPORTED_MEDIA_TYPE)
        MHD_add_response_header(response, "Accept-Encoding", "identity");
}

// A stream's search may still be writing the request's own status and type.
static enum MHD_Result queue(connection *client, struct MHD_Response *response, int status,
                             const char *content_type) {
    if (!response) return MHD_NO;
    const server *server = client->server;
    if (status != MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Content-Type", content_type);
    MHD_add_response_header(response, "X-Request-Id", client->id);
    add_cors(response, client);
    add_status_headers(response, client, status);
    if (status != MHD_HTTP_OK || client->stream || method_reads(client))
        add_browser_headers(response, client, status);
    if (header_warning(client))
        MHD_add_response_header(response, WARNING_HEADER, header_warning(client));
    if (server->draining || server->connection_count > server->settings.max_connections)
        MHD_add_response_header(response, "Connection", "close");
    enum MHD_Result queued = MHD_queue_response(client->handle, status, response);
    MHD_destroy_response(response);
    return queued;
}

enum MHD_Result reply_send(connection *client) {
    const request *request = &client->request;
    return queue(client,
                 MHD_create_response_from_buffer(request->reply.length, request->reply.bytes,
                                                 MHD_RESPMEM_PERSISTENT),
                 request->status, request->content_type);
}

enum MHD_Result reply_send_stream(connection *client, struct MHD_Response *response,
                                  const char *content_type) {
    // nginx would otherwise hold the parts back.
    if (response) MHD_add_response_header(response, "X-Accel-Buffering", "no");
    return queue(client, response, MHD_HTTP_OK, content_type);
}
