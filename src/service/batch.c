#include "service/batch.h"

enum {
    // One call of batch_advance ends at either.
    STEP_PUZZLES = 256,
    STEP_BYTES = 60 << 10,
    // Finished lines that may wait behind a slow one, for each worker.
    WINDOW_PER_WORKER = 32,
};

typedef struct item {
    request request;
    STAILQ_ENTRY(item) link;
    bool searching;
} item;

struct batch {
    batch_settings settings;
    pz_lease *lease;
    batch_splitter splitter;
    bool exhausted; // no more puzzles will be begun
    buffer lines;

    STAILQ_HEAD(, item) window, unused; // the window is begun and not yet written, in order
    int window_size, searches;
    item first; // so that a batch can go on with no more memory
};

batch *batch_open(const batch_settings *settings, pz_lease *lease) {
    batch *self = pz_lease_take(lease, sizeof *self);
    if (!self) return NULL;
    self->settings = *settings;
    self->lease = lease;
    self->splitter = batch_begin(settings->puzzle->batch_text);
    self->exhausted = false;
    self->lines = buffer_over(NULL, 0, lease);
    self->window_size = self->searches = 0;
    STAILQ_INIT(&self->window);
    STAILQ_INIT(&self->unused);
    STAILQ_INSERT_HEAD(&self->unused, &self->first, link);
    return buffer_reserve(&self->lines, STEP_BYTES + PROBLEM_MAX_BYTES) ? self : NULL;
}

void batch_close(batch *batch) {
    if (!batch) return;
    for (item *each = STAILQ_FIRST(&batch->window); each; each = STAILQ_NEXT(each, link))
        request_end(&each->request);
}

static void write_line(batch *self, request *request) {
    if (!buffer_reserve(&self->lines, request->reply.length)) {
        self->lines.failed = false; // there is always room for a problem
        request_refuse_no_memory(request);
    }
    put_bytes(&self->lines, request->reply.bytes, request->reply.length);
    self->settings.outcomes[request->outcome]++;
}

static void write_ready(batch *self) {
    for (item *oldest; (oldest = STAILQ_FIRST(&self->window));) {
        if (oldest->searching || self->lines.length >= STEP_BYTES) return;
        write_line(self, &oldest->request);
        request_end(&oldest->request);
        STAILQ_REMOVE_HEAD(&self->window, link);
        STAILQ_INSERT_HEAD(&self->unused, oldest, link);
        self->window_size--;
    }
}

// Whether another puzzle may begin; if so, there is an unused item for it.
static bool has_room(batch *self) {
    int workers = self->settings.service->settings.workers;
    if (self->searches >= workers || self->window_size >= workers * WINDOW_PER_WORKER) return false;
    if (!STAILQ_EMPTY(&self->unused)) return true;
    item *fresh = pz_lease_take(self->lease, sizeof *fresh);
    if (fresh) STAILQ_INSERT_HEAD(&self->unused, fresh, link);
    return fresh != NULL;
}

static item *begin_item(batch *self) {
    item *next = STAILQ_FIRST(&self->unused);
    STAILQ_REMOVE_HEAD(&self->unused, link);
    STAILQ_INSERT_TAIL(&self->window, next, link);
    self->window_size++;
    next->searching = false;
    request_begin(&next->request, self->settings.service);
    next->request.options = self->settings.options;
    return next;
}

static void begin_puzzle(batch *self, slice body) {
    const batch_settings *settings = &self->settings;
    item *next = begin_item(self);
    request *request = &next->request;
    request_input input = settings->fields;
    input.body = body;
    if (!request_read(request, &settings->puzzle->operations[OPERATION_SOLVE], &input)) return;
    if (settings->prepares) request_prepare(request);
    int64_t now = pz_now();
    if (now >= settings->latest)
        request_refuse_with(request, PROBLEM_OVERLOADED,
                            "The batch's %d ms were over before this search could begin. Send the "
                            "rest as another batch, or lower timeout_ms.",
                            settings->service->settings.max_timeout_ms);
    else
        next->searching = request_start(request, now, settings->latest, settings->completions);
    self->searches += next->searching;
}

static batch_state advance(batch *self, slice *rest, bool at_end) {
    for (int begun = 0;; begun++) {
        write_ready(self);
        if (begun == STEP_PUZZLES || self->lines.length >= STEP_BYTES) return BATCH_CALL_AGAIN;
        if (self->exhausted) return self->window_size ? BATCH_AWAIT_SEARCH : BATCH_FINISHED;
        if (!has_room(self)) return BATCH_AWAIT_SEARCH;
        slice body;
        problem problem;
        batch_step step = batch_next(&self->splitter, rest, at_end, &body, &problem);
        if (step == BATCH_MORE) return BATCH_AWAIT_INPUT;
        if (step == BATCH_PUZZLE) begin_puzzle(self, body);
        if (step == BATCH_PROBLEM) request_refuse(&begin_item(self)->request, &problem);
        self->exhausted = step == BATCH_END;
    }
}

batch_state batch_advance(batch *batch, slice *rest, bool at_end, slice *lines) {
    batch->lines.length = 0;
    batch_state state = advance(batch, rest, at_end);
    *lines = (slice){batch->lines.bytes, batch->lines.length};
    return state;
}

void batch_searched(batch *batch, request *request) {
    ((item *)request)->searching = false;
    batch->searches--;
}

int batch_searches(const batch *batch) {
    return batch->searches;
}

void batch_stop(batch *batch) {
    batch->exhausted = true;
    for (item *each = STAILQ_FIRST(&batch->window); each; each = STAILQ_NEXT(each, link))
        if (each->searching) request_hurry(&each->request);
}
