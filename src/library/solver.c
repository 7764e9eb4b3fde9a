// A solver's life, and the building of its tables.
#include "library/solver.h"

#include "core/fault.h"
#include "library/call.h"
#include "sliding/tables.h"

#include <signal.h>
#include <stdlib.h>

enum { USUAL_MEMORY = 512 << 20, STACK_BYTES = 1 << 20 };

const char *pz_version(void) {
    return PUZZLED_VERSION;
}

// ---- Tables ----

static bool prepare(pz_solver *solver, const pz_tile_puzzle *puzzle) {
    pz_budget budget = {.lease.memory = solver->memory};
    bool built = sliding_prepare(solver->sliding, puzzle, &budget);
    pz_lease_end(&budget.lease);
    return built;
}

static bool prepare_default(pz_solver *solver) {
    pthread_mutex_lock(&solver->default_lock);
    bool built = prepare(solver, NULL);
    pthread_mutex_unlock(&solver->default_lock);
    return built;
}

void solver_provide_tables(pz_solver *solver, int rows, int cols) {
    if (!solver->manual_tables && rows == 4 && cols == 4) prepare_default(solver);
}

bool pz_prepare_tiles(pz_solver *solver, const pz_tile_puzzle *puzzle, pz_fault *fault) {
    pz_tile_puzzle taken;
    if (puzzle && !(TAKE_INPUT(&taken, puzzle, fault) && sliding_validate(&taken, fault)))
        return false;
    return (puzzle ? prepare(solver, &taken) : prepare_default(solver)) ||
           fault_no_memory(fault, "the tables");
}

static pz_limit check_closing(pz_budget *budget) {
    const pz_solver *solver = budget->context;
    return solver->closing ? PZ_LIMIT_CANCELLED : PZ_LIMIT_NONE;
}

// False when the solver is closing instead.
static bool wait_until_wanted(pz_solver *solver) {
    pthread_mutex_lock(&solver->lock);
    while (!solver->wanted && !solver->closing)
        pthread_cond_wait(&solver->wake, &solver->lock);
    solver->wanted = false;
    pthread_mutex_unlock(&solver->lock);
    return !solver->closing;
}

static void *build_wanted_tables(void *context) {
    static const pz_host host = {.check = check_closing};
    pz_solver *solver = context;
    while (wait_until_wanted(solver)) {
        pz_budget budget = {.lease.memory = solver->memory, .host = &host, .context = solver};
        sliding_build_wanted(solver->sliding, &budget);
        pz_lease_end(&budget.lease);
    }
    return NULL;
}

// The program's signals are not for this thread.
static bool start_builder(pz_solver *solver) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&solver->builder, &attributes, build_wanted_tables, solver) == 0;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void table_wanted(void *context) {
    pz_solver *solver = context;
    pthread_mutex_lock(&solver->lock);
    solver->wanted = true;
    if (!solver->has_builder) solver->has_builder = start_builder(solver);
    pthread_cond_signal(&solver->wake);
    pthread_mutex_unlock(&solver->lock);
}

// ---- Life ----

static bool set_up(pz_solver *solver, const pz_config *config, pz_fault *fault) {
    solver->manual_tables = config->manual_tables;
    solver->memory = pz_memory_create(config->memory_bytes ? config->memory_bytes : USUAL_MEMORY);
    solver->sliding = solver->memory ? sliding_create(solver->memory) : NULL;
    if (!solver->sliding) return fault_no_memory(fault, "a solver");
    if (!config->manual_tables) sliding_on_wanted(solver->sliding, table_wanted, solver);
    return !config->tables || sliding_map_tables(solver->sliding, config->tables, fault);
}

pz_solver *pz_solver_create(const pz_config *config, pz_fault *fault) {
    pz_config taken = {0};
    if (config && !TAKE_INPUT(&taken, config, fault)) return NULL;
    pz_solver *solver = malloc(sizeof *solver);
    if (!solver) {
        fault_no_memory(fault, "a solver");
        return NULL;
    }
    *solver = (pz_solver){.default_lock = PTHREAD_MUTEX_INITIALIZER,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .wake = PTHREAD_COND_INITIALIZER};
    if (set_up(solver, &taken, fault)) return solver;
    pz_solver_destroy(solver);
    return NULL;
}

void pz_solver_destroy(pz_solver *solver) {
    if (!solver) return;
    pthread_mutex_lock(&solver->lock);
    solver->closing = true;
    pthread_cond_signal(&solver->wake);
    pthread_mutex_unlock(&solver->lock);
    if (solver->has_builder) pthread_join(solver->builder, NULL);
    sliding_destroy(solver->sliding);
    pz_memory_destroy(solver->memory);
    free(solver);
}
