// Prometheus metrics. Labels come from fixed lists, never from a caller. Only the server's thread
// counts and reads them, so counting is a few plain additions.
#ifndef HTTP_METRICS_H
#define HTTP_METRICS_H

#include "service/request.h"

enum { MAX_ROUTES = 32, LATENCY_BUCKETS = 16 };

typedef struct {
    uint64_t outcomes[OUTCOME_COUNT];
    uint64_t latencies[LATENCY_BUCKETS]; // not cumulative
    double seconds;
} route_metrics;

typedef struct {
    route_metrics routes[MAX_ROUTES];
} metrics;

// What is read at the moment of a scrape.
typedef struct {
    const char *const *routes;
    int route_count;
    service *service;
    int connections;
    uint64_t log_lines_dropped;
} metrics_source;

void metrics_count(metrics *metrics, int route, outcome outcome, int64_t duration);
void put_metrics(buffer *out, const metrics *metrics, const metrics_source *source);

#endif
