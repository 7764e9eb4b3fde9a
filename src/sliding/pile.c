// Expanding a batch of nodes in passes, each a short loop with no branch on the data.
#include "pile.h"

#include "cpu.h"
#include "move_filter.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    BATCH = 32,
    MOST_CHILDREN = BATCH * MOVE_COUNT,
    NODES_A_CALL = 2048,
    // Past this size nodes are expanded singly, which adds at most three for each level of depth.
    CROWDED = PILE_CAPACITY - MOST_CHILDREN - 3 * (DEEPEST + PATTERN_CELLS),
};

// One child on its way through the views.
typedef struct {
    node child;
    entry_address entry; // for the view in hand
    uint8_t old_blank;
    uint8_t pattern;  // of the tile that moved, or LOOSE
    uint8_t distance; // that pattern's or tile's, before the move
} trial;

typedef placing place_function(uint64_t board, uint64_t marks);

ALWAYS_INLINE void begin_trial(trial *next, const terrain *ground, const node *parent, int move) {
    next->child = *parent;
    next->child.path |= parent->depth < NODE_MOVES ? (uint32_t)move << 2 * parent->depth : 0;
    next->child.filter = MOVE_FILTER[parent->filter][move];
    next->child.blank = ground->neighbour[parent->blank][move];
    next->child.depth = parent->depth + 1;
    next->old_blank = parent->blank;
}

// Makes the move in one view, and asks memory for the entry that says what it did.
ALWAYS_INLINE void look_ahead(trial *next, const view *seen, int number, place_function *place) {
    int from = seen->cell[next->child.blank], to = seen->cell[next->old_blank];
    uint64_t board = next->child.board[number];
    unsigned label = label_at(board, from), owner = seen->pattern_of[label];
    uint64_t change = label ^ BLANK_LABEL;
    board ^= change << LABEL_BITS * from | change << LABEL_BITS * to;
    next->child.board[number] = board;
    next->pattern = owner;
    if (owner == LOOSE) {
        next->entry = (entry_address){&seen->loose_steps[label][to], 1};
        next->distance = seen->loose_steps[label][from];
        return;
    }
    const pattern *table = seen->pair->patterns[owner];
    entry_address entry =
        pattern_find(table, place(board, mark_pattern(board, owner, table->size)), from);
    __builtin_prefetch(entry.byte);
    next->entry = entry;
    next->distance = next->child.estimate[number].distance[owner];
}

// Updates one view's estimate; false if the child is now past the bound.
ALWAYS_INLINE bool within_bound(trial *next, int number) {
    estimate *guess = &next->child.estimate[number];
    int further = (int)entry_is_further(next->entry, next->distance);
    int detours = guess->detours - further;
    guess->distance[next->pattern] = next->distance + 2 * further - 1;
    guess->detours = (int8_t)detours;
    return detours >= 0;
}

ALWAYS_INLINE int list_children(const terrain *ground, const node *parents, int count,
                                trial *trials, trial **alive) {
    uint16_t choices[MOST_CHILDREN + 1];
    int children = 0;
    for (int parent = 0; parent < count; parent++) {
        const uint16_t *filter = MOVE_FILTER[parents[parent].filter];
        const int8_t *neighbour = ground->neighbour[parents[parent].blank];
        for (int move = 0; move < MOVE_COUNT; move++) {
            choices[children] = parent * MOVE_COUNT + move;
            children += (filter[move] != FILTER_REFUSED) & (neighbour[move] >= 0);
        }
    }
    for (int i = 0; i < children; i++) {
        alive[i] = &trials[i];
        begin_trial(alive[i], ground, &parents[choices[i] / MOVE_COUNT], choices[i] % MOVE_COUNT);
    }
    return children;
}

ALWAYS_INLINE int sift(const terrain *ground, int number, trial **alive, int count,
                       place_function *place) {
    for (int i = 0; i < count; i++)
        look_ahead(alive[i], &ground->views[number], number, place);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        trial *next = alive[kept] = alive[i];
        kept += within_bound(next, number);
    }
    return kept;
}

ALWAYS_INLINE bool search_batches(pile *work, const terrain *ground, node *found,
                                  place_function *place) {
    trial trials[MOST_CHILDREN], *alive[MOST_CHILDREN];
    for (int64_t pause = work->expanded + NODES_A_CALL; work->size && work->expanded < pause;) {
        int batch = work->size > CROWDED ? 1 : work->size < BATCH ? work->size : BATCH;
        work->size -= batch;
        work->expanded += batch;
        node *top = &work->nodes[work->size];
        int count = list_children(ground, top, batch, trials, alive);
        count = sift(ground, 0, alive, count, place);
        if (ground->view_count > 1) count = sift(ground, 1, alive, count, place);
        for (int i = 0; i < count; i++) {
            top[i] = alive[i]->child;
            if (top[i].board[0] != ground->views[0].goal) continue;
            *found = top[i];
            return true;
        }
        work->size += count;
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
    trial next;
    begin_trial(&next, ground, parent, move);
    for (int number = 0; number < ground->view_count; number++) {
        look_ahead(&next, &ground->views[number], number, place_marked);
        within_bound(&next, number);
    }
    return next.child;
}

bool terrain_set_up(terrain *ground, const pattern_pair *pair, const frame *board) {
    int rows = board->goal.rows, cols = board->goal.cols;
    for (int cell = 0; cell < rows * cols; cell++)
        for (int move = 0; move < MOVE_COUNT; move++)
            ground->neighbour[cell][move] = (int8_t)cell_after_move(rows, cols, cell, move);
    ground->start_blank = board->blank;
    ground->modern_cpu = cpu_is_modern();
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
    node root = {.filter = FILTER_START, .blank = ground->start_blank};
    for (int number = 0; number < ground->view_count; number++) {
        const view *seen = &ground->views[number];
        root.board[number] = seen->start;
        root.estimate[number] = (estimate){.distance = {seen->distance[0], seen->distance[1]},
                                           .detours = (int8_t)((bound - seen->lower_bound) / 2)};
    }
    return root;
}
