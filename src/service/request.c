#include "service/request.h"

#include <stdio.h>

const char *outcome_name(outcome outcome) {
    static const char *const names[OUTCOME_PROBLEM] = {"ok",         "optimal", "solved",
                                                       "unsolvable", "timeout", "generated"};
    return outcome < OUTCOME_PROBLEM ? names[outcome] : problem_name(outcome - OUTCOME_PROBLEM);
}

static void begin_reply(request *self, outcome outcome, int status, const char *content_type) {
    self->outcome = outcome;
    self->status = status;
    self->content_type = content_type;
    self->reply = buffer_over(self->small_reply, sizeof self->small_reply, &self->lease);
}

void request_begin(request *request, service *service) {
    request->service = service;
    request->lease = (pz_lease){.memory = service->memory};
    request->wants_plain = false;
    begin_reply(request, OUTCOME_OK, 200, "application/json");
}

void request_end(request *request) {
    pz_lease_end(&request->lease);
}

void request_refuse(request *request, const problem *problem) {
    begin_reply(request, OUTCOME_PROBLEM + problem->code, problem_status(problem->code),
                "application/problem+json");
    put_problem(&request->reply, problem);
}

void request_refuse_with(request *request, problem_code code, const char *detail) {
    problem problem;
    problem_set(&problem, code, "%s", detail);
    request_refuse(request, &problem);
}

void request_refuse_no_memory(request *request) {
    problem problem;
    problem_no_memory(&problem);
    request_refuse(request, &problem);
}

void request_refuse_too_large(request *request) {
    request_refuse_with(request, PROBLEM_TOO_LARGE,
                        "The body is larger than the limit of 256 KiB. Send one puzzle a request.");
}

static outcome outcome_of(const operation *operation, const pz_verdict *verdict) {
    if (verdict->status == PZ_UNSOLVABLE) return OUTCOME_UNSOLVABLE;
    if (verdict->status == PZ_TIMEOUT) return OUTCOME_TIMEOUT;
    if (operation->kind == OPERATION_GENERATE) return OUTCOME_GENERATED;
    return verdict->length == verdict->lower_bound ? OUTCOME_OPTIMAL : OUTCOME_SOLVED;
}

// A wrong answer never leaves: it becomes an error that the operator sees too.
static bool passes_replay(request *self, const pz_verdict *verdict) {
    if (verdict->status != PZ_SOLVED || self->operation->kind != OPERATION_SOLVE) return true;
    bool starved = false;
    if (self->operation->replay(&self->task, &self->lease, &starved) &&
        verdict->lower_bound <= verdict->length)
        return true;
    if (starved) {
        request_refuse_no_memory(self);
        return false;
    }
    fprintf(stderr, "puzzled: error: an answer of %s failed its replay\n", self->operation->route);
    request_refuse_with(
        self, PROBLEM_INTERNAL,
        "The answer found failed the service's own check. Please report this request.");
    return false;
}

static void write_plain(request *self, outcome outcome, const pz_verdict *verdict) {
    if (outcome == OUTCOME_OPTIMAL || outcome == OUTCOME_UNSOLVABLE) {
        begin_reply(self, outcome, 200, "text/plain; charset=utf-8");
        put_format(&self->reply, "%d\n", verdict->length);
        return;
    }
    problem problem;
    problem_set(&problem, PROBLEM_UNPROVEN,
                "The shortest length is not proven; it is at least %d. Raise timeout_ms, or "
                "accept application/json to get the best answer found.",
                verdict->lower_bound);
    request_refuse(self, &problem);
}

static void write_reply(request *self, const pz_verdict *verdict) {
    outcome outcome = outcome_of(self->operation, verdict);
    if (self->wants_plain && self->operation->kind == OPERATION_SOLVE) {
        write_plain(self, outcome, verdict);
        return;
    }
    begin_reply(self, outcome, 200, "application/json");
    self->operation->write(&self->reply, &self->task);
    if (self->reply.failed) request_refuse_no_memory(self);
}

static void answer(pool_job *job) {
    request *self = (request *)job;
    self->operation->run(self->service->solvers.sliding, &self->task, &job->budget, NULL);
    const pz_verdict *verdict = self->task.verdict;
    if (passes_replay(self, verdict)) write_reply(self, verdict);
    pz_lease_end(&job->budget.lease);
}

bool request_read(request *request, const operation *operation, slice body) {
    request->operation = operation;
    problem problem;
    if (!operation_read(operation, &(request_input){.body = body}, &request->task, &request->lease,
                        &problem)) {
        request_refuse(request, &problem);
        return false;
    }
    if (!operation->is_instant || !operation->is_instant(&request->task)) return true;
    // Handing an instant answer to a worker would cost more than finding it.
    request->job.budget = (pz_budget){.lease.memory = request->service->memory};
    answer(&request->job);
    return false;
}

void request_prepare(request *request) {
    if (!request->operation->prepare) return;
    pz_budget budget = {.lease.memory = request->service->memory};
    request->operation->prepare(request->service->solvers.sliding, &request->task, &budget);
    pz_lease_end(&budget.lease);
}

static void left_pool(pool_job *job, bool ran) {
    request *self = (request *)job;
    if (!ran)
        request_refuse_with(
            self, PROBLEM_OVERLOADED,
            "The deadline passed before the search could begin. Try again shortly, or "
            "raise timeout_ms.");
    self->answered(self);
}

bool request_start(request *request, int64_t arrival, int64_t timeout_ms) {
    const service_settings *settings = &request->service->settings;
    if (timeout_ms == 0) timeout_ms = settings->timeout_ms;
    if (timeout_ms > settings->max_timeout_ms) timeout_ms = settings->max_timeout_ms;
    request->job = (pool_job){
        .budget = {.lease.memory = request->service->memory,
                   .deadline = arrival + timeout_ms * PZ_MILLISECOND},
        .class = timeout_ms > settings->timeout_ms ? POOL_PATIENT : POOL_ORDINARY,
        .run = answer,
        .done = left_pool,
    };
    if (pool_submit(request->service->pool, &request->job)) return true;
    request_refuse_with(request, PROBLEM_OVERLOADED,
                        "Every worker is busy and the queue is full. Try again shortly.");
    return false;
}

void request_hurry(request *request) {
    pool_cancel(request->service->pool, &request->job, PZ_LIMIT_TIME);
}
