// `puzzled tables DIR`: builds the large sliding-puzzle tables, showing progress.
#include "cli/commands.h"
#include "sliding/large_tables.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    bool on_terminal;
    char step[128];
    int shown; // percent
} progress_line;

// A terminal's line is redrawn for every percent; a log gets a line for every ten.
static void show_progress(void *context, const char *step, double done) {
    progress_line *line = context;
    int grain = line->on_terminal ? 1 : 10, percent = (int)(done * 100) / grain * grain;
    if (percent == line->shown && strcmp(step, line->step) == 0) return;
    snprintf(line->step, sizeof line->step, "%s", step);
    line->shown = percent;
    fprintf(stderr, "%s: %3d%%%c", step, percent, line->on_terminal && percent < 100 ? '\r' : '\n');
}

static bool read_shape(const char *text, table_choice *choice) {
    char *end;
    long rows = strtol(text, &end, 10);
    long cols = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || rows < 1 || rows > PZ_MAX_SIDE || cols < 1 || cols > PZ_MAX_SIDE) return false;
    *choice = (table_choice){.rows = (int)rows, .cols = (int)cols};
    return true;
}

static void announce(const table_estimate *estimate, int workers) {
    double seconds = estimate->seconds / workers;
    bool is_long = seconds >= 100;
    fprintf(stderr,
            "Building %d tables, %zu MB in all, in about %.0f %s with up to %zu MB of memory.\n",
            estimate->files, estimate->bytes >> 20, is_long ? seconds / 60 : seconds + 1,
            is_long ? "min" : "s", estimate->memory >> 20);
}

static int fail(const pz_fault *fault, int status) {
    fprintf(stderr, "puzzled: %s\n", fault->detail);
    return status;
}

int command_tables(const options *options) {
    const char *directory = options->words[1];
    table_choice choice = {.all = options->all};
    if (options->shape && !read_shape(options->shape, &choice)) {
        fprintf(stderr, "puzzled: --shape takes rows and columns, as in 5x5, not '%s'\n",
                options->shape);
        return EXIT_BAD_INPUT;
    }
    pz_fault fault;
    table_estimate estimate;
    if (!sliding_estimate_tables(choice, &estimate, &fault)) return fail(&fault, EXIT_BAD_INPUT);
    announce(&estimate, options->service.workers);
    progress_line line = {.on_terminal = isatty(STDERR_FILENO)};
    if (!sliding_write_tables(choice, directory, options->service.workers, show_progress, &line,
                              &fault))
        return fail(&fault, EXIT_FAILURE);
    printf("The tables are ready. Serve with: puzzled --tables %s\n", directory);
    return EXIT_SUCCESS;
}
