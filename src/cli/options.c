// One row of SETTINGS gives a setting its flag, its variable, its bounds, its default and its help.
#include "cli/options.h"

#include "cli/machine.h"
#include "wire/json.h"

#include <ctype.h>
#include <stdlib.h>

typedef enum { NUMBER, TEXT, SWITCH, ORIGINS } setting_kind;

typedef struct {
    const char *name, *value_name;
    setting_kind kind;
    size_t offset;
    int least, most;
    const char *preset; // NULL when it is none, or depends on the machine
    const char *help;
} setting;

enum { DAY_MS = 24 * 60 * 60 * 1000, MAX_WORKERS = 1024, LEAST_MEMORY_MB = 8 };

#define AT(member) offsetof(options, member)
static const setting SETTINGS[] = {
    {"host", "ADDRESS", TEXT, AT(server.host), 0, 0, "127.0.0.1", "the address to listen on"},
    {"port", "N", NUMBER, AT(server.port), 0, 65535, "8080", "the port; 0 picks a free one"},
    {"workers", "N", NUMBER, AT(service.workers), 1, MAX_WORKERS, NULL,
     "searches that run at once (default: the CPUs allowed)"},
    {"queue", "N", NUMBER, AT(service.queue), 0, 65536, "256",
     "searches that may wait for a worker"},
    {"memory-mb", "N", NUMBER, AT(service.memory_mb), LEAST_MEMORY_MB, 1 << 20, NULL,
     "memory budget (default: 512, or 3/4 of the container's)"},
    {"timeout-ms", "N", NUMBER, AT(service.timeout_ms), 1, DAY_MS, "1000",
     "time for a request that names none"},
    {"max-timeout-ms", "N", NUMBER, AT(service.max_timeout_ms), 1, DAY_MS, "60000",
     "the most time a request may have"},
    {"tables", "DIR", TEXT, AT(service.tables), 0, 0, NULL,
     "map the large tables that `puzzled tables` wrote"},
    {"max-connections", "N", NUMBER, AT(server.max_connections), 1, 1 << 20, NULL,
     "open connections (default: 8 per MB of memory, up to 4096)"},
    {"idle-timeout-ms", "N", NUMBER, AT(server.idle_timeout_ms), 1, DAY_MS, "30000",
     "the longest wait for a client to send or read"},
    {"grace-ms", "N", NUMBER, AT(server.grace_ms), 0, DAY_MS, "2000",
     "how long to keep serving after SIGTERM"},
    {"cors-origin", "ORIGINS", ORIGINS, AT(server.cors_origins), 0, 0, NULL,
     "origins whose pages may call, with commas between (default: any)"},
    {"access-log", "", SWITCH, AT(server.access_log), 0, 0, NULL,
     "one JSON line a request on standard output"},
};
#undef AT

enum { SETTING_COUNT = sizeof SETTINGS / sizeof *SETTINGS };

static bool refuse(const char *source, const char *value, const char *wanted) {
    fprintf(stderr, "puzzled: %s is \"%s\", but must be %s\n", source, value, wanted);
    return false;
}

static bool set_number(int *out, const setting *row, const char *value, const char *source) {
    int64_t number;
    if (slice_to_number(slice_of(value), &number) && number >= row->least && number <= row->most) {
        *out = (int)number;
        return true;
    }
    phrase wanted;
    snprintf(wanted.text, sizeof wanted.text, "a whole number from %d to %d", row->least,
             row->most);
    return refuse(source, value, wanted.text);
}

static bool set_switch(bool *out, const char *value, const char *source) {
    static const char *const words[] = {"0", "1", "false", "true", "off", "on", "no", "yes"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        *out = i % 2;
        if (slice_is(slice_of(value), words[i])) return true;
    }
    return refuse(source, value, "true or false");
}

// A repeated flag adds to the list.
static bool add_origins(options *out, const char *value, const char *source) {
    if (strcmp(value, "*") != 0 && !strstr(value, "://"))
        return refuse(source, value, "* or origins such as https://example.com");
    size_t used = strlen(out->origins), room = sizeof out->origins - used;
    out->server.cors_origins = out->origins;
    return (size_t)snprintf(out->origins + used, room, "%s,", value) < room ||
           refuse(source, value, "a shorter list");
}

