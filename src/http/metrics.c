#include "http/metrics.h"

#include "sliding/tables.h"

#include <inttypes.h>

// In seconds; the last bucket has no bound.
static const double BOUNDS[LATENCY_BUCKETS - 1] = {
    0.0001, 0.0005, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 60};

void metrics_count(metrics *metrics, int route, outcome outcome, int64_t duration) {
    route_metrics *counts = &metrics->routes[route];
    double seconds = (double)duration * 1e-9;
    int bucket = 0;
    while (bucket < LATENCY_BUCKETS - 1 && seconds > BOUNDS[bucket])
        bucket++;
    counts->outcomes[outcome]++;
    counts->latencies[bucket]++;
    counts->seconds += seconds;
}

static void put_family(buffer *out, const char *name, const char *type, const char *help) {
    put_format(out, "# HELP puzzled_%s %s\n# TYPE puzzled_%s %s\n", name, help, name, type);
}

static void put_single(buffer *out, const char *name, const char *type, const char *help,
                       uint64_t value) {
    put_family(out, name, type, help);
    put_format(out, "puzzled_%s %" PRIu64 "\n", name, value);
}

static void put_outcomes(buffer *out, const char *route, const route_metrics *counts) {
    for (outcome kind = 0; kind < OUTCOME_COUNT; kind++)
        if (counts->outcomes[kind])
            put_format(out, "puzzled_requests_total{route=\"%s\",outcome=\"%s\"} %" PRIu64 "\n",
                       route, outcome_name(kind), counts->outcomes[kind]);
}

static void put_latencies(buffer *out, const char *route, const route_metrics *counts) {
    const char *name = "puzzled_request_duration_seconds";
    uint64_t total = 0;
    for (int bucket = 0; bucket < LATENCY_BUCKETS; bucket++) {
        total += counts->latencies[bucket];
        put_format(out, "%s_bucket{route=\"%s\",le=\"", name, route);
        if (bucket < LATENCY_BUCKETS - 1)
            put_format(out, "%g", BOUNDS[bucket]);
        else
            put(out, "+Inf");
        put_format(out, "\"} %" PRIu64 "\n", total);
    }
    put_format(out, "%s_sum{route=\"%s\"} %.6f\n", name, route, counts->seconds);
    put_format(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, total);
}

static void put_state(buffer *out, const metrics_source *source) {
    service *service = source->service;
    pool_load load = pool_measure(service->pool);
    sliding_usage tables = sliding_table_usage(service->solvers.sliding);
    put_single(out, "workers", "gauge", "How many searches can run at once.",
               service->settings.workers);
    put_single(out, "busy_workers", "gauge", "Workers running a search or building a table.",
               load.busy);
    put_single(out, "queue_depth", "gauge", "Searches waiting for a worker, begun or not.",
               load.waiting);
    put_single(out, "connections", "gauge", "Open client connections.", source->connections);
    put_single(out, "memory_limit_bytes", "gauge", "The memory budget.",
               pz_memory_limit(service->memory));
    put_single(out, "memory_used_bytes", "gauge",
               "Budgeted memory held by searches, built tables, bodies and replies.",
               pz_memory_used(service->memory));
    put_family(out, "table_bytes", "gauge", "Sliding-puzzle tables, built or mapped from files.");
    put_format(out, "puzzled_table_bytes{kind=\"built\"} %zu\n", tables.built_bytes);
    put_format(out, "puzzled_table_bytes{kind=\"mapped\"} %zu\n", tables.mapped_bytes);
    put_single(out, "access_log_dropped_total", "counter",
               "Access-log lines dropped because their reader fell behind.",
               source->log_lines_dropped);
    put_family(out, "build_info", "gauge", "The version that is running.");
    put(out, "puzzled_build_info{version=\"" PUZZLED_VERSION "\"} 1\n");
}

void put_metrics(buffer *out, const metrics *metrics, const metrics_source *source) {
    put_family(out, "requests_total", "counter", "Requests answered, by route and outcome.");
    for (int route = 0; route < source->route_count; route++)
        put_outcomes(out, source->routes[route], &metrics->routes[route]);
    put_family(out, "request_duration_seconds", "histogram",
               "Time from a request's arrival to its reply.");
    for (int route = 0; route < source->route_count; route++)
        put_latencies(out, source->routes[route], &metrics->routes[route]);
    put_state(out, source);
}
