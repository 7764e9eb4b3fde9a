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

void cache_begin(pdb_cache *cache, pz_memory *memory) {
    *cache = (pdb_cache){.memory = memory, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void discard(pdb_cache *cache, cached_pdb **link) {
    pz_lease lease = (*link)->lease;
    cache->bytes -= (*link)->bytes;
    *link = (*link)->next;
    pz_lease_end(&lease);
}

void cache_end(pdb_cache *cache) {
    while (cache->pairs)
        discard(cache, &cache->pairs);
    pthread_mutex_destroy(&cache->lock);
}

// ---- Borrowing ----

// The large tables, read one cell away from their own blank, still beat the best that can be built.
pair_fit fit_of(const cached_pdb *entry, goal_class goal) {
    if (!entry) return NO_FIT;
    goal_class built = pair_goal(&entry->pair);
    if (built.rows != goal.rows || built.cols != goal.cols) return NO_FIT;
    if (entry->makeshift) return MAKESHIFT;
    bool is_large = pair_strength(&entry->pair) > STRONGEST_BUILT;
    return goal.home == built.home || (is_large && goal.home == built.home + 1) ? FULL_FIT
                                                                                : STAND_IN;
}

// Of those that fit equally well, the most recently borrowed. The link holds NULL if none fits.
static cached_pdb **find_best(pdb_cache *cache, goal_class goal) {
    cached_pdb **link = &cache->pairs, **best = NULL;
    for (; *link; link = &(*link)->next)
        if (fit_of(*link, goal) > (best ? fit_of(*best, goal) : NO_FIT)) best = link;
    return best ? best : link;
}

static void put_first(pdb_cache *cache, cached_pdb *entry) {
    entry->next = cache->pairs;
    cache->pairs = entry;
}

cached_pdb *cache_borrow(pdb_cache *cache, goal_class goal) {
    pthread_mutex_lock(&cache->lock);
    cached_pdb **link = find_best(cache, goal), *entry = *link;
    if (entry) {
        entry->borrowers++;
        *link = entry->next;
        put_first(cache, entry);
    }
    pthread_mutex_unlock(&cache->lock);
    return entry;
}

void cache_return(pdb_cache *cache, cached_pdb *borrowed) {
    if (!borrowed) return;
    pthread_mutex_lock(&cache->lock);
    borrowed->borrowers--;
    pthread_mutex_unlock(&cache->lock);
}

static pair_fit best_fit(pdb_cache *cache, goal_class goal) {
    pthread_mutex_lock(&cache->lock);
    pair_fit fit = fit_of(*find_best(cache, goal), goal);
    pthread_mutex_unlock(&cache->lock);
    return fit;
}

bool cache_has(pdb_cache *cache, goal_class goal) {
    return best_fit(cache, goal) == FULL_FIT;
}

size_t cache_held(pdb_cache *cache) {
    size_t held = 0;
    pthread_mutex_lock(&cache->lock);
    for (const cached_pdb *entry = cache->pairs; entry; entry = entry->next)
        held += entry->lease.held;
    pthread_mutex_unlock(&cache->lock);
    return held;
}

// ---- Stocking ----

static bool is_evictable(const cached_pdb *entry) {
    return !entry->kept && !entry->borrowers;
}

static void evict_oldest(pdb_cache *cache) {
    cached_pdb **oldest = NULL;
    for (cached_pdb **link = &cache->pairs; *link; link = &(*link)->next)
        if (is_evictable(*link)) oldest = link;
    if (oldest) discard(cache, oldest);
}

static size_t quota_left(const pdb_cache *cache) {
    return pz_memory_limit(cache->memory) / SHARE_OF_MEMORY - cache->bytes;
}

// What a build could have, by evicting all that may be.
static size_t room_to_build(const pdb_cache *cache) {
    size_t room = quota_left(cache);
    for (const cached_pdb *entry = cache->pairs; entry; entry = entry->next)
        if (is_evictable(entry)) room += entry->bytes;
    return room;
}

// Sets `bytes` aside for a build, if there is room for `spare` more besides.
static bool reserve(pdb_cache *cache, size_t bytes, size_t spare) {
    pthread_mutex_lock(&cache->lock);
    size_t room = room_to_build(cache);
    bool fits = bytes <= room && spare <= room - bytes;
    if (fits) {
        while (bytes > quota_left(cache))
            evict_oldest(cache);
        cache->bytes += bytes;
        cache->builds++;
    }
    pthread_mutex_unlock(&cache->lock);
    return fits;
}

// Whether there is a pair that fits fully. The lock is held.
static bool is_stocked(pdb_cache *cache, goal_class goal, bool keep) {
    cached_pdb *best = *find_best(cache, goal);
    if (!best || fit_of(best, goal) != FULL_FIT) return false;
    best->kept |= keep;
    return true;
}

static bool build_reserved(pdb_cache *cache, goal_class goal, int strength, cached_pdb draft,
                           pz_budget *budget) {
    cached_pdb *entry = pz_lease_take(&draft.lease, sizeof *entry);
    bool built = entry && pair_build(&draft.pair, goal, strength, &draft.lease, budget);
    pthread_mutex_lock(&cache->lock);
    cache->builds--;
    if (built && !is_stocked(cache, goal, draft.kept)) {
        *entry = draft;
        put_first(cache, entry);
    } else {
        cache->bytes -= draft.bytes;
        pz_lease_end(&draft.lease);
    }
    pthread_mutex_unlock(&cache->lock);
    return built;
}

bool cache_build(pdb_cache *cache, goal_class goal, bool keep, pz_budget *budget) {
    pthread_mutex_lock(&cache->lock);
    bool stocked = is_stocked(cache, goal, keep);
    pthread_mutex_unlock(&cache->lock);
    if (stocked) return true;
    for (int strength = STRONGEST_BUILT; strength >= WEAKEST_PAIR; strength--) {
        cached_pdb draft = {.lease.memory = cache->memory,
                            .bytes = pair_bytes(goal, strength, cache->memory),
                            .kept = keep};
        if (draft.bytes == SIZE_MAX || budget_spent(budget)) break;
        if (reserve(cache, draft.bytes, 0))
            return build_reserved(cache, goal, strength, draft, budget);
    }
    return false;
}

// A makeshift pair must leave room for the strongest, or it could be followed by a weaker one.
bool cache_improve(pdb_cache *cache, goal_class goal, pz_budget *budget) {
    if (goal.rows * goal.cols > STRONGEST_BUILT && best_fit(cache, goal) == NO_FIT) {
        cached_pdb draft = {.lease.memory = cache->memory,
                            .bytes = pair_bytes(goal, MAKESHIFT_STRENGTH, cache->memory),
                            .makeshift = true};
        if (reserve(cache, draft.bytes, pair_bytes(goal, STRONGEST_BUILT, cache->memory)))
            return build_reserved(cache, goal, MAKESHIFT_STRENGTH, draft, budget);
    }
    return cache_build(cache, goal, false, budget);
}

bool cache_adopt(pdb_cache *cache, pattern_pair pair, pz_lease *lease) {
    cached_pdb *entry = pz_lease_take(lease, sizeof *entry);
    if (!entry) return false;
    *entry = (cached_pdb){.pair = pair, .lease = *lease, .kept = true};
    *lease = (pz_lease){.memory = lease->memory};
    pthread_mutex_lock(&cache->lock);
    cached_pdb **older = find_best(cache, pair_goal(&pair));
    if (fit_of(*older, pair_goal(&pair)) == FULL_FIT && !(*older)->borrowers) discard(cache, older);
    put_first(cache, entry);
    pthread_mutex_unlock(&cache->lock);
    return true;
}

// ---- Asking ----

void cache_ask(pdb_cache *cache, goal_class goal) {
    pthread_mutex_lock(&cache->lock);
    bool asks = cache->wanted && !cache->has_asked && !cache->builds;
    if (asks) {
        cache->has_asked = true;
        cache->asked_for = goal;
    }
    pthread_mutex_unlock(&cache->lock);
    if (asks) cache->wanted(cache->context);
}

void cache_build_asked(pdb_cache *cache, pz_budget *budget) {
    pthread_mutex_lock(&cache->lock);
    bool builds = cache->has_asked && !cache->builds;
    goal_class goal = cache->asked_for;
    pthread_mutex_unlock(&cache->lock);
    if (builds) cache_improve(cache, goal, budget);
    pthread_mutex_lock(&cache->lock);
    cache->has_asked = false;
    pthread_mutex_unlock(&cache->lock);
}
