// Sends arbitrary bytes down the whole path of a request, to both routes of the puzzle FUZZ_TARGET.
// Whatever the reader accepts is searched briefly and replayed; every reply must be whole JSON.
#include "service/request.h"

#include <cJSON.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_reply(request *request) {
    reader in; // cJSON allocates through an open reader
    problem problem;
    slice reply = {request->reply.bytes, request->reply.length};
    envelope unused;
    bool parses = reader_open(&in, &(request_input){0}, &unused, &request->lease, &problem) &&
                  cJSON_ParseWithLength(reply.bytes, reply.length);
    reader_close(&in);
    if (!parses || request->status == 500) abort();
}

static void ask(service *service, const operation *operation, slice body) {
    size_t used = pz_memory_used(service->memory);
    request request;
    request_begin(&request, service);
    if (request_read(&request, operation, &(request_input){.body = body})) request_run(&request);
    check_reply(&request);
    request_end(&request);
    if (pz_memory_used(service->memory) != used) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static service *shared;
    if (!shared) {
        shared = service_create(&(service_settings){
            .workers = 1, .queue = 1, .memory_mb = 128, .timeout_ms = 3, .max_timeout_ms = 3});
    }
    const puzzle *puzzle = puzzle_named(FUZZ_TARGET);
    ask(shared, &puzzle->operations[OPERATION_SOLVE], (slice){(const char *)bytes, size});
    ask(shared, &puzzle->operations[OPERATION_GENERATE], (slice){(const char *)bytes, size});
    return 0;
}
