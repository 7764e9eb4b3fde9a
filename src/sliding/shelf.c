// A short list in order of use, under one lock that is never held during a build.
#include "shelf.h"

#include "budget.h"

enum {
    SHARE_OF_MEMORY = 4,
    // Patterns of eight tiles take too long and too much to be built while serving.
    STRONGEST_BUILT = STRONGEST_PAIR - 1,
};

void shelf_begin(table_shelf *shelf, pz_memory *memory) {
    *shelf = (table_shelf){.memory = memory, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void discard(table_shelf *shelf, shelved_pair **link) {
    pz_lease lease = (*link)->lease;
    shelf->bytes -= (*link)->bytes;
    *link = (*link)->next;
    pz_lease_end(&lease);
}

void shelf_end(table_shelf *shelf) {
    while (shelf->pairs)
        discard(shelf, &shelf->pairs);
    pthread_mutex_destroy(&shelf->lock);
}

// ---- Borrowing ----

static shelved_pair **find_exact(table_shelf *shelf, goal_class goal) {
    for (shelved_pair **link = &shelf->pairs; *link; link = &(*link)->next)
        if (same_goal_class(pair_goal(&(*link)->pair), goal)) return link;
    return NULL;
}

static shelved_pair **find_same_shape(table_shelf *shelf, goal_class goal) {
    for (shelved_pair **link = &shelf->pairs; *link; link = &(*link)->next) {
        goal_class built = pair_goal(&(*link)->pair);
        if (built.rows == goal.rows && built.cols == goal.cols) return link;
    }
    return NULL;
}

static void put_first(table_shelf *shelf, shelved_pair *entry) {
    entry->next = shelf->pairs;
    shelf->pairs = entry;
}

shelved_pair *shelf_borrow(table_shelf *shelf, goal_class goal) {
    pthread_mutex_lock(&shelf->lock);
    shelved_pair **link = find_exact(shelf, goal);
    if (!link) link = find_same_shape(shelf, goal);
    shelved_pair *entry = link ? *link : NULL;
    if (entry) {
        entry->borrowers++;
        *link = entry->next;
        put_first(shelf, entry);
    }
    pthread_mutex_unlock(&shelf->lock);
    return entry;
}

void shelf_return(table_shelf *shelf, shelved_pair *borrowed) {
    if (!borrowed) return;
    pthread_mutex_lock(&shelf->lock);
    borrowed->borrowers--;
    pthread_mutex_unlock(&shelf->lock);
}

bool shelf_has(table_shelf *shelf, goal_class goal) {
    pthread_mutex_lock(&shelf->lock);
    bool has = find_exact(shelf, goal) != NULL;
    pthread_mutex_unlock(&shelf->lock);
    return has;
}

size_t shelf_held(table_shelf *shelf) {
    size_t held = 0;
    pthread_mutex_lock(&shelf->lock);
    for (const shelved_pair *entry = shelf->pairs; entry; entry = entry->next)
        held += entry->lease.held;
    pthread_mutex_unlock(&shelf->lock);
    return held;
}

// ---- Stocking ----

static bool is_evictable(const shelved_pair *entry) {
    return !entry->kept && !entry->borrowers;
}

static void evict_oldest(table_shelf *shelf) {
    shelved_pair **oldest = NULL;
    for (shelved_pair **link = &shelf->pairs; *link; link = &(*link)->next)
        if (is_evictable(*link)) oldest = link;
    if (oldest) discard(shelf, oldest);
}

// Sets `bytes` aside for a build. It evicts only if that will make enough room.
static bool reserve(table_shelf *shelf, size_t bytes) {
    size_t quota = pz_memory_limit(shelf->memory) / SHARE_OF_MEMORY;
    pthread_mutex_lock(&shelf->lock);
    size_t room = quota - shelf->bytes;
    for (const shelved_pair *entry = shelf->pairs; entry; entry = entry->next)
        if (is_evictable(entry)) room += entry->bytes;
    bool fits = bytes <= room;
    if (fits) {
        while (bytes > quota - shelf->bytes)
            evict_oldest(shelf);
        shelf->bytes += bytes;
        shelf->builds++;
    }
    pthread_mutex_unlock(&shelf->lock);
    return fits;
}

// Whether there is a pair for this goal. The lock is held.
static bool is_stocked(table_shelf *shelf, goal_class goal, bool keep) {
    shelved_pair **link = find_exact(shelf, goal);
    if (link && keep) (*link)->kept = true;
    return link != NULL;
}

static bool build_reserved(table_shelf *shelf, goal_class goal, int strength, shelved_pair draft,
                           pz_budget *budget) {
    shelved_pair *entry = pz_lease_take(&draft.lease, sizeof *entry);
    bool built = entry && pair_build(&draft.pair, goal, strength, &draft.lease, budget);
    pthread_mutex_lock(&shelf->lock);
    shelf->builds--;
    if (built && !is_stocked(shelf, goal, draft.kept)) {
        *entry = draft;
        put_first(shelf, entry);
    } else {
        shelf->bytes -= draft.bytes;
        pz_lease_end(&draft.lease);
    }
    pthread_mutex_unlock(&shelf->lock);
    return built;
}

bool shelf_stock(table_shelf *shelf, goal_class goal, bool keep, pz_budget *budget) {
    pthread_mutex_lock(&shelf->lock);
    bool stocked = is_stocked(shelf, goal, keep);
    pthread_mutex_unlock(&shelf->lock);
    if (stocked) return true;
    for (int strength = STRONGEST_BUILT; strength >= WEAKEST_PAIR; strength--) {
        shelved_pair draft = {.lease.memory = shelf->memory,
                              .bytes = pair_bytes(goal, strength, shelf->memory),
                              .kept = keep};
        if (draft.bytes == SIZE_MAX || budget_spent(budget)) break;
        if (reserve(shelf, draft.bytes))
            return build_reserved(shelf, goal, strength, draft, budget);
    }
    return false;
}

bool shelf_adopt(table_shelf *shelf, pattern_pair pair, pz_lease *lease) {
    shelved_pair *entry = pz_lease_take(lease, sizeof *entry);
    if (!entry) return false;
    *entry = (shelved_pair){.pair = pair, .lease = *lease, .kept = true};
    *lease = (pz_lease){.memory = lease->memory};
    pthread_mutex_lock(&shelf->lock);
    shelved_pair **older = find_exact(shelf, pair_goal(&pair));
    if (older && !(*older)->borrowers) discard(shelf, older);
    put_first(shelf, entry);
    pthread_mutex_unlock(&shelf->lock);
    return true;
}

// ---- Asking ----

void shelf_ask(table_shelf *shelf, goal_class goal) {
    pthread_mutex_lock(&shelf->lock);
    bool asks = shelf->wanted && !shelf->has_asked && !shelf->builds;
    if (asks) {
        shelf->has_asked = true;
        shelf->asked_for = goal;
    }
    pthread_mutex_unlock(&shelf->lock);
    if (asks) shelf->wanted(shelf->context);
}

void shelf_stock_asked(table_shelf *shelf, pz_budget *budget) {
    pthread_mutex_lock(&shelf->lock);
    bool builds = shelf->has_asked && !shelf->builds;
    goal_class goal = shelf->asked_for;
    pthread_mutex_unlock(&shelf->lock);
    if (builds) shelf_stock(shelf, goal, false, budget);
    pthread_mutex_lock(&shelf->lock);
    shelf->has_asked = false;
    pthread_mutex_unlock(&shelf->lock);
}
