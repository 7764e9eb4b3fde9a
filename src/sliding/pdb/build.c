// A breadth-first search from the goal, over layouts, with all of a layout's orders at once.
//
// Each layout keeps the set of orders reached so far. Round d gives every layout of d's parity what
// its neighbours have reached, and whatever is new to it lies at distance d. Neighbours are of the
// other parity and stand still during the round, so workers need only share out the layouts.
#include "sliding/pdb/build.h"

#include "core/budget.h"
#include "core/cpu.h"
#include "sliding/pdb/permute.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "entries are written a word at a time");

enum {
    MOST_WORDS = 720, // in a set of orders of eight tiles
    SHARE = 32,       // layouts between checks of the budget
    LAYOUTS_A_HELPER = 512,
    CACHE_LINE = 64,
    NEVER = -2,
};

typedef struct {
    cell_set occupied, region;
    bool odd;
    int grew_in; // the last round that added an order
    int reached; // orders
} layout;

typedef struct {
    const pattern *table;
    uint8_t *entries;
    int words, orders; // a layout
    layout *layouts;
    uint64_t *sets; // a layout's is not initialised until it has reached an order
    const permutation *permutations[PATTERN_TILES][PATTERN_TILES];
    int round;
    atomic_int next_layout;
    atomic_llong reached;
} builder;

static uint64_t *set_of(const builder *build, int number) {
    return build->sets + (size_t)number * build->words;
}

static void prefetch_bytes(const void *start, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}

// Collects the orders that are one slide from those of the neighbours; false if none has news.
static bool gather(const builder *build, int number, uint64_t *found) {
    const layout *own = &build->layouts[number];
    slide slides[MOST_SLIDES];
    const uint64_t *sets[MOST_SLIDES];
    size_t set_bytes = build->words * sizeof *found;
    int count = pattern_slides(build->table, own->occupied, own->region, slides), with_news = 0;
    for (int i = 0; i < count; i++) {
        cell_set occupied = own->occupied ^ 1U << slides[i].from ^ 1U << slides[i].to;
        int neighbour = pattern_layout(build->table, occupied, slides[i].from);
        if (build->layouts[neighbour].grew_in != build->round - 1) continue;
        slides[with_news] = slides[i];
        sets[with_news++] = set_of(build, neighbour);
    }
    if (!with_news) return false;
    memset(found, 0, set_bytes);
    for (int i = 0; i < with_news; i++) {
        prefetch_bytes(i + 1 < with_news ? sets[i + 1] : set_of(build, number), set_bytes);
        permute_into(build->permutations[slides[i].to_place][slides[i].from_place], sets[i], found);
    }
    return true;
}

static void add_bits(uint8_t *bytes, uint64_t bits) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    word |= bits;
    memcpy(bytes, &word, sizeof word);
}

// Sets the entries of the orders that are found and not yet in the set. Entries lie end to end,
// without the unused lanes of a set's words.
ALWAYS_INLINE void set_entries(const builder *build, uint8_t *entries, const uint64_t *found,
                               const uint64_t *set) {
    int lanes = pattern_lanes(build->table), words = build->words, filled = 0;
    uint64_t pending = 0;
    for (int word = 0; word < words; word++) {
        uint64_t fresh = found[word] & ~set[word];
        pending |= fresh << filled;
        filled += lanes;
        if (filled < 64) continue;
        add_bits(entries, pending);
        entries += sizeof pending;
        filled -= 64;
        pending = fresh >> (lanes - filled);
    }
    if (filled) add_bits(entries, pending);
}

// Records the orders that are new to a layout as being at this round's distance; returns how many.
ALWAYS_INLINE int record(const builder *build, int number, const uint64_t *found) {
    layout *own = &build->layouts[number];
    uint64_t *set = set_of(build, number);
    uint8_t *entries = build->entries + number * build->table->stride;
    if (!own->reached) {
        memset(set, 0, build->words * sizeof *set);
        memset(entries, 0, build->table->stride);
    }
    int added = 0, words = build->words;
    if (build->round & 2) set_entries(build, entries, found, set);
    for (int word = 0; word < words; word++) {
        added += __builtin_popcountll(found[word] & ~set[word]);
        set[word] |= found[word];
    }
    if (added) own->grew_in = build->round;
    own->reached += added;
    return added;
}

