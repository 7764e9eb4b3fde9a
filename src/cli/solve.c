// `puzzled solve PUZZLE [FILE]`: one request, by the same path as over HTTP.
#include "cli/commands.h"
#include "service/request.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    request request;
    sem_t answered;
} awaited_request;

static void signal_answered(request *request) {
    sem_post(&((awaited_request *)request)->answered);
}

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

static void answer(awaited_request *self, const puzzle *puzzle, slice body) {
    request *request = &self->request;
    if (body.length > MAX_BODY_BYTES) {
        request_refuse_too_large(request);
        return;
    }
    if (!request_read(request, &puzzle->operations[OPERATION_SOLVE], body)) return;
    request_prepare(request);
    sem_init(&self->answered, 0, 0);
    request->answered = signal_answered;
    if (request_start(request, pz_now(), 0))
        while (sem_wait(&self->answered) != 0) {
        }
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
    static char bytes[MAX_BODY_BYTES + 1];
    slice body = {bytes, 0};
    if (!read_body(options->words[2], bytes, &body.length)) return EXIT_BAD_INPUT;

    service *service = service_create(&options->service);
    if (!service) return EXIT_FAILURE;
    awaited_request self;
    request_begin(&self.request, service);
    answer(&self, puzzle, body);
    int status = report(&self.request);
    request_end(&self.request);
    service_destroy(service);
    return status;
}
