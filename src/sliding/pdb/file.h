// One pattern database in one file: a header with a version and a checksum, then the entries.
// docs/table-files.md gives the format.
#ifndef SLIDING_PDB_FILE_H
#define SLIDING_PDB_FILE_H

#include "sliding/pdb/pattern.h"

typedef struct {
    void *bytes;
    size_t size;
} file_mapping;

// Creates the directory if it is missing, and checks that files can be written there.
bool table_directory_prepare(const char *directory, pz_fault *fault);
// Writes the table's file in `directory`. Readers see the old file or the whole new one.
bool table_file_write(const pattern *table, const char *directory, pz_fault *fault);

// Checks any bytes at all against what `table`, which needs only its index, should hold. If they
// pass, `table->entries` points into them. `name` is for the fault.
bool table_file_read(pattern *table, const void *bytes, size_t size, const char *name,
                     pz_fault *fault);

// Maps the table's file from `directory`, read-only, and reads it. On failure nothing stays mapped.
bool table_file_map(pattern *table, const char *directory, file_mapping *mapping, pz_fault *fault);
// An empty mapping is ignored.
void table_file_unmap(file_mapping *mapping);

#endif
