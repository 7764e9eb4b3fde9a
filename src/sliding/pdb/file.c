// Writing, checking and mapping table files.
#include "sliding/pdb/file.h"

#include "core/fault.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// Raise the version whenever the header, or the numbering of layouts or orders, changes.
enum { FORMAT_VERSION = 1 };

#define REMEDY "Build the tables again with `puzzled tables`."

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t rows, cols, home, homes;
    uint32_t layouts;
    uint64_t entry_bytes;
    uint8_t zeros[16];
    uint64_t checksum; // of the entries
} file_header;

_Static_assert(sizeof(file_header) == 64, "the header has no padding");

// All but the checksum.
static file_header header_for(const pattern *table) {
    goal_class goal = table->spec.goal;
    return (file_header){.magic = "PUZZLED",
                         .version = FORMAT_VERSION,
                         .rows = goal.rows,
                         .cols = goal.cols,
                         .home = goal.home,
                         .homes = table->spec.homes,
                         .layouts = table->layouts,
                         .entry_bytes = pattern_bytes(table)};
}

static bool refuse(pz_fault *fault, const char *name, const char *trouble) {
    return fault_set(fault, NULL, -1, -1, "%s %s. " REMEDY, name, trouble);
}

static bool blame_system(pz_fault *fault, const char *action, const char *path, int error) {
    char text[128];
    return fault_set(fault, NULL, -1, -1, "Cannot %s %s: %s.", action, path,
                     strerror_r(error, text, sizeof text));
}

static bool make_path(char path[PATH_MAX], const pattern *table, const char *directory,
                      const char *ending, pz_fault *fault) {
    goal_class goal = table->spec.goal;
    int length = snprintf(path, PATH_MAX, "%s/%dx%d-%d-%04x.table%s", directory, goal.rows,
                          goal.cols, goal.home, table->spec.homes, ending);
    return length < PATH_MAX || blame_system(fault, "use", "the tables' directory", ENAMETOOLONG);
}

// ---- Reading ----

bool table_file_read(pattern *table, const void *bytes, size_t size, const char *name,
                     pz_fault *fault) {
    file_header header, expected = header_for(table);
    if (size < sizeof header) return refuse(fault, name, "is cut short");
    memcpy(&header, bytes, sizeof header);
    if (memcmp(header.magic, expected.magic, sizeof header.magic) != 0)
        return refuse(fault, name, "is not a table file");
    if (header.version != FORMAT_VERSION)
        return fault_set(fault, NULL, -1, -1,
                         "%s has format version %u, but this release reads version %d. " REMEDY,
                         name, header.version, FORMAT_VERSION);
    if (memcmp(&header, &expected, offsetof(file_header, checksum)) != 0)
        return refuse(fault, name, "has a damaged header, or holds another table");
    if (size - sizeof header < header.entry_bytes) return refuse(fault, name, "is cut short");
    if (size - sizeof header > header.entry_bytes)
        return refuse(fault, name, "is damaged: it is too long");
    const uint8_t *entries = (const uint8_t *)bytes + sizeof header;
    if (XXH3_64bits(entries, header.entry_bytes) != header.checksum)
        return refuse(fault, name, "is damaged: its checksum is wrong");
    table->entries = entries;
    return true;
}

static bool map_open_file(int file, const char *path, file_mapping *mapping, pz_fault *fault) {
    struct stat status;
    if (fstat(file, &status) != 0) return blame_system(fault, "read", path, errno);
    if (!S_ISREG(status.st_mode)) return refuse(fault, path, "is not a table file");
    if (!status.st_size) return refuse(fault, path, "is cut short");
    void *bytes = mmap(NULL, status.st_size, PROT_READ, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED) return blame_system(fault, "map", path, errno);
    // Only advice: some file systems can map huge pages, which save most of the TLB misses.
    madvise(bytes, status.st_size, MADV_HUGEPAGE);
    *mapping = (file_mapping){bytes, status.st_size};
    return true;
}

bool table_file_map(pattern *table, const char *directory, file_mapping *mapping, pz_fault *fault) {
    char path[PATH_MAX];
    *mapping = (file_mapping){0};
    if (!make_path(path, table, directory, "", fault)) return false;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not hang start-up
    if (file < 0 && errno == ENOENT) return refuse(fault, path, "is missing");
    if (file < 0) return blame_system(fault, "open", path, errno);
    bool mapped = map_open_file(file, path, mapping, fault);
    close(file);
    if (mapped && table_file_read(table, mapping->bytes, mapping->size, path, fault)) return true;
    table_file_unmap(mapping);
    return false;
}

void table_file_unmap(file_mapping *mapping) {
    if (mapping->bytes) munmap(mapping->bytes, mapping->size);
    *mapping = (file_mapping){0};
}

// ---- Writing ----

static bool write_all(int file, const void *bytes, size_t size) {
    for (const char *next = bytes; size;) {
        ssize_t written = write(file, next, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        next += written;
        size -= written;
    }
    return true;
}

// Returns 0, or the error. Closes the file.
static int fill_file(int file, const pattern *table) {
    file_header header = header_for(table);
    header.checksum = XXH3_64bits(table->entries, header.entry_bytes);
    bool filled = write_all(file, &header, sizeof header) &&
                  write_all(file, table->entries, header.entry_bytes) &&
                  fchmod(file, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) == 0 && fsync(file) == 0;
    int error = filled ? 0 : errno;
    return close(file) == 0 || error ? error : errno;
}

// Makes a rename last through a power cut. Some file systems have no such call, and need none.
static bool sync_directory(const char *directory, pz_fault *fault) {
    int file = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int error = file >= 0 && fsync(file) != 0 && errno != EINVAL ? errno : 0;
    if (file >= 0) close(file);
    return !error || blame_system(fault, "write to", directory, error);
}

bool table_file_write(const pattern *table, const char *directory, pz_fault *fault) {
    char path[PATH_MAX], draft[PATH_MAX];
    if (!make_path(path, table, directory, "", fault) ||
        !make_path(draft, table, directory, ".XXXXXX", fault))
        return false;
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) return blame_system(fault, "write", path, errno);
    int error = fill_file(file, table);
    if (!error && rename(draft, path) != 0) error = errno;
    if (!error) return sync_directory(directory, fault);
    unlink(draft);
    return blame_system(fault, "write", path, error);
}

bool table_directory_prepare(const char *directory, pz_fault *fault) {
    if (mkdir(directory, ACCESSPERMS) != 0 && errno != EEXIST)
        return blame_system(fault, "create", directory, errno);
    struct stat status;
    if (stat(directory, &status) == 0 && !S_ISDIR(status.st_mode))
        return blame_system(fault, "write to", directory, ENOTDIR);
    return access(directory, W_OK | X_OK) == 0 || blame_system(fault, "write to", directory, errno);
}
