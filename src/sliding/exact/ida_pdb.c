// Expanding a batch of nodes in passes, each a short loop with no branch on the data.
#include "sliding/exact/ida_pdb.h"

#include "core/cpu.h"
#include "sliding/exact/move_filter.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    BATCH = 32,
    MOST_CHILDREN = BATCH * MOVE_COUNT,
    NODES_A_CALL = 2048,
    // Past this size nodes are expanded singly, which adds at most three for each level of depth.
    CROWDED = PILE_CAPACITY - MOST_CHILDREN - 3 * DEEPEST,
};

enum {
    DISTANCE_BITS = 8,
    ONE_DETOUR = 1 << DISTANCE_BITS * PAIR_PATTERNS,
};

// A child, as its parent's place in the batch times MOVE_COUNT, plus the move.
typedef uint8_t choice;

// A child in one view.
typedef struct {
    uint64_t board;
    entry_address entry;
    unsigned distance;   // of the moved tile's pattern, or of the loose tile, before the move
    estimate estimate;   // at first, on the hope that the move was towards the goal
    estimate if_further; // what to add if it was not
} trial;

typedef placing place_function(uint64_t board, uint64_t marks);

// Makes the move in one view, and asks memory for the entry that says what it did.
ALWAYS_INLINE trial look_ahead(const terrain *ground, int number, const node *parent, int move,
                               place_function *place) {
    const view *seen = &ground->views[number];
    int from = seen->cell[ground->neighbour[parent->blank][move]], to = seen->cell[parent->blank];
    uint64_t board = parent->board[number];
    unsigned label = label_at(board, from), owner = seen->pattern_of[label];
    uint64_t change = label ^ BLANK_LABEL;
    board ^= change << LABEL_BITS * from | change << LABEL_BITS * to;
    estimate before = parent->estimate[number];
    if (owner == LOOSE) {
        const uint8_t *steps = seen->loose_steps[label];
        return (trial){board, {&steps[to], 1}, steps[from], before, -ONE_DETOUR};
    }
    const pattern_sieve *sieve = &seen->sieves[owner];
    entry_address entry =
        pattern_find(sieve->table, place(board, mark_pattern(board, sieve)), from);
    __builtin_prefetch(entry.byte);
    estimate one_step = 1 << DISTANCE_BITS * owner;
    return (trial){board, entry, before >> DISTANCE_BITS * owner, before - one_step,
                   2 * one_step - ONE_DETOUR};
}

ALWAYS_INLINE void settle(trial *child) {
    child->estimate += child->if_further & -(int)entry_is_further(child->entry, child->distance);
}

// All but the views.
ALWAYS_INLINE void describe_child(node *child, const terrain *ground, const node *parent,
                                  int move) {
    child->path =
        parent->path | (parent->depth < NODE_MOVES ? (uint32_t)move << 2 * parent->depth : 0);
    child->filter = MOVE_FILTER[parent->filter][move];
    child->blank = ground->neighbour[parent->blank][move];
    child->depth = parent->depth + 1;
}

// For each set of moves, its members, a byte each.
static const uint32_t MOVES_IN[1 << MOVE_COUNT] = {
    0,    0x00,   0x01,   0x0100,   0x02,   0x0200,   0x0201,   0x020100,
    0x03, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};

typedef struct {
    node parents[BATCH];
    int count; // of the children that are left
    choice children[MOST_CHILDREN];
    trial trials[MOST_VIEWS][MOST_CHILDREN]; // by choice
} batch;

// The limit on depth keeps the pile within its capacity whatever a table's entries say.
ALWAYS_INLINE void list_children(batch *next, const terrain *ground, int parents) {
    uint8_t moves[BATCH];
    for (int i = 0; i < parents; i++) {
        const node *parent = &next->parents[i];
        moves[i] = MOVES_ALLOWED[parent->filter] & ground->moves_on_board[parent->blank] &
                   -(parent->depth < DEEPEST);
    }
    int count = 0;
    for (int i = 0; i < parents; i++) {
        uint32_t choices = MOVES_IN[moves[i]] + 0x01010101U * MOVE_COUNT * i;
        memcpy(&next->children[count], &choices, sizeof choices);
        count += __builtin_popcount(moves[i]);
    }
    next->count = count;
}

// Keeps the children that one view allows.
ALWAYS_INLINE void sift(batch *next, const terrain *ground, int number, place_function *place) {
    int count = next->count, kept = 0;
    for (int i = 0; i < count; i++) {
        unsigned child = next->children[i];
        next->trials[number][child] = look_ahead(ground, number, &next->parents[child / MOVE_COUNT],
                                                 child % MOVE_COUNT, place);
    }
    bool allowed[MOST_CHILDREN];
    for (int i = 0; i < count; i++) {
        trial *child = &next->trials[number][next->children[i]];
        settle(child);
        allowed[i] = child->estimate >= 0;
    }
    for (int i = 0; i < count; i++) {
        bool keep = allowed[i];
        next->children[kept] = next->children[i];
        kept += keep;
    }
    next->count = kept;
}

