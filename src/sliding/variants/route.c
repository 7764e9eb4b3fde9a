#include "sliding/variants/route.h"

#include <assert.h>
#include <limits.h>

void route_begin(route *path, const variant_model *model, pz_lease *lease) {
    path->model = model;
    path->slides = (list){.lease = lease, .item_bytes = sizeof(slide)};
    path->starved = false;
    memcpy(path->board, model->board, model->cells * sizeof *path->board);
}

void route_end(route *path) {
    pz_lease_give(path->slides.lease, path->slides.items);
}

// Whether the same blank goes on along the same line, so that one move, or none, does both.
static bool can_join(const variant_model *model, slide first, slide second) {
    if (slide_end(model, first) != second.blank) return false;
    return second.move == move_reverse(first.move) || (model->multi && second.move == first.move);
}

void route_push(route *path, slide step) {
    slide_play(path->model, path->board, step);
    if (path->starved) return;
    const slide *slides = path->slides.items;
    if (path->slides.count && can_join(path->model, slides[path->slides.count - 1], step)) {
        slide last = slides[--path->slides.count];
        int net = last.count + (step.move == last.move ? step.count : -step.count);
        if (net == 0) return;
        step = (slide){last.blank, net > 0 ? last.move : step.move, abs(net)};
    }
    slide *place = list_append(&path->slides);
    if (place) *place = step;
    path->starved = !place;
}

int route_step(route *path, int blank, int move) {
    int next = path->model->next[blank][move];
    if (path->board[next] != PZ_BLANK) route_push(path, (slide){blank, move, 1});
    return next;
}

// How many of the slides lead to the first win, or INT_MAX. The last of them is cut short, if it
// wins before it is whole.
static int cut_at_first_win(route *path) {
    const variant_model *model = path->model;
    slide *slides = path->slides.items;
    uint16_t board[PZ_MAX_CELLS];
    int wrong = 0;
    for (int cell = 0; cell < model->cells; cell++)
        wrong += !model_fits(model, cell, board[cell] = model->board[cell]);
    if (!wrong) return 0;
    for (int i = 0; i < (int)path->slides.count; i++) {
        for (int cell = slides[i].blank, count = 1; count <= slides[i].count; count++) {
            int ahead = model->next[cell][slides[i].move], kind = board[ahead];
            wrong += model_fits(model, cell, PZ_BLANK) - model_fits(model, cell, kind) +
                     model_fits(model, ahead, kind) - model_fits(model, ahead, PZ_BLANK);
            board[cell] = kind;
            board[cell = ahead] = PZ_BLANK;
            if (wrong) continue;
            slides[i].count = count;
            return i + 1;
        }
    }
    return INT_MAX;
}

// The letters come first, so that giving them back gives back all three arrays.
bool slides_to_moves(const variant_model *model, const slide *slides, int length, pz_lease *lease,
                     pz_moves *moves) {
    size_t room = (size_t)length + 1;
    char *letters = pz_lease_take(lease, room * (2 + sizeof *moves->from));
    if (!letters) return false;
    uint8_t *counts = (uint8_t *)letters + room;
    uint16_t *from = (uint16_t *)(counts + room);
    for (int i = 0; i < length; i++) {
        letters[i] = MOVE_LETTERS[slides[i].move];
        counts[i] = slides[i].count;
        from[i] = slide_end(model, slides[i]);
    }
    letters[length] = '\0';
    *moves = (pz_moves){.length = length,
                        .letters = letters,
                        .counts = model->multi ? counts : NULL,
                        .from = model->count[PZ_BLANK] > 1 ? from : NULL};
    return true;
}

int variant_offer(variant_best *best, route *path) {
    sliding_answer *answer = best->answer;
    int length = cut_at_first_win(path);
    if (length >= (variant_is_solved(best) ? answer->verdict.length : INT_MAX)) return length;
    assert(answer->verdict.status != PZ_UNSOLVABLE && length >= answer->verdict.lower_bound);
    pz_lease *lease = &best->budget->lease;
    char *longer = (char *)answer->moves.letters;
    if (!slides_to_moves(best->model, path->slides.items, length, lease, &answer->moves))
        return length;
    pz_lease_give(lease, longer);
    answer->verdict.status = PZ_SOLVED;
    answer->verdict.length = length;
    variant_report(best);
    return length;
}

void variant_report(const variant_best *best) {
    if (best->watcher && variant_is_solved(best)) best->watcher->improved(best->watcher->context);
}
