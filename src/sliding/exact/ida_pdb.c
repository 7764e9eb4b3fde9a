// Expanding a batch of nodes in passes, each a short loop with no branch on the data.
//
// Most children are pruned, and nearly always by a partition in which their parent had no slack.
// So one such partition is looked up first, and only the children that it lets pass get a node and
// the other lookups.
#include "sliding/exact/ida_pdb.h"

#include "core/minmax.h"
#include "sliding/tuning.h"

#include <assert.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    BATCH = 32,
    MOST_CHILDREN = BATCH * MOVE_COUNT,
    // Past this size nodes are expanded singly, which adds at most three for each level of depth.
    CROWDED = STACK_CAPACITY - MOST_CHILDREN - 3 * PDB_DEEPEST,
    CHUNK = 32, // nodes are copied so many bytes at a time
};

// A child, as its parent's place in the batch times MOVE_COUNT, plus the move.
typedef uint8_t choice;

// A child after its first lookup.
typedef struct {
    lanes slack;
    placing state;
    lookup first;
    const uint8_t *patterns; // that the move concerns, beginning with the one looked up
    uint8_t pattern_count, step;
    choice origin;
} trial;

typedef struct {
    const node *parents[BATCH];
    uint8_t tight_lane[BATCH]; // one with no slack, or else LANES
    int count;                 // of the children that are left
    choice choices[MOST_CHILDREN];
    trial trials[MOST_CHILDREN];
    uint8_t passed[MOST_CHILDREN]; // the trials' numbers
    node *children[MOST_CHILDREN];
    uint8_t steps[MOST_CHILDREN];

    int lookups; // after the first
    uint8_t child_of[MOST_CHILDREN * LANES], pattern_of[MOST_CHILDREN * LANES];
    lookup others[MOST_CHILDREN * LANES];

    visit visits[MOST_CHILDREN];
    visit_bucket *buckets[MOST_CHILDREN];
} batch;

// A bit for each.
ALWAYS_INLINE unsigned negative_lanes(lanes numbers) {
#ifdef __SSE2__
    return _mm_movemask_epi8((__m128i)numbers);
#else
    // The product gathers the top bits of eight bytes in its highest byte.
    const uint64_t top_bits = UINT64_C(0x8080808080808080), gather = UINT64_C(0x0002040810204081);
    uint64_t halves[2];
    memcpy(halves, &numbers, sizeof halves);
    return (halves[0] & top_bits) * gather >> 56 | (halves[1] & top_bits) * gather >> 56 << 8;
#endif
}

ALWAYS_INLINE node *node_at(const node_stack *stack, int height) {
    return (node *)(stack->nodes + stack->slots[height] * stack->node_bytes);
}

ALWAYS_INLINE void copy_node(node *to, const node *from, size_t bytes) {
    memcpy(to, from, sizeof *to + CHUNK);
    for (size_t at = sizeof *to + CHUNK; at < bytes; at += CHUNK)
        memcpy((char *)to + at, (const char *)from + at, CHUNK);
}

// ---- One batch ----

// For each set of moves, its members, a byte each.
static const uint32_t MOVES_IN[1 << MOVE_COUNT] = {
    0,    0x00,   0x01,   0x0100,   0x02,   0x0200,   0x0201,   0x020100,
    0x03, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};

// Returns the height of a parent that is as deep as the bound, or else -1.
ALWAYS_INLINE int list_children(batch *next, const node_stack *stack, const iteration *search,
                                int parents) {
    int count = 0;
    for (int i = 0; i < parents; i++) {
        const node *parent = next->parents[i] = node_at(stack, stack->size - parents + i);
        if (parent->depth == search->bound) return stack->size - parents + i;
        unsigned moves = parent->moves;
        uint32_t choices = MOVES_IN[moves] + 0x01010101U * MOVE_COUNT * i;
        memcpy(&next->choices[count], &choices, sizeof choices);
        count += __builtin_popcount(moves);
        next->tight_lane[i] = __builtin_ctz(negative_lanes(parent->slack - 1) | 1 << LANES);
    }
    next->count = count;
    return -1;
}

