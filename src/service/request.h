// The path that every request takes, from a socket or from the command line: read, schedule,
// solve, replay, write.
//
//     request_begin(&request, service);
//     if (request_read(&request, operation, body) && request_start(&request, arrival, timeout_ms))
//         ... wait for `answered` ...
//     ... send request.reply ...
//     request_end(&request);
#ifndef SERVICE_REQUEST_H
#define SERVICE_REQUEST_H

#include "service/service.h"

enum { MAX_BODY_BYTES = 256 << 10 };

// How a request ended: one of these, or else OUTCOME_PROBLEM plus a problem_code.
typedef enum {
    OUTCOME_OK, // not a puzzle: a page, a health check
    OUTCOME_OPTIMAL,
    OUTCOME_SOLVED, // but not proven shortest
    OUTCOME_UNSOLVABLE,
    OUTCOME_TIMEOUT,
    OUTCOME_GENERATED,
    OUTCOME_PROBLEM,
    OUTCOME_COUNT = OUTCOME_PROBLEM + PROBLEM_CODE_COUNT,
} outcome;

const char *outcome_name(outcome outcome);

typedef struct request request;

struct request {
    pool_job job;
    service *service;
    pz_lease lease; // holds the task and the reply; the search has a lease of its own
    const operation *operation;
    task task;

    // Set these before request_read.
    bool wants_plain;                   // only the shortest length, or -1
    void (*answered)(request *request); // called on any thread

    // The reply.
    outcome outcome;
    int status;
    const char *content_type;
    buffer reply;
    char small_reply[PROBLEM_MAX_BYTES];
};

void request_begin(request *request, service *service);
// False if the reply is already there: a problem, or an answer that takes no search. The body is
// not needed afterwards.
bool request_read(request *request, const operation *operation, slice body);
// Builds, before the clock starts, the tables that a long-running service would have.
void request_prepare(request *request);
// True if the request went to the pool, and `answered` will be called. False if it was
// refused, and the reply says so. A `timeout_ms` of 0 means the default.
bool request_start(request *request, int64_t arrival, int64_t timeout_ms);
// Ends a started search early, as its deadline would.
void request_hurry(request *request);
// These make a problem the reply.
void request_refuse(request *request, const problem *problem);
void request_refuse_with(request *request, problem_code code, const char *detail);
void request_refuse_no_memory(request *request);
void request_refuse_too_large(request *request);
void request_end(request *request);

#endif
