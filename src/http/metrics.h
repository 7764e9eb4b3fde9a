// Prometheus metrics. Labels come from fixed lists, never from a caller. Only the server's thread
// counts and reads them, so counting is a few plain additions.
#ifndef HTTP_METRICS_H
#define HTTP_METRICS_H

#include "service/request.h"

enum { MAX_ROUTES = 32, BUCKETS = 18 };

typedef struct {
    uint64_t counts[BUCKETS]; // not cumulative
    double seconds;
} histogram;

typedef struct {
    const char *path;
    const operation *operation; // NULL if it has none
    uint64_t outcomes[OUTCOME_COUNT];
    histogram durations;
} route_metrics;

typedef struct {
    double bounds[BUCKETS]; // in seconds, rising to infinity
    int bucket_count;
    route_metrics routes[MAX_ROUTES];
    int route_count;
    histogram waits;
    uint64_t batch_outcomes[OUTCOME_COUNT];
    double start_time; // in seconds since 1970
} metrics;

// What is read at the moment of a scrape.
typedef struct {
    service *service;
    bool ready;
    size_t memory_used; // before the reply takes any
    int connections;
    uint64_t log_lines_dropped;
} metrics_source;

void metrics_begin(metrics *metrics, const service_settings *settings);
// Routes are numbered from 0, as they are added.
void metrics_add_route(metrics *metrics, const char *path, const operation *operation);

void metrics_count(metrics *metrics, int route, outcome outcome, int64_t duration);
// How long a search waited for its first turn, or until it was given up.
void metrics_count_wait(metrics *metrics, int64_t wait);

void put_metrics(buffer *out, const metrics *metrics, const metrics_source *source);

#endif