// A tile that is in no pattern is tried with an entry that says "nearer" and a state that is kept.
ALWAYS_INLINE void start_trials(batch *next, const pdb_heuristic *heuristic) {
    static const uint64_t EITHER_BIT = 2;
    for (int count = next->count, i = 0; i < count; i++) {
        unsigned origin = next->choices[i];
        const node *parent = next->parents[origin / MOVE_COUNT];
        unsigned step = parent->blank * MOVE_COUNT + origin % MOVE_COUNT;
        const tile_lookups *tile = &heuristic->tiles[parent->board[heuristic->neighbour[step]]];
        const uint8_t *patterns =
            &tile->patterns[tile->place[next->tight_lane[origin / MOVE_COUNT]]];
        placing before = parent->states[*patterns];
        trial *child = &next->trials[i];
        child->slack = parent->slack - tile->loose_in[tile_moves_away(tile, step)];
        if (tile->count) {
            child->first = track_step(&heuristic->patterns[*patterns], before, step, &child->state);
        } else {
            child->state = before;
            child->first.entry = (entry_address){&EITHER_BIT, before.order >> ORDER_BITS >> 1 & 1};
        }
        child->patterns = patterns;
        child->pattern_count = tile->count;
        child->step = step;
        child->origin = origin;
    }
    for (int count = next->count, i = 0; i < count; i++) {
        trial *child = &next->trials[i];
        if (child->pattern_count) track_find(&heuristic->patterns[*child->patterns], &child->first);
    }
}

ALWAYS_INLINE void settle_trials(batch *next, const pdb_heuristic *heuristic) {
    int kept = 0;
    for (int count = next->count, i = 0; i < count; i++) {
        trial *child = &next->trials[i];
        const lanes *part_of = heuristic->part_of[*child->patterns];
        lanes slack = child->slack - part_of[track_settle(&child->first, &child->state)];
        child->slack = slack;
        next->passed[kept] = i;
        kept += !negative_lanes(slack);
    }
    next->count = kept;
}

// Makes the children's nodes in the free slots, and lists the lookups that they still need.
ALWAYS_INLINE void make_children(batch *next, const node_stack *stack,
                                 const pdb_heuristic *heuristic) {
    int lookups = 0;
    size_t node_bytes = stack->node_bytes;
    for (int count = next->count, size = stack->size, i = 0; i < count; i++) {
        const trial *tried = &next->trials[next->passed[i]];
        const node *parent = next->parents[tried->origin / MOVE_COUNT];
        unsigned step = tried->step, move = step % MOVE_COUNT, depth = parent->depth;
        unsigned blank = heuristic->neighbour[step];
        node *child = next->children[i] = node_at(stack, size + i);
        copy_node(child, parent, node_bytes);
        child->board[step / MOVE_COUNT] = parent->board[blank];
        child->board[blank] = parent->board[step / MOVE_COUNT];
        child->blank = blank;
        child->depth = depth + 1;
        child->moves = heuristic->legal_moves[blank] & ~(1 << move_reverse((int)move));
        child->slack = tried->slack;
        child->path.moves[depth / MOVES_A_BYTE] =
            parent->path.moves[depth / MOVES_A_BYTE] | move << depth % MOVES_A_BYTE * 2;
        child->states[*tried->patterns] = tried->state;
        next->steps[i] = step;
        memset(&next->child_of[lookups], i, LANES);
        memcpy(&next->pattern_of[lookups], tried->patterns + 1, LANES);
        lookups += max_int(tried->pattern_count - 1, 0);
    }
    next->lookups = lookups;
}