// Puts last, and so on top of the pile, the children that are deeper or have more detours left than
// the average. They are likelier to lead to the goal, which ends the last iteration sooner.
ALWAYS_INLINE void rank_children(const batch *next, int last_view, choice *ranked) {
    int count = next->count, promise[MOST_CHILDREN], total = 0;
    for (int i = 0; i < count; i++) {
        unsigned child = next->children[i];
        estimate both = next->trials[0][child].estimate + next->trials[last_view][child].estimate;
        promise[i] =
            next->parents[child / MOVE_COUNT].depth + 2 * (both >> DISTANCE_BITS * PAIR_PATTERNS);
        total += promise[i];
    }
    choice better[MOST_CHILDREN];
    uint8_t better_count = 0;
    for (int i = 0; i < count; i++) {
        ranked[i - better_count] = better[better_count] = next->children[i];
        better_count += promise[i] * count > total;
    }
    memcpy(ranked + count - better_count, better, better_count);
}

// Writes the children from `top` up, unless one is the goal.
ALWAYS_INLINE bool pile_children(const batch *next, const terrain *ground, node *top, node *found) {
    int last_view = ground->view_count - 1;
    choice ranked[MOST_CHILDREN];
    rank_children(next, last_view, ranked);
    for (int count = next->count, i = 0; i < count; i++) {
        unsigned child = ranked[i];
        const trial *first = &next->trials[0][child], *last = &next->trials[last_view][child];
        top[i].board[0] = first->board;
        top[i].board[1] = last->board;
        top[i].estimate[0] = first->estimate;
        top[i].estimate[1] = last->estimate;
        describe_child(&top[i], ground, &next->parents[child / MOVE_COUNT], child % MOVE_COUNT);
        if (first->board != ground->views[0].goal) continue;
        *found = top[i];
        return true;
    }
    return false;
}

ALWAYS_INLINE bool search_batches(pile *work, const terrain *ground, node *found,
                                  place_function *place) {
    batch next;
    for (int64_t pause = work->expanded + NODES_A_CALL; work->size && work->expanded < pause;) {
        int parents = work->size > CROWDED ? 1 : work->size < BATCH ? work->size : BATCH;
        work->size -= parents;
        work->expanded += parents;
        node *top = &work->nodes[work->size];
        memcpy(next.parents, top, parents * sizeof *top);
        list_children(&next, ground, parents);
        sift(&next, ground, 0, place);
        if (ground->view_count > 1) sift(&next, ground, 1, place);
        if (pile_children(&next, ground, top, found)) return true;
        work->size += next.count;
    }
    return false;
}

MODERN_CPU static inline placing place_modern(uint64_t board, uint64_t marks) {
#ifdef __x86_64__
    return (placing){_pext_u64(marks, EACH_LABEL), _pext_u64(board, marks * SLOT_MASK)};
#else
    return place_marked(board, marks);
#endif
}

MODERN_CPU static bool search_modern(pile *work, const terrain *ground, node *found) {
    return search_batches(work, ground, found, place_modern);
}

bool pile_search(pile *work, const terrain *ground, node *found) {
    return ground->modern_cpu ? search_modern(work, ground, found)
                              : search_batches(work, ground, found, place_marked);
}

void pile_split(pile *work, pile *empty) {
    int size = work->size;
    work->size = 0;
    for (int i = 0; i < size; i++) {
        pile *keeper = (size - i) % 2 ? work : empty;
        keeper->nodes[keeper->size++] = work->nodes[i];
    }
}

node node_after(const terrain *ground, const node *parent, int move) {
    node child = {0};
    describe_child(&child, ground, parent, move);
    for (int number = 0; number < ground->view_count; number++) {
        trial seen = look_ahead(ground, number, parent, move, place_marked);
        settle(&seen);
        child.board[number] = seen.board;
        child.estimate[number] = seen.estimate;
    }
    return child;
}

bool terrain_set_up(terrain *ground, const pattern_pair *pair, const canonical_board *board) {
    int rows = board->goal.rows, cols = board->goal.cols;
    for (int cell = 0; cell < rows * cols; cell++) {
        ground->moves_on_board[cell] = 0;
        for (int move = 0; move < MOVE_COUNT; move++) {
            int next = cell_after_move(rows, cols, cell, move);
            ground->neighbour[cell][move] = (int8_t)next;
            ground->moves_on_board[cell] |= (next >= 0) << move;
        }
    }
    ground->start_blank = board->blank;
    ground->start_filter = filter_start(board);
    ground->modern_cpu = cpu_is_modern() && cpu_gathers_bits_fast();
    ground->view_count = views_choose(pair, board, ground->views);
    return ground->view_count > 0;
}

int terrain_lower_bound(const terrain *ground) {
    int bound = ground->views[0].lower_bound;
    for (int number = 1; number < ground->view_count; number++)
        if (ground->views[number].lower_bound > bound) bound = ground->views[number].lower_bound;
    return bound;
}

node terrain_root(const terrain *ground, int bound) {
    node root = {.filter = ground->start_filter, .blank = ground->start_blank};
    for (int number = 0; number < ground->view_count; number++) {
        const view *seen = &ground->views[number];
        root.board[number] = seen->start;
        root.estimate[number] = (bound - seen->lower_bound) / 2 * ONE_DETOUR +
                                (seen->distance[1] << DISTANCE_BITS) + seen->distance[0];
    }
    return root;
}
