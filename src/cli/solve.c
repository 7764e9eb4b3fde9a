// `puzzled solve PUZZLE [FILE]`: one request, by the same path as over HTTP.
#include "cli/batch.h"
#include "cli/commands.h"
#include "service/request.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

// Reads one byte past the limit, if there is one, so that the caller can tell.
static bool read_body(const char *path, char *bytes, size_t *length) {
    bool from_stdin = !path || strcmp(path, "-") == 0;
    FILE *file = from_stdin ? stdin : fopen(path, "rb");
    if (file) *length = fread(bytes, 1, MAX_BODY_BYTES + 1, file);
    bool complete = file && !ferror(file);
    if (!complete)
        fprintf(stderr, "puzzled: cannot read %s: %s\n", from_stdin ? "standard input" : path,
                strerror(errno));
    if (file && !from_stdin) fclose(file);
    return complete;
}

static void answer(request *request, const puzzle *puzzle, slice body) {
    if (body.length > MAX_BODY_BYTES) {
        request_refuse_too_large(request);
        return;
    }
    if (!request_read(request, &puzzle->operations[OPERATION_SOLVE],
                      &(request_input){.body = body}))
        return;
    request_prepare(request);
    request_run(request);
}

static int report(const request *request) {
    bool is_problem = request->outcome >= OUTCOME_PROBLEM;
    const buffer *reply = &request->reply;
    // An error must not vanish into a pipe.
    if (is_problem && !isatty(STDOUT_FILENO)) fwrite(reply->bytes, reply->length, 1, stderr);
    if (fwrite(reply->bytes, reply->length, 1, stdout) != 1 || fflush(stdout) != 0) {
        perror("puzzled: cannot write the answer");
        return EXIT_FAILURE;
    }
    if (request->status / 100 == 4) return EXIT_BAD_INPUT;
    return is_problem || request->outcome == OUTCOME_TIMEOUT ? EXIT_FAILURE : EXIT_SUCCESS;
}

int command_solve(const options *options) {
    const puzzle *puzzle = puzzle_named(options->words[1]);
    if (!puzzle) {
        fprintf(stderr, "puzzled: there is no puzzle \"%s\". The puzzles are:", options->words[1]);
        for (size_t i = 0; PUZZLES[i]; i++)
            fprintf(stderr, " %s", PUZZLES[i]->name);
        fputc('\n', stderr);
        return EXIT_BAD_INPUT;
    }
    if (options->batch) return solve_batch(options, puzzle);
    static char bytes[MAX_BODY_BYTES + 1];
    slice body = {bytes, 0};
    if (!read_body(options->words[2], bytes, &body.length)) return EXIT_BAD_INPUT;

    service *service = service_create(&options->service);
    if (!service) return EXIT_FAILURE;
    request self;
    request_begin(&self, service);
    answer(&self, puzzle, body);
    int status = report(&self);
    request_end(&self);
    service_destroy(service);
    return status;
}
