// Carries one stroke over one cell.
//
// Before the cell in column c, frontier place c is the edge on its left and place c + 1 the edge
// above it; afterwards they are the edges below it and on its right.
//
// On a level with beams the way a stroke runs matters, so a loose end also has a direction: set if
// the stroke is known to leave the searched part there. A piece with two loose ends has no
// direction at either until it meets a beam, so until then one frontier stands for both ways of
// running.
#include "sameworld/exact/frontier.h"

#include <assert.h>

typedef enum { NO_END, OPENS, CLOSES, LONE } loose_end;

enum {
    PLACES = MAX_WIDTH + 1,
    TERMINALS_SHIFT = 2 * PLACES,
    OUTWARD_SHIFT = TERMINALS_SHIFT + 2,
    FLAGS_SHIFT = OUTWARD_SHIFT + PLACES,
};
#define ENDS (((frontier)1 << TERMINALS_SHIFT) - 1)
#define HAS_ORIGIN ((frontier)1 << TERMINALS_SHIFT)
#define HAS_TIP ((frontier)2 << TERMINALS_SHIFT)
#define OUTWARDS ((((frontier)1 << PLACES) - 1) << OUTWARD_SHIFT)
_Static_assert(FLAGS_SHIFT + MAX_FLAGS <= 64, "a strand fits one word");
_Static_assert(OUTWARD_SHIFT <= 32, "and half a word without flows and notes");

static bool is_complete(frontier now) {
    return (now & (HAS_ORIGIN | HAS_TIP | ENDS)) == (HAS_ORIGIN | HAS_TIP);
}

static loose_end end_at(frontier now, int place) {
    return now >> 2 * place & 3;
}

static bool outward_at(frontier now, int place) {
    return now >> (OUTWARD_SHIFT + place) & 1;
}

static frontier end_bits(int place, loose_end end, bool outward) {
    return (frontier)end << 2 * place | (frontier)outward << (OUTWARD_SHIFT + place);
}

static frontier relabel(frontier now, int place, loose_end end) {
    return (now & ~end_bits(place, LONE, false)) | end_bits(place, end, false);
}

// The other end of the same piece.
static int mate(frontier now, int place) {
    static const int nesting[] = {[OPENS] = 1, [CLOSES] = -1, [LONE] = 0};
    int step = nesting[end_at(now, place)];
    for (int depth = step; depth; depth += nesting[end_at(now, place)])
        place += step;
    return place;
}

// Whether the stroke is known to come into the searched part at this end.
static bool inward_at(frontier now, int place) {
    return end_at(now, place) == LONE ? !outward_at(now, place) : outward_at(now, mate(now, place));
}

typedef struct {
    const order_step *at;
    int left, up; // the two frontier places
    bool directed, can_down, can_right, can_begin, can_end;
    frontier now, rest; // `rest` is without the ends that reach this cell
    frontier_move *moves;
    int count;
} transition;

static inline void cover(transition *t, frontier next, bool down, bool right) {
    bool begins = (next ^ t->now) & HAS_ORIGIN;
    t->moves[t->count++] =
        (frontier_move){next, {.covering = 1, .down = down, .right = right, .origins = begins}};
}

// Covers the cell and leaves one loose end, below it or on its right.
static inline void run_on(transition *t, frontier next, loose_end end, bool outward) {
    if (t->can_down) cover(t, next | end_bits(t->left, end, outward), true, false);
    if (t->can_right) cover(t, next | end_bits(t->up, end, outward), false, true);
}

// No piece reaches the cell: leave it, or begin a piece there.
static inline void from_nothing(transition *t, bool one_cell_allowed) {
    t->moves[t->count++] = (frontier_move){t->now, {0}};
    if (is_complete(t->now)) return;
    bool is_beam = t->at->is_beam;
    for (int outward = 0; outward <= is_beam && t->can_down && t->can_right; outward++) {
        frontier corner =
            end_bits(t->left, OPENS, outward) | end_bits(t->up, CLOSES, is_beam - outward);
        cover(t, t->now | corner, true, true);
    }
    if (t->can_begin) run_on(t, t->now | HAS_ORIGIN, LONE, t->directed);
    if (t->can_end) run_on(t, t->now | HAS_TIP, LONE, false);
    if (t->can_begin && !t->now && one_cell_allowed) cover(t, HAS_ORIGIN | HAS_TIP, false, false);
}

// One piece reaches the cell: it runs on, or the stroke begins or ends there.
static inline void from_one_end(transition *t, int place) {
    loose_end end = end_at(t->now, place);
    bool outward = outward_at(t->now, place);
    run_on(t, t->rest, end, outward);

    if (!t->can_begin && !t->can_end) return;
    if (end == LONE) {
        if (!(t->rest & ENDS)) cover(t, t->rest | HAS_ORIGIN | HAS_TIP, false, false);
        return;
    }
    int other = mate(t->now, place);
    frontier stopped = relabel(t->rest, other, LONE);
    if (t->can_begin && !outward)
        cover(t, stopped | end_bits(other, LONE, t->directed) | HAS_ORIGIN, false, false);
    if (t->can_end && !outward_at(t->now, other)) cover(t, stopped | HAS_TIP, false, false);
}

