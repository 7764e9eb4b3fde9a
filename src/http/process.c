#include "http/process.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static int entries_in(const char *path) {
    DIR *directory = opendir(path);
    if (!directory) return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(directory));)
        count += entry->d_name[0] != '.';
    closedir(directory);
    return count;
}

static void read_memory(process_usage *used) {
    char pages[128], *rest = pages;
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file) return;
    if (fgets(pages, sizeof pages, file)) {
        double page_bytes = (double)sysconf(_SC_PAGESIZE);
        used->virtual_bytes = strtod(rest, &rest) * page_bytes;
        used->resident_bytes = strtod(rest, &rest) * page_bytes;
    }
    fclose(file);
}

process_usage process_measure(void) {
    struct timespec cpu = {0};
    struct rlimit limit = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    getrlimit(RLIMIT_NOFILE, &limit);
    process_usage used = {.cpu_seconds = (double)cpu.tv_sec + (double)cpu.tv_nsec * 1e-9,
                          .threads = entries_in("/proc/self/task"),
                          .descriptors = entries_in("/proc/self/fd"),
                          .descriptor_limit = (double)limit.rlim_cur};
    read_memory(&used);
    return used;
}