ALWAYS_INLINE void start_lookups(batch *next, const pdb_heuristic *heuristic) {
    int lookups = next->lookups;
    for (int i = 0; i < lookups; i++) {
        unsigned child = next->child_of[i], number = next->pattern_of[i];
        placing *state = &next->children[child]->states[number];
        next->others[i] =
            track_step(&heuristic->patterns[number], *state, next->steps[child], state);
    }
    for (int i = 0; i < lookups; i++)
        track_find(&heuristic->patterns[next->pattern_of[i]], &next->others[i]);
}

ALWAYS_INLINE void find_buckets(batch *next, const node_stack *stack, int bound) {
    for (int count = next->count, i = 0; i < count; i++) {
        visit key = next->visits[i] =
            visit_of(next->children[i]->board, bound - next->children[i]->depth);
        next->buckets[i] = &stack->visited[visit_bucket_number(key, stack->buckets)];
        __builtin_prefetch(next->buckets[i], 1);
    }
}

ALWAYS_INLINE void settle_lookups(batch *next, const pdb_heuristic *heuristic) {
    for (int lookups = next->lookups, i = 0; i < lookups; i++) {
        node *child = next->children[next->child_of[i]];
        unsigned number = next->pattern_of[i];
        child->slack -=
            heuristic->part_of[number][track_settle(&next->others[i], &child->states[number])];
    }
}

// A repeat is pruned by taking its slack away. A child that is past the bound is recorded too: any
// other that it stands for is as well.
ALWAYS_INLINE void prune_repeats(const batch *next) {
    for (int count = next->count, i = 0; i < count; i++)
        if (!visit_record(next->buckets[i], next->visits[i])) next->children[i]->slack[0] = -1;
}

// Puts the children that are within the bound in their parents' place. Those that are deeper or
// have more slack than the average go on top. They are likelier to lead to the goal, which ends the
// last iteration sooner.
ALWAYS_INLINE void push_children(const batch *next, node_stack *stack, int parents) {
    int count = next->count, promise[MOST_CHILDREN], total = 0;
    for (int i = 0; i < count; i++) {
        const node *child = next->children[i];
        total += promise[i] = child->depth + 2 * (child->slack[0] + child->slack[1]);
    }
    uint16_t *top = &stack->slots[stack->size - parents];
    uint16_t better[MOST_CHILDREN], freed[BATCH + MOST_CHILDREN];
    memcpy(freed, top, BATCH * sizeof *top);
    int worse_count = 0, better_count = 0, freed_count = parents;
    for (int i = 0; i < count; i++) {
        int within = !negative_lanes(next->children[i]->slack), good = promise[i] * count > total;
        top[worse_count] = better[better_count] = freed[freed_count] = top[parents + i];
        worse_count += within & !good;
        better_count += within & good;
        freed_count += !within;
    }
    memcpy(top + worse_count, better, better_count * sizeof *top);
    memcpy(top + worse_count + better_count, freed, freed_count * sizeof *top);
    stack->size += worse_count + better_count - parents;
}

// Takes a node that is as deep as the bound off the stack, and says whether it is the goal.
static bool pop_leaf(node_stack *stack, goal_class goal, int height, packed_path *found) {
    const node *leaf = node_at(stack, height);
    uint16_t slot = stack->slots[height];
    stack->slots[height] = stack->slots[--stack->size];
    stack->slots[stack->size] = slot;
    for (int cell = 0; cell < goal.rows * goal.cols; cell++)
        if (leaf->board[cell] != cell) return false;
    *found = leaf->path;
    return true;
}

