#include "cli/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define UNLIMITED INT64_MAX

// The numbers that a file begins with; "max", -1 and a missing file all read as UNLIMITED.
static void read_numbers(const char *directory, const char *name, int64_t numbers[2]) {
    char path[2 * PATH_MAX], line[64] = "", *rest = line;
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "r");
    if (file) {
        if (!fgets(line, sizeof line, file)) line[0] = '\0';
        fclose(file);
    }
    for (int i = 0; i < 2; i++) {
        numbers[i] = strtoll(rest, &rest, 10);
        if (numbers[i] <= 0) numbers[i] = UNLIMITED;
    }
}

static int64_t memory_in(const char *directory, bool v2) {
    int64_t bytes[2];
    read_numbers(directory, v2 ? "memory.max" : "memory.limit_in_bytes", bytes);
    return bytes[0];
}

// Rounded down: a process that goes over its quota is paused whole, health checks included.
static int64_t cpus_in(const char *directory, bool v2) {
    int64_t quota[2], period[2];
    read_numbers(directory, v2 ? "cpu.max" : "cpu.cfs_quota_us", quota);
    if (v2)
        period[0] = quota[1];
    else
        read_numbers(directory, "cpu.cfs_period_us", period);
    return quota[0] == UNLIMITED || period[0] == UNLIMITED ? UNLIMITED : quota[0] / period[0];
}

typedef int64_t limit_reader(const char *directory, bool v2);

// The tightest limit on the way from a group up to its mount, which is all a container may see.
static int64_t tightest(const char *root, const char *mount, const char *group, limit_reader *in) {
    char directory[PATH_MAX];
    int top = snprintf(directory, sizeof directory, "%s/sys/fs/cgroup/%s", root, mount);
    if (top >= PATH_MAX) return UNLIMITED;
    snprintf(directory + top, sizeof directory - top, "%s", group);
    for (int64_t least = UNLIMITED;;) {
        int64_t limit = in(directory, mount[0] == '\0');
        if (limit < least) least = limit;
        char *slash = strrchr(directory + top, '/');
        if (!slash) return least;
        *slash = '\0';
    }
}

// Each line of /proc/self/cgroup is "id:controllers:group"; v2 names no controllers.
static int64_t group_limit(const char *root, const char *controller, limit_reader *in) {
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "r");
    int64_t least = UNLIMITED;
    while (groups && fgets(line, sizeof line, groups)) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":"), *group = strsep(&rest, "\n");
        for (const char *name; group && (name = strsep(&controllers, ","));) {
            if (*name && strcmp(name, controller) != 0) continue;
            int64_t limit = tightest(root, name, group, in);
            if (limit < least) least = limit;
        }
    }
    if (groups) fclose(groups);
    return least;
}

int machine_cpus(const char *root) {
    cpu_set_t allowed;
    int64_t cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                       ? CPU_COUNT(&allowed)
                       : sysconf(_SC_NPROCESSORS_ONLN);
    int64_t quota = group_limit(root, "cpu", cpus_in);
    if (quota < cpus) cpus = quota;
    return cpus < 1 ? 1 : (int)cpus;
}

int64_t machine_memory(const char *root) {
    return group_limit(root, "memory", memory_in);
}

int64_t machine_raise_descriptors(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return UNLIMITED;
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
    return limit.rlim_cur > INT_MAX ? UNLIMITED : (int64_t)limit.rlim_cur;
}
