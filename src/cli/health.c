// `puzzled health`: asks the local service whether it is ready.
//
// A container's health check gets the server's variables, but not the arguments that were given to
// its entry point. So unless it is told an address, it looks in /proc for the one server that runs
// this program with the same variables, and takes that one's --host and --port.
#include "cli/commands.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

// Strings end to end, as /proc gives a process's arguments and variables.
typedef struct {
    char bytes[128 << 10];
    size_t length;
} string_list;

typedef struct {
    char host[256];
    int port;
} address;

static bool read_list(const char *process, const char *name, string_list *list) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%s/%s", process, name);
    FILE *file = fopen(path, "re");
    if (!file) return false;
    list->length = fread(list->bytes, 1, sizeof list->bytes - 1, file);
    list->bytes[list->length] = '\0';
    fclose(file);
    return true;
}

// NULL after the last.
static const char *string_after(const string_list *list, const char *string) {
    const char *next = string + strlen(string) + 1;
    return next < list->bytes + list->length ? next : NULL;
}

// What follows the last `NAME=`, or the string after `NAME`; NULL if there is neither.
static const char *value_in(const string_list *list, const char *name) {
    const char *value = NULL;
    size_t length = strlen(name);
    for (const char *each = list->bytes; each; each = string_after(list, each)) {
        if (strncmp(each, name, length) != 0) continue;
        if (each[length] == '=') value = each + length + 1;
        if (each[length] == '\0') value = string_after(list, each);
    }
    return value;
}

static bool shares_with_us(const char *process, const char *link) {
    char path[PATH_MAX];
    struct stat theirs, ours;
    snprintf(path, sizeof path, "/proc/%s/%s", process, link);
    if (stat(path, &theirs) != 0) return false;
    snprintf(path, sizeof path, "/proc/self/%s", link);
    return stat(path, &ours) == 0 && ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}

static bool has_our_variables(const string_list *variables) {
    static const char *const names[] = {"PORT", "PUZZLED_PORT", "PUZZLED_HOST"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *ours = getenv(names[i]), *theirs = value_in(variables, names[i]);
        if (strcmp(ours ? ours : "", theirs ? theirs : "") != 0) return false;
    }
    return true;
}

static bool names_another_command(const string_list *arguments) {
    for (const char *each = arguments->bytes; (each = string_after(arguments, each));)
        if (strcmp(each, "health") == 0 || takes_request(each)) return true;
    return false;
}

// Whether the process is such a server; if so, changes `found` by its flags.
static bool read_server(const char *process, address *found) {
    static string_list list;
    if (!shares_with_us(process, "exe") || !shares_with_us(process, "ns/net") ||
        !read_list(process, "environ", &list) || !has_our_variables(&list) ||
        !read_list(process, "cmdline", &list) || names_another_command(&list))
        return false;
    const char *host = value_in(&list, "--host"), *port = value_in(&list, "--port");
    if (host) snprintf(found->host, sizeof found->host, "%s", host);
    if (port) found->port = (int)strtol(port, NULL, 10);
    return found->port != 0;
}

// `own` unless there is exactly one such server.
static address running_server(address own) {
    DIR *processes = opendir("/proc");
    if (!processes) return own;
    address found = own;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        address candidate = own;
        if (!is_digit(entry->d_name[0]) || !read_server(entry->d_name, &candidate)) continue;
        found = candidate;
        count++;
    }
    closedir(processes);
    return count == 1 ? found : own;
}

int command_health(const options *options) {
    address asked = {.port = options->server.port};
    snprintf(asked.host, sizeof asked.host, "%s", options->server.host);
    if (!options->address_given) asked = running_server(asked);
    return probe_ready(asked.host, asked.port) ? EXIT_SUCCESS : EXIT_FAILURE;
}
