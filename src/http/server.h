// The HTTP front of the service. One thread does all of it: libmicrohttpd runs inside our own event
// loop, and workers only post finished requests back.
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "service/service.h"

// Accepted beyond max_connections, for one request each, so that a full server still answers its
// health checks.
enum { SPARE_CONNECTIONS = 64 };

typedef struct {
    const char *host;
    int port;
    int max_connections;
    int idle_timeout_ms, keep_alive_ms;
    int grace_ms;
    bool access_log;
    const char *cors_origins;  // separated by commas; NULL for any
    const char *client_header; // names the caller; NULL for the peer's address
} server_settings;

// Serves until SIGTERM or SIGINT, drains, and returns true. Call it before any thread is started.
bool serve(const server_settings *settings, const service_settings *service_settings);

// Whether the service at this address says it is ready; if not, says why on standard error.
bool probe_ready(const char *host, int port);

#endif
