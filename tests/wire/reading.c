#include "tests/wire/reading.h"

#include <stdio.h>

opened_request last;

static int split_query(char *query, parameter *parameters) {
    int count = 0;
    for (char *next; (next = strsep(&query, "&")); count++) {
        parameters[count].name = strsep(&next, "=");
        parameters[count].value = next;
    }
    return count;
}

bool open_request(const char *text) {
    static pz_lease lease;
    static char query[512];
    static parameter parameters[16];
    static request_input input;
    if (!lease.memory) lease.memory = pz_memory_create(64 << 20);
    pz_lease_end(&lease);

    input = (request_input){.body = slice_of(text), .parameters = parameters};
    if (text[0] == '?') {
        size_t length = strcspn(text, " ");
        snprintf(query, sizeof query, "%.*s", (int)length - 1, text + 1);
        input.parameter_count = split_query(query, parameters);
        input.body = slice_of(text + length + (text[length] == ' '));
    }
    return reader_open(&last.in, &input, &last.envelope, &lease, &last.problem);
}

bool close_request(bool accepted) {
    reader_close(&last.in);
    return accepted;
}

buffer *fresh_text(void) {
    static char bytes[64 << 10];
    static buffer text;
    memset(bytes, 0, text.length + 1);
    text = buffer_over(bytes, sizeof bytes - 1, NULL);
    return &text;
}

void check_refusal(const refusal *expected, bool accepted) {
    const problem *found = &last.problem;
    bool forbids = expected->words[0] == '!';
    ck_assert_msg(!accepted, "accepted %s", expected->body);
    ck_assert_msg(strcmp(problem_name(found->code), expected->code) == 0 &&
                      strcmp(found->pointer, expected->pointer) == 0 &&
                      !strstr(found->detail, expected->words + forbids) == forbids,
                  "%s gave %s at '%s': %s", expected->body, problem_name(found->code),
                  found->pointer, found->detail);
}
