// The paths that the server knows, and the pages among them.
#include "http/state.h"
#include "playground/playground.h"

static void page_health(connection *client) {
    put(&client->request.reply, "{\"status\":\"ok\"}\n");
}

static void page_ready(connection *client) {
    const server *server = client->server;
    if (server->service->ready && !server->draining) {
        put(&client->request.reply, "{\"status\":\"ready\"}\n");
        return;
    }
    request_refuse_with(&client->request, PROBLEM_NOT_READY,
                        server->draining ? "The service is shutting down. Use another replica."
                                         : "The default tables are still being built.");
}

static void page_metrics(connection *client) {
    const server *server = client->server;
    const char *paths[MAX_ROUTES];
    for (int i = 0; i < server->route_count; i++)
        paths[i] = server->routes[i].path;
    metrics_source source = {
        .routes = paths,
        .route_count = server->route_count,
        .service = server->service,
        .connections = server->connection_count,
        .log_lines_dropped = server->log ? access_log_dropped(server->log) : 0,
    };
    client->request.content_type = "text/plain; version=0.0.4; charset=utf-8";
    put_metrics(&client->request.reply, &server->metrics, &source);
}

static void page_embedded(connection *client) {
    const playground_asset *asset = playground_find(client->path);
    client->request.content_type = asset->content_type;
    client->request.reply = (buffer){.bytes = (char *)asset->bytes, .length = asset->size};
}

enum { ROUTE_OTHER, ROUTE_PLAYGROUND, ROUTE_OPENAPI, FIRST_MATCHED_ROUTE };

static const route PAGES[] = {
    [ROUTE_OTHER] = {.path = "other"},
    [ROUTE_PLAYGROUND] = {.path = "/", .page = page_embedded},
    [ROUTE_OPENAPI] = {.path = "/openapi.yaml", .page = page_embedded},
    {.path = "/healthz", .page = page_health},
    {.path = "/readyz", .page = page_ready},
    {.path = "/metrics", .page = page_metrics},
};

void routes_build(server *server) {
    memcpy(server->routes, PAGES, sizeof PAGES);
    int count = sizeof PAGES / sizeof *PAGES;
    for (const puzzle *const *row = PUZZLES; *row && count + 2 <= MAX_ROUTES; row++) {
        server->routes[count++] = (route){.path = (*row)->operations[OPERATION_SOLVE].route,
                                          .operation = &(*row)->operations[OPERATION_SOLVE]};
        server->routes[count++] = (route){.path = (*row)->operations[OPERATION_GENERATE].route,
                                          .operation = &(*row)->operations[OPERATION_GENERATE]};
    }
    server->route_count = count;
}

const route *route_find(const server *server, const char *path) {
    size_t length = strlen(path);
    if (length > 1 && path[length - 1] == '/') length--;
    for (int i = FIRST_MATCHED_ROUTE; i < server->route_count; i++) {
        const char *known = server->routes[i].path;
        if (strncmp(known, path, length) == 0 && known[length] == '\0') return &server->routes[i];
    }
    if (!playground_find(path)) return &server->routes[ROUTE_OTHER];
    bool is_openapi = strcmp(path, PAGES[ROUTE_OPENAPI].path) == 0;
    return &server->routes[is_openapi ? ROUTE_OPENAPI : ROUTE_PLAYGROUND];
}

const char *route_methods(const route *route) {
    return route->page ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}