ALWAYS_INLINE bool search_batches(node_stack *stack, const iteration *search, int nodes,
                                  packed_path *found) {
    const pdb_heuristic *heuristic = search->heuristic;
    batch next;
    for (int64_t pause = stack->expanded + nodes; stack->size && stack->expanded < pause;) {
        int parents = stack->size > CROWDED ? 1 : min_int(stack->size, BATCH);
        int leaf = list_children(&next, stack, search, parents);
        if (leaf >= 0) {
            if (pop_leaf(stack, heuristic->board->goal, leaf, found)) return true;
            continue;
        }
        assert(stack->size + next.count <= STACK_CAPACITY);
        start_trials(&next, heuristic);
        settle_trials(&next, heuristic);
        make_children(&next, stack, heuristic);
        start_lookups(&next, heuristic);
        if (stack->buckets) find_buckets(&next, stack, search->bound);
        settle_lookups(&next, heuristic);
        if (stack->buckets) prune_repeats(&next);
        push_children(&next, stack, parents);
        stack->expanded += parents;
    }
    return false;
}

MODERN_CPU static bool search_modern(node_stack *stack, const iteration *search, int nodes,
                                     packed_path *found) {
    return search_batches(stack, search, nodes, found);
}

// ---- Stacks ----

bool stack_search(node_stack *stack, const iteration *search, int nodes, packed_path *found) {
    return search->modern_cpu ? search_modern(stack, search, nodes, found)
                              : search_batches(stack, search, nodes, found);
}

node_stack *stack_create(const iteration *search, pz_lease *lease) {
    _Static_assert(sizeof(node) % CHUNK == 0, "a node is whole chunks");
    size_t node_bytes =
        sizeof(node) +
        (search->heuristic->pattern_count * sizeof(placing) + CHUNK - 1) / CHUNK * CHUNK;
    size_t bytes = sizeof(node_stack) + STACK_CAPACITY * node_bytes, buckets = search->buckets;
    if (buckets > FEWEST_BUCKETS)
        buckets = max_size(
            FEWEST_BUCKETS,
            min_size(buckets, pz_lease_room(lease) / VISITED_SHARE_OF_ROOM / sizeof(visit_bucket)));
    node_stack *stack = pz_lease_take(lease, bytes + buckets * sizeof(visit_bucket));
    if (!stack) return NULL;
    stack->buckets = buckets;
    stack->visited = memset((char *)stack + bytes, 0, buckets * sizeof(visit_bucket));
    stack->size = 0;
    stack->expanded = 0;
    stack->node_bytes = node_bytes;
    for (int slot = 0; slot < STACK_CAPACITY; slot++)
        stack->slots[slot] = slot;
    return stack;
}

void stack_start(node_stack *stack, const iteration *search) {
    const pdb_heuristic *heuristic = search->heuristic;
    const canonical_board *board = heuristic->board;
    assert(search->bound >= heuristic->lower_bound && search->bound <= PDB_DEEPEST);
    assert((search->bound - heuristic->manhattan) % 2 == 0);
    stack->size = 1;
    node *start = node_at(stack, 0);
    *start = (node){.blank = board->blank,
                    .moves = search->first_moves & heuristic->legal_moves[board->blank]};
    for (int cell = 0; cell < board->goal.rows * board->goal.cols; cell++)
        start->board[cell] = board->tiles[cell];
    // A lane that has no partition keeps the slack it starts with.
    for (int lane = 0; lane < LANES; lane++)
        start->slack[lane] =
            (int8_t)(lane < heuristic->lane_count ? (search->bound - heuristic->estimate[lane]) / 2
                                                  : 1);
    for (int number = 0; number < heuristic->pattern_count; number++)
        start->states[number] = heuristic->patterns[number].start;
}

void stack_split(node_stack *stack, node_stack *empty) {
    int size = stack->size;
    stack->size = 0;
    for (int height = 0; height < size; height++) {
        if ((size - height) % 2 == 0) {
            memcpy(node_at(empty, empty->size++), node_at(stack, height), stack->node_bytes);
            continue;
        }
        uint16_t slot = stack->slots[height];
        stack->slots[height] = stack->slots[stack->size];
        stack->slots[stack->size++] = slot;
    }
}

const node *stack_peek(const node_stack *stack, unsigned pick) {
    return node_at(stack, stack->size - 1 - (int)(pick % min_int(stack->size, BATCH)));
}