MODERN_CPU static int record_modern(const builder *build, int number, const uint64_t *found) {
    return record(build, number, found);
}

static int advance_layout(const builder *build, int number) {
    const layout *own = &build->layouts[number];
    uint64_t found[MOST_WORDS];
    if (own->odd != build->round % 2 || own->reached == build->orders ||
        !gather(build, number, found))
        return 0;
    return cpu_is_modern() ? record_modern(build, number, found) : record(build, number, found);
}

// A share that is taken is always finished, so a worker that leaves has nothing to hand back.
static void work_on_round(void *shared, pz_budget *budget) {
    builder *build = shared;
    int layouts = build->table->layouts;
    while (!budget_spent(budget)) {
        int first = atomic_fetch_add(&build->next_layout, SHARE), added = 0;
        if (first >= layouts) return;
        for (int number = first; number < first + SHARE && number < layouts; number++)
            added += advance_layout(build, number);
        atomic_fetch_add(&build->reached, added);
    }
}

static void list_layouts(builder *build) {
    const pattern *table = build->table;
    cell_set board = (1U << table->spec.goal.rows * table->spec.goal.cols) - 1;
    layout *next = build->layouts;
    for (cell_set occupied = 0; occupied <= board; occupied++) {
        if (__builtin_popcount(occupied) != table->size) continue;
        bool odd = pattern_is_odd(table, occupied);
        for (cell_set left = board ^ occupied; left; left ^= next++->region)
            *next = (layout){occupied, pattern_region(table, occupied, __builtin_ctz(left)), odd,
                             .grew_in = NEVER};
    }
}

static bool set_up(builder *build, pz_lease *scratch) {
    const pattern *table = build->table;
    build->layouts = pz_lease_take(scratch, table->layouts * sizeof(layout));
    build->sets = pz_lease_take(scratch, (size_t)table->layouts * build->words * sizeof(uint64_t));
    if (!build->layouts || !build->sets) return false;
    for (int from = 0; from < table->size; from++) {
        for (int to = 0; to < table->size; to++) {
            if (abs(from - to) >= table->spec.goal.cols) continue;
            build->permutations[from][to] = permutation_plan(table, from, to, scratch);
            if (!build->permutations[from][to]) return false;
        }
    }
    list_layouts(build);
    const uint64_t solved[MOST_WORDS] = {1};
    int home = pattern_layout(table, table->spec.homes, table->spec.goal.home);
    build->reached = record(build, home, solved);
    return true;
}

// Two tiles outside the pattern can stand in for each other, so parity shuts out no entry, and the
// search ends when it has reached them all.
static bool run_rounds(builder *build, pz_budget *budget, build_progress progress) {
    long long entries = (long long)build->table->layouts * build->orders;
    while (build->reached < entries && !budget->stopped) {
        build->round++;
        build->next_layout = 0;
        for (int helpers = 0; helpers < build->table->layouts / LAYOUTS_A_HELPER; helpers++)
            if (!budget_recruit(budget, work_on_round, build)) break;
        work_on_round(build, budget);
        budget_join(budget);
        if (progress.tell)
            progress.tell(progress.context, progress.step, (double)build->reached / entries);
    }
    return build->reached == entries;
}

bool pattern_build(const pattern *table, uint8_t *entries, pz_budget *budget,
                   build_progress progress) {
    builder build = {.table = table,
                     .entries = entries,
                     .words = order_set_words(table),
                     .orders = factorial(table->size)};
    pz_lease scratch = {.memory = budget->lease.memory};
    bool built = set_up(&build, &scratch) && run_rounds(&build, budget, progress);
    pz_lease_end(&scratch);
    return built;
}
