// Building a pair straight to its files, and mapping it back.
#include "sliding/pdb/store.h"

#include "core/fault.h"
#include "sliding/pdb/build.h"

enum { MOST_THREADS = 64 };

// Address space: only the pages that a build touches cost anything.
#define BUILD_MEMORY ((size_t)640 << 20)

static bool lacks_memory(pz_fault *fault) {
    return fault_set(fault, NULL, -1, -1, "There is not enough memory for the large tables.");
}

// ---- A host whose idle workers are new threads ----

typedef struct {
    pthread_t thread;
    pz_task *task;
    void *shared;
} hired_thread;

typedef struct {
    int most, count;
    hired_thread threads[MOST_THREADS];
} hired_threads;

static void *run_hired(void *argument) {
    hired_thread *hired = argument;
    pz_budget unlimited = {0};
    hired->task(hired->shared, &unlimited);
    return NULL;
}

static bool hire(pz_budget *budget, pz_task *task, void *shared) {
    hired_threads *all = budget->context;
    if (all->count >= all->most) return false;
    hired_thread *hired = &all->threads[all->count];
    *hired = (hired_thread){.task = task, .shared = shared};
    if (pthread_create(&hired->thread, NULL, run_hired, hired) != 0) return false;
    all->count++;
    return true;
}

static void dismiss(pz_budget *budget) {
    for (hired_threads *all = budget->context; all->count;)
        pthread_join(all->threads[--all->count].thread, NULL);
}

static const pz_host THREAD_HOST = {.recruit = hire, .join = dismiss};

// ---- Writing and mapping ----

static bool write_pattern(pattern_spec spec, const char *directory, pz_budget *budget,
                          build_progress progress, pz_fault *fault) {
    pattern *table = pattern_index(spec, &budget->lease);
    uint8_t *entries = table ? pz_lease_take(&budget->lease, pattern_bytes(table)) : NULL;
    if (!entries || !pattern_build(table, entries, budget, progress)) return lacks_memory(fault);
    table->entries = entries;
    return table_file_write(table, directory, fault);
}

bool pair_files_write(pair_files files, int threads, pz_progress *progress, void *context,
                      pz_fault *fault) {
    if (!table_directory_prepare(files.directory, fault)) return false;
    pz_memory *memory = pz_memory_create(BUILD_MEMORY);
    if (!memory) return lacks_memory(fault);
    hired_threads helpers = {.most = threads < MOST_THREADS ? threads - 1 : MOST_THREADS};
    pz_budget budget = {.lease.memory = memory, .host = &THREAD_HOST, .context = &helpers};
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide(files.goal, files.strength, specs);
    static const char *const STEPS[PAIR_PATTERNS] = {"table 1 of 2", "table 2 of 2"};
    bool written = true;
    for (int i = 0; written && i < PAIR_PATTERNS; i++) {
        written = write_pattern(specs[i], files.directory, &budget,
                                (build_progress){progress, context, STEPS[i]}, fault);
        pz_lease_end(&budget.lease);
    }
    pz_memory_destroy(memory);
    return written;
}

bool pair_files_map(pair_files files, pdb_cache *cache, file_mapping *mappings, pz_fault *fault) {
    pattern_spec specs[PAIR_PATTERNS];
    pair_divide(files.goal, files.strength, specs);
    pz_lease lease = {.memory = cache->memory};
    pattern_pair pair;
    file_mapping made[PAIR_PATTERNS] = {0};
    bool mapped = true;
    for (int i = 0; mapped && i < PAIR_PATTERNS; i++) {
        pattern *table = pattern_index(specs[i], &lease);
        mapped =
            table ? table_file_map(table, files.directory, &made[i], fault) : lacks_memory(fault);
        pair.patterns[i] = table;
    }
    mapped = mapped && (cache_adopt(cache, pair, &lease) || lacks_memory(fault));
    for (int i = 0; i < PAIR_PATTERNS; i++) {
        if (mapped)
            mappings[i] = made[i];
        else
            table_file_unmap(&made[i]);
    }
    pz_lease_end(&lease);
    return mapped;
}