// Two ends reach the cell and join, unless that closes a loop or cuts off another piece.
static inline void from_two_ends(transition *t) {
    loose_end left = end_at(t->now, t->left), up = end_at(t->now, t->up);
    if (left == OPENS && up == CLOSES) return;
    if (left == LONE && up == LONE && t->rest & ENDS) return;

    frontier joined = t->rest;
    if (t->now & OUTWARDS) {
        bool from_left = outward_at(t->now, t->left), from_up = outward_at(t->now, t->up);
        if (from_left && from_up) return;
        if (inward_at(t->now, t->left) && inward_at(t->now, t->up)) return;
        if (from_left && up != LONE) joined |= end_bits(mate(t->now, t->up), NO_END, true);
        if (from_up && left != LONE) joined |= end_bits(mate(t->now, t->left), NO_END, true);
    }
    if (left != LONE && (up == LONE || (left == CLOSES && up == CLOSES)))
        joined = relabel(joined, mate(t->now, t->left), up);
    else if (up != LONE && (left == LONE || left == OPENS))
        joined = relabel(joined, mate(t->now, t->up), left);
    cover(t, joined, false, false);
}

// The line that a move lights, by the edge the stroke enters the beam over.
static uint32_t line_lit(const transition *t, const frontier_move *move) {
    if (!move->did.covering) return 0;
    bool along_row =
        outward_at(t->now, t->left) || (move->did.right && !outward_at(move->next, t->up));
    return along_row ? t->at->lit_along_row : t->at->lit_along_column;
}

// A stroke must light just the lines that the case gives it, and flags each until its last beam is
// past.
static bool flag_beam(const transition *t, uint32_t required, frontier_move *move) {
    uint32_t lit = line_lit(t, move), last_chance = t->at->last_chance;
    move->next |= (frontier)lit << FLAGS_SHIFT;
    if (lit & ~required || required & last_chance & ~(move->next >> FLAGS_SHIFT)) return false;
    move->next &= ~((frontier)last_chance << FLAGS_SHIFT);
    return true;
}

// A stroke flags whether it covered a pair's first cell, until the second.
static void flag_pair(const order_step *at, int stroke, frontier_move *move) {
    frontier flag = (frontier)at->pair << FLAGS_SHIFT;
    if (at->closes_pair) {
        move->did.partner_cover = !!(move->next & flag) << stroke;
        move->next &= ~flag;
    } else if (move->did.covering) {
        move->next |= flag;
    }
}

// In the next row, the edge on the left of column 0 comes before all the others.
static frontier next_row(frontier now) {
    return (now & ~(ENDS | OUTWARDS)) | (now & ENDS) << 2 | (now & OUTWARDS) << 1;
}

static bool follows_prefix(const order_step *at, const tally *did) {
    return did->down >= at->prefix_down && did->right >= at->prefix_right;
}

// Drops the moves that the case forbids, and completes the others.
static inline int finish_moves(const transition *t, const constraints *required, int stroke) {
    const order_step *at = t->at;
    const cell_constraint *cell = &required->cells[at->cell];
    assert(t->count <= MAX_MOVES);
    int kept = 0;
    for (int i = 0; i < t->count; i++) {
        frontier_move move = t->moves[i];
        if ((move.did.covering ? cell->banned : cell->must) >> stroke & 1) continue;
        if (stroke == 0 && !follows_prefix(at, &move.did)) continue;
        if (at->is_beam && !flag_beam(t, required->lines[stroke], &move)) continue;
        bool owes_lines = required->lines[stroke] & at->lines_ahead & ~(move.next >> FLAGS_SHIFT);
        if (owes_lines && is_complete(move.next)) continue;
        if (at->pair) flag_pair(at, stroke, &move);
        if (at->ends_row) move.next = next_row(move.next);
        move.did.cover = move.did.covering << stroke;
        move.did.tips = !!(move.next & HAS_TIP);
        move.did.begun = move.next != 0;
        t->moves[kept++] = move;
    }
    return kept;
}

static inline bool may_enter(const constraints *required, int cell, int stroke) {
    return cell != NO_CELL && !(required->cells[cell].banned >> stroke & 1);
}

static int list_moves(const case_space *space, const constraints *required, const order_step *at,
                      int stroke, frontier now, frontier_move *moves) {
    int left = at->column, up = at->column + 1;
    transition t = {
        .at = at,
        .left = left,
        .up = up,
        .directed = space->line_count > 0,
        .can_down = may_enter(required, at->next[DOWN], stroke),
        .can_right = may_enter(required, at->next[RIGHT], stroke),
        .can_begin = required->cells[at->cell].origins >> stroke & 1 && !(now & HAS_ORIGIN),
        .can_end = !(now & HAS_TIP),
        .now = now,
        .rest = now & ~(end_bits(left, LONE, true) | end_bits(up, LONE, true)),
        .moves = moves,
    };
    if (end_at(now, left) && end_at(now, up))
        from_two_ends(&t);
    else if (end_at(now, left) || end_at(now, up))
        from_one_end(&t, end_at(now, left) ? left : up);
    else
        from_nothing(&t, !space->level->game);
    return finish_moves(&t, required, stroke);
}

int frontier_moves(const case_space *space, const constraints *required, const order_step *at,
                   int stroke, frontier now, frontier_move moves[MAX_MOVES]) {
    int place = at->column + !end_at(now, at->column);
    if (!at->is_beam || !end_at(now, place) || outward_at(now, place) || inward_at(now, place))
        return list_moves(space, required, at, stroke, now, moves);

    // A piece that may run either way has reached a beam.
    frontier out = now | end_bits(place, NO_END, true);
    frontier in = now | end_bits(mate(now, place), NO_END, true);
    int count = list_moves(space, required, at, stroke, out, moves);
    return count + list_moves(space, required, at, stroke, in, moves + count);
}
