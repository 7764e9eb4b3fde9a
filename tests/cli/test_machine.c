// Container limits, read from made-up /proc and /sys trees.
#include "cli/footprint.h"
#include "cli/machine.h"
#include "tests/support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char root[64];

static void make_root(void) {
    snprintf(root, sizeof root, "/tmp/puzzled-machine-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(root));
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void) {
    nftw(root, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void write_file(const char *name, const char *text) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

START_TEST(version_2_takes_the_tightest_group_on_the_way_up) {
    int unlimited_cpus = machine_cpus(root);
    write_file("proc/self/cgroup", "0::/pod/box\n");
    write_file("sys/fs/cgroup/pod/box/memory.max", "max\n");
    write_file("sys/fs/cgroup/pod/box/cpu.max", "max 100000\n");
    ck_assert_int_eq(machine_memory(root), INT64_MAX);
    ck_assert_int_eq(machine_cpus(root), unlimited_cpus);

    write_file("sys/fs/cgroup/memory.max", "536870912\n");
    write_file("sys/fs/cgroup/pod/memory.max", "268435456\n");
    write_file("sys/fs/cgroup/pod/cpu.max", "50000 100000\n");
    ck_assert_int_eq(machine_memory(root), 268435456);
    ck_assert_int_eq(machine_cpus(root), 1);
}
END_TEST

START_TEST(version_1_is_found_where_a_container_mounts_it) {
    write_file("proc/self/cgroup", "5:cpuset:/\n4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n");
    write_file("sys/fs/cgroup/memory/memory.limit_in_bytes", "134217728\n");
    write_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "150000\n");
    write_file("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    ck_assert_int_eq(machine_memory(root), 134217728);
    ck_assert_int_eq(machine_cpus(root), 1);
}
END_TEST

START_TEST(the_default_budget_and_its_overhead_fit_the_container) {
    for (int64_t megabytes = 64; megabytes < 1000; megabytes += 4) {
        int budget = default_budget_mb(megabytes << 20, 2, 0);
        ck_assert_int_le(footprint_bytes(budget, 2, default_connections(budget)), megabytes << 20);
        ck_assert_int_le(budget, megabytes * 3 / 4);
    }
    ck_assert_int_eq(default_budget_mb(256 << 20, 2, 0), 170);
    ck_assert_int_lt(default_budget_mb(256 << 20, 2, 4096), 170);
    ck_assert_int_eq(default_budget_mb(INT64_MAX, 2, 0), 512);
    ck_assert_int_eq(default_budget_mb(1 << 20, 2, 0), LEAST_MEMORY_MB);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_default_budget_and_its_overhead_fit_the_container);
    tcase_add_checked_fixture(tests, make_root, remove_root);
    tcase_add_test(tests, version_2_takes_the_tightest_group_on_the_way_up);
    tcase_add_test(tests, version_1_is_found_where_a_container_mounts_it);
}