static bool set(options *out, const setting *row, const char *value, const char *source) {
    void *target = (char *)out + row->offset;
    switch (row->kind) {
    case NUMBER:
        return set_number(target, row, value, source);
    case SWITCH:
        return set_switch(target, value, source);
    case ORIGINS:
        return add_origins(out, value, source);
    case TEXT:
        *(const char **)target = value;
    }
    return *value || refuse(source, value, "not empty");
}

static const setting *setting_named(const char *flag) {
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(flag, "="), flag);
    const char *bare = name + strspn(name, "-");
    const setting *nearest = SETTINGS;
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (bare == name + 2 && strcmp(bare, row->name) == 0) return row;
        if (spelling_distance(bare, row->name) < spelling_distance(bare, nearest->name))
            nearest = row;
    }
    fprintf(stderr, "puzzled: there is no flag %s; the nearest is --%s. See --help.\n", name,
            nearest->name);
    return NULL;
}

// Reads the flag at argv[*next], and its value.
static bool read_flag(options *out, char *const *argv, int *next, bool *given) {
    const char *flag = argv[*next], *equals = strchr(flag, '=');
    const setting *row = setting_named(flag);
    if (!row) return false;
    const char *value = equals ? equals + 1 : row->kind == SWITCH ? "true" : argv[++*next];
    if (!value) {
        fprintf(stderr, "puzzled: %s needs a value\n", flag);
        return false;
    }
    phrase source;
    snprintf(source.text, sizeof source.text, "--%s", row->name);
    given[row - SETTINGS] = true;
    return set(out, row, value, source.text);
}

static bool read_arguments(options *out, int argc, char *const *argv, bool *given) {
    for (int i = 1; i < argc; i++) {
        const char *argument = argv[i];
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            out->help = true;
        } else if (strcmp(argument, "--version") == 0) {
            out->version = true;
        } else if (argument[0] == '-' && argument[1]) {
            if (!read_flag(out, argv, &i, given)) return false;
        } else if (out->word_count < MAX_WORDS) {
            out->words[out->word_count++] = argument;
        } else {
            fprintf(stderr, "puzzled: \"%s\" is one argument too many. See --help.\n", argument);
            return false;
        }
    }
    return true;
}

// Kubernetes sets PUZZLED_PORT=tcp://... for a Service named puzzled; that is not ours.
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value && strncmp(value, "tcp://", 6) != 0 ? value : NULL;
}

static bool read_variable(options *out, const setting *row) {
    char name[48];
    snprintf(name, sizeof name, "PUZZLED_%s", row->name);
    for (char *letter = name; *letter; letter++)
        *letter = *letter == '-' ? '_' : toupper((unsigned char)*letter);
    const char *source = variable(name) || strcmp(row->name, "port") != 0 ? name : "PORT";
    const char *value = variable(source) ? variable(source) : row->preset;
    return !value || set(out, row, value, source);
}

static int clamp(int64_t value, int least, int most) {
    return value < least ? least : value > most ? most : (int)value;
}

static void fit_to_machine(options *out) {
    enum { OTHER_DESCRIPTORS = 128 }; // spare connections, lingering ones, files
    service_settings *service = &out->service;
    int *connections = &out->server.max_connections;
    if (!service->workers) service->workers = clamp(machine_cpus(""), 1, MAX_WORKERS);
    if (!service->memory_mb)
        service->memory_mb = clamp((machine_memory("") >> 20) * 3 / 4, LEAST_MEMORY_MB, 512);
    if (!*connections) *connections = clamp(8 * service->memory_mb, 1, 4096);
    *connections = clamp(machine_raise_descriptors() - OTHER_DESCRIPTORS, 1, *connections);
}

bool options_read(options *out, int argc, char *const *argv) {
    *out = (options){0};
    bool given[SETTING_COUNT] = {0};
    if (!read_arguments(out, argc, argv, given)) return false;
    if (out->help || out->version) return true;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (!given[i] && !read_variable(out, &SETTINGS[i])) return false;
    fit_to_machine(out);
    return true;
}

void options_help(FILE *to) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        int width = fprintf(to, "  --%s %s", row->name, row->value_name);
        fprintf(to, "%*s%s", 26 - width, "", row->help);
        if (row->preset) fprintf(to, " (default: %s)", row->preset);
        fputc('\n', to);
    }
}
