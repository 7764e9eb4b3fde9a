// A short list in order of use, under one lock that is never held during a build.
#include "sliding/pdb/cache.h"

#include "core/budget.h"

enum {
    SHARE_OF_MEMORY = 4,
    // Patterns of eight tiles take too long and too much to be built while serving.
    STRONGEST_BUILT = STRONGEST_PAIR - 1,
    // This takes a tenth as long to build, and proves most boards before the strongest is ready.
    MAKESHIFT_STRENGTH = STRONGEST_BUILT - 2,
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

// The large tables, read one cell away from their own blank, still beat the best that can be built.
pair_fit fit_of(const shelved_pair *entry, goal_class goal) {
    if (!entry) return NO_FIT;
    goal_class built = pair_goal(&entry->pair);
    if (built.rows != goal.rows || built.cols != goal.cols) return NO_FIT;
    if (entry->makeshift) return MAKESHIFT;
    bool is_large = pair_strength(&entry->pair) > STRONGEST_BUILT;
    return goal.home == built.home || (is_large && goal.home == built.home + 1) ? FULL_FIT
                                                                                : STAND_IN;
}

// Of those that fit equally well, the most recently borrowed. The link holds NULL if none fits.
static shelved_pair **find_best(table_shelf *shelf, goal_class goal) {
    shelved_pair **link = &shelf->pairs, **best = NULL;
    for (; *link; link = &(*link)->next)
        if (fit_of(*link, goal) > (best ? fit_of(*best, goal) : NO_FIT)) best = link;
    return best ? best : link;
}

static void put_first(table_shelf *shelf, shelved_pair *entry) {
    entry->next = shelf->pairs;
    shelf->pairs = entry;
}

shelved_pair *shelf_borrow(table_shelf *shelf, goal_class goal) {
    pthread_mutex_lock(&shelf->lock);
    shelved_pair **link = find_best(shelf, goal), *entry = *link;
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

static pair_fit best_fit(table_shelf *shelf, goal_class goal) {
    pthread_mutex_lock(&shelf->lock);
    pair_fit fit = fit_of(*find_best(shelf, goal), goal);
    pthread_mutex_unlock(&shelf->lock);
    return fit;
}

bool shelf_has(table_shelf *shelf, goal_class goal) {
    return best_fit(shelf, goal) == FULL_FIT;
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

static size_t quota_left(const table_shelf *shelf) {
    return pz_memory_limit(shelf->memory) / SHARE_OF_MEMORY - shelf->bytes;
}

// What a build could have, by evicting all that may be.
static size_t room_to_build(const table_shelf *shelf) {
    size_t room = quota_left(shelf);
    for (const shelved_pair *entry = shelf->pairs; entry; entry = entry->next)
        if (is_evictable(entry)) room += entry->bytes;
    return room;
}

// Sets `bytes` aside for a build, if there is room for `spare` more besides.
static bool reserve(table_shelf *shelf, size_t bytes, size_t spare) {
    pthread_mutex_lock(&shelf->lock);
    size_t room = room_to_build(shelf);
    bool fits = bytes <= room && spare <= room - bytes;
    if (fits) {
        while (bytes > quota_left(shelf))
            evict_oldest(shelf);
        shelf->bytes += bytes;
        shelf->builds++;
    }
    pthread_mutex_unlock(&shelf->lock);
    return fits;
}

// Whether there is a pair that fits fully. The lock is held.
static bool is_stocked(table_shelf *shelf, goal_class goal, bool keep) {
    shelved_pair *best = *find_best(shelf, goal);
    if (!best || fit_of(best, goal) != FULL_FIT) return false;
    best->kept |= keep;
    return true;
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
        if (reserve(shelf, draft.bytes, 0))
            return build_reserved(shelf, goal, strength, draft, budget);
    }
    return false;
}

// A makeshift pair must leave room for the strongest, or it could be followed by a weaker one.
bool shelf_improve(table_shelf *shelf, goal_class goal, pz_budget *budget) {
    if (goal.rows * goal.cols > STRONGEST_BUILT && best_fit(shelf, goal) == NO_FIT) {
        shelved_pair draft = {.lease.memory = shelf->memory,
                              .bytes = pair_bytes(goal, MAKESHIFT_STRENGTH, shelf->memory),
                              .makeshift = true};
        if (reserve(shelf, draft.bytes, pair_bytes(goal, STRONGEST_BUILT, shelf->memory)))
            return build_reserved(shelf, goal, MAKESHIFT_STRENGTH, draft, budget);
    }
    return shelf_stock(shelf, goal, false, budget);
}

bool shelf_adopt(table_shelf *shelf, pattern_pair pair, pz_lease *lease) {
    shelved_pair *entry = pz_lease_take(lease, sizeof *entry);
    if (!entry) return false;
    *entry = (shelved_pair){.pair = pair, .lease = *lease, .kept = true};
    *lease = (pz_lease){.memory = lease->memory};
    pthread_mutex_lock(&shelf->lock);
    shelved_pair **older = find_best(shelf, pair_goal(&pair));
    if (fit_of(*older, pair_goal(&pair)) == FULL_FIT && !(*older)->borrowers) discard(shelf, older);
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
    if (builds) shelf_improve(shelf, goal, budget);
    pthread_mutex_lock(&shelf->lock);
    shelf->has_asked = false;
    pthread_mutex_unlock(&shelf->lock);
}
