#include "wire/reader.h"

#include <cJSON.h>
#include <pthread.h>
#include <stdio.h>
#include <strings.h>

enum { SCRATCH_CHUNK = 64 << 10 };

const char DATA_BINARY_ADVICE[] =
    "If this came from a file by curl -d, which drops line ends, use --data-binary.";

// cJSON's allocation hooks take no context.
static _Thread_local reader *open_reader;

static void *json_allocate(size_t bytes) {
    return reader_scratch(open_reader, bytes);
}

static void json_free(void *block) {
    (void)block;
}

static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = json_allocate, .free_fn = json_free});
}

bool reader_open(reader *in, slice body, pz_lease *lease, problem *problem) {
    static pthread_once_t hooks = PTHREAD_ONCE_INIT;
    pthread_once(&hooks, install_hooks);
    open_reader = in;

    if (body.length >= 3 && memcmp(body.bytes, "\xef\xbb\xbf", 3) == 0)
        body = (slice){body.bytes + 3, body.length - 3};
    in->top = body.bytes;
    in->body = slice_trim(body);
    in->lease = lease;
    in->problem = problem;
    in->scratch = (pz_lease){.memory = lease->memory};
    in->next = in->first;
    in->left = sizeof in->first;
    in->starved = false;

    if (in->body.length == 0)
        return problem_set(problem, PROBLEM_MALFORMED,
                           "The body is empty. Send the puzzle as a JSON object.");
    if (memchr(in->body.bytes, '\0', in->body.length))
        return problem_set(problem, PROBLEM_MALFORMED,
                           "The body holds a NUL byte. Send UTF-8 text: not UTF-16, and not "
                           "compressed.");
    return true;
}

void reader_close(reader *in) {
    pz_lease_end(&in->scratch);
    open_reader = NULL;
}

void *reader_scratch(reader *in, size_t bytes) {
    bytes = (bytes + 15) / 16 * 16;
    if (bytes > in->left) {
        // Chunks start small, so that an ordinary request is served even from the last reserve.
        size_t chunk = in->scratch.held < SCRATCH_CHUNK ? sizeof in->first : SCRATCH_CHUNK;
        if (chunk < bytes) chunk = bytes;
        char *fresh = in->starved ? NULL : pz_lease_take(&in->scratch, chunk);
        if (!fresh) {
            in->starved = true;
            problem_no_memory(in->problem);
            return NULL;
        }
        in->next = fresh;
        in->left = chunk;
    }
    void *block = in->next;
    in->next += bytes;
    in->left -= bytes;
    return block;
}

void *reader_keep(reader *in, size_t bytes) {
    void *block = pz_lease_take(in->lease, bytes);
    if (!block) problem_no_memory(in->problem);
    return block;
}

phrase reader_position(const reader *in, const char *at) {
    int line = 1, column = 1;
    for (const char *next = in->top; next < at; next++) {
        line += *next == '\n';
        column = *next == '\n' ? 1 : column + 1;
    }
    phrase position;
    snprintf(position.text, sizeof position.text, "line %d, column %d", line, column);
    return position;
}

bool reader_holds_object(const reader *in) {
    if (in->body.bytes[0] != '{') return false;
    slice rest = slice_trim((slice){in->body.bytes + 1, in->body.length - 1});
    return rest.length == 0 || !(is_digit(rest.bytes[0]) || strchr("{+-", rest.bytes[0]));
}

slice slice_trim(slice text) {
    while (text.length && is_space(text.bytes[0]))
        text = (slice){text.bytes + 1, text.length - 1};
    while (text.length && is_space(text.bytes[text.length - 1]))
        text.length--;
    return text;
}

bool slice_is(slice text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.bytes, word, text.length) == 0;
}

bool slice_to_number(slice text, int64_t *number) {
    *number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.bytes[i])) return false;
        if (*number <= INT64_C(1000000000000000)) *number = *number * 10 + (text.bytes[i] - '0');
    }
    return text.length > 0;
}
