// `puzzled tables DIR`: builds the large sliding-puzzle tables, showing progress.
#include "sliding/tables.h"

#include "cli/commands.h"

#include <stdlib.h>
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

int command_tables(const options *options) {
    const char *directory = options->words[1];
    progress_line line = {.on_terminal = isatty(STDERR_FILENO)};
    pz_fault fault;
    if (!sliding_write_tables(directory, options->service.workers, show_progress, &line, &fault)) {
        fprintf(stderr, "puzzled: %s\n", fault.detail);
        return EXIT_FAILURE;
    }
    printf("The tables are ready. Serve with: puzzled --tables %s\n", directory);
    return EXIT_SUCCESS;
}
