#include "sliding/variants/exact/perimeter.h"

enum {
    MOST_WINS = 1 << 16, // with more boards that win, there is no perimeter
    LARGEST_RADIUS = UINT16_MAX - 2,
};

void key_layout_begin(key_layout *layout, const variant_model *model) {
    for (layout->bits = 1; 1 << layout->bits < model->kinds;)
        layout->bits++;
    int per_word = 64 / layout->bits, place = 0;
    for (int cell = 0; cell < model->cells; cell++) {
        layout->word[cell] = place / per_word;
        layout->shift[cell] = place % per_word * layout->bits;
        place += model->board[cell] != PZ_WALL;
    }
    layout->words = (place + per_word - 1) / per_word;
}

void key_pack(const key_layout *layout, const variant_model *model, const uint16_t *board,
              uint64_t *key) {
    memset(key, 0, layout->words * sizeof *key);
    for (int cell = 0; cell < model->cells; cell++)
        if (board[cell] != PZ_WALL)
            key[layout->word[cell]] |= (uint64_t)board[cell] << layout->shift[cell];
}

static int kind_in_key(const key_layout *layout, const uint64_t *key, int cell) {
    return (int)(key[layout->word[cell]] >> layout->shift[cell]) & ((1 << layout->bits) - 1);
}

void perimeter_begin(perimeter *rim, const variant_model *model, const key_layout *layout,
                     pz_budget *budget, size_t max_bytes) {
    *rim = (perimeter){
        .model = model,
        .layout = layout,
        .queue = {.lease = &budget->lease, .item_bytes = layout->words * sizeof(uint64_t)},
        .radius = -1};
    transposition_begin(&rim->distances, budget, layout->words, max_bytes);
}

void perimeter_end(perimeter *rim) {
    transposition_end(&rim->distances);
    pz_lease_give(rim->queue.lease, rim->queue.items);
}

// Adds a board, unless it is in already, to the layer beyond the radius.
static void reach(perimeter *rim, const uint64_t *key, meter *work) {
    meter_add(work, 2 + rim->layout->words);
    if (rim->full || transposition_get(&rim->distances, key)) return;
    void *place = list_append(&rim->queue);
    if (place) memcpy(place, key, rim->queue.item_bytes);
    rim->full = !place || !transposition_put(&rim->distances, key, rim->radius + 2);
}

static void reach_wins(perimeter *rim, meter *work) {
    winning_boards wins;
    uint64_t key[MOST_KEY_WORDS];
    first_winning_board(&wins, rim->model, NULL);
    do {
        key_pack(rim->layout, rim->model, wins.board, key);
        reach(rim, key, work);
    } while (!rim->full && next_winning_board(&wins));
}

// The ways to lay the spare tiles and blanks in the cells that take any: a multinomial coefficient.
static bool has_few_wins(const variant_model *model) {
    int64_t wins = 1, cells = 0;
    for (int kind = 0; kind < model->kinds; kind++)
        for (int laid = 1; laid <= model->spare[kind] && wins <= MOST_WINS; laid++)
            wins = wins * ++cells / laid;
    return wins * model->cells <= MOST_WINS;
}

static void reach_along(perimeter *rim, const uint64_t *parent, int blank, int move, meter *work) {
    uint64_t key[MOST_KEY_WORDS];
    memcpy(key, parent, rim->queue.item_bytes);
    do {
        int ahead = rim->model->next[blank][move];
        int kind = ahead < 0 ? PZ_BLANK : kind_in_key(rim->layout, key, ahead);
        if (kind == PZ_BLANK) return;
        key_move(rim->layout, key, kind, ahead, blank);
        reach(rim, key, work);
        blank = ahead;
    } while (rim->model->multi);
}

static void expand_head(perimeter *rim, meter *work) {
    uint64_t key[MOST_KEY_WORDS];
    memcpy(key, (char *)rim->queue.items + rim->head++ * rim->queue.item_bytes,
           rim->queue.item_bytes);
    for (int cell = 0; cell < rim->model->cells; cell++) {
        if (rim->model->board[cell] == PZ_WALL || kind_in_key(rim->layout, key, cell)) continue;
        for (int move = 0; move < MOVE_COUNT; move++)
            reach_along(rim, key, cell, move, work);
    }
}

// The layer beyond the radius is whole, so the layers before it need no longer be queued.
static void widen(perimeter *rim) {
    list *queue = &rim->queue;
    queue->count -= rim->head;
    memmove(queue->items, (char *)queue->items + rim->head * queue->item_bytes,
            queue->count * queue->item_bytes);
    rim->head = 0;
    rim->layer_end = queue->count;
    rim->radius = queue->count ? rim->radius + 1 : NEVER_WON;
    rim->full = rim->radius >= LARGEST_RADIUS;
}

int64_t perimeter_grow(perimeter *rim, meter *work, int64_t units) {
    int64_t until = work->used + units, expanded = 0;
    if (rim->radius < 0 && !rim->full) {
        rim->full = !has_few_wins(rim->model);
        if (!rim->full) reach_wins(rim, work);
        if (!rim->full) widen(rim);
    }
    for (; !rim->full && work->used < until && !work->budget->stopped; expanded++) {
        expand_head(rim, work);
        if (!rim->full && rim->head == rim->layer_end) widen(rim);
    }
    return expanded;
}
