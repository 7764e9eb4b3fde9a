// Carries one stroke over one cell.
//
// Before the cell in column c, frontier place c is the edge on its left and place c + 1 the edge
// above it; afterwards they are the edges below it and on its right.
//
// On a level with beams the way a stroke runs matters, so a loose end also has a flow: set if the
// stroke is known to leave the swept part there. A piece with two loose ends has no flow at either
// until it meets a beam, so until then one strand stands for both ways of running.
#include "sameworld/exact/frontier.h"

typedef enum { NO_END, OPENS, CLOSES, LONE } loose_end;

enum {
    PLACES = MAX_WIDTH + 1,
    FLAG_SHIFT = 2 * PLACES,
    FLOW_SHIFT = FLAG_SHIFT + 2,
    NOTE_SHIFT = FLOW_SHIFT + PLACES,
};
#define ENDS (((strand)1 << FLAG_SHIFT) - 1)
#define HAS_ORIGIN ((strand)1 << FLAG_SHIFT)
#define HAS_TIP ((strand)2 << FLAG_SHIFT)
#define FLOWS ((((strand)1 << PLACES) - 1) << FLOW_SHIFT)
_Static_assert(NOTE_SHIFT + MAX_NOTES <= 64, "a strand fits one word");
_Static_assert(FLOW_SHIFT <= 32, "and half a word without flows and notes");

static bool is_complete(strand now) {
    return (now & (HAS_ORIGIN | HAS_TIP | ENDS)) == (HAS_ORIGIN | HAS_TIP);
}

static loose_end end_at(strand now, int place) {
    return now >> 2 * place & 3;
}

static bool flow_at(strand now, int place) {
    return now >> (FLOW_SHIFT + place) & 1;
}

static strand end_bits(int place, loose_end end, bool flow) {
    return (strand)end << 2 * place | (strand)flow << (FLOW_SHIFT + place);
}

static strand relabel(strand now, int place, loose_end end) {
    return (now & ~end_bits(place, LONE, false)) | end_bits(place, end, false);
}

// The other end of the same piece.
static int mate(strand now, int place) {
    static const int nesting[] = {[OPENS] = 1, [CLOSES] = -1, [LONE] = 0};
    int step = nesting[end_at(now, place)];
    for (int depth = step; depth; depth += nesting[end_at(now, place)])
        place += step;
    return place;
}

// Whether the stroke is known to come into the swept part at this end.
static bool flows_in(strand now, int place) {
    return end_at(now, place) == LONE ? !flow_at(now, place) : flow_at(now, mate(now, place));
}

typedef struct {
    const stop *at;
    int left, up; // the two frontier places
    bool directed, can_down, can_right, can_begin, can_end;
    strand now, rest; // `rest` is without the ends that reach this cell
    strand_move *moves;
    int count;
} mover;

static inline void cover(mover *m, strand next, bool down, bool right) {
    bool begins = (next ^ m->now) & HAS_ORIGIN;
    m->moves[m->count++] =
        (strand_move){next, {.covering = 1, .down = down, .right = right, .origins = begins}};
}

// Covers the cell and leaves one loose end, below it or on its right.
static inline void run_on(mover *m, strand next, loose_end end, bool flow) {
    if (m->can_down) cover(m, next | end_bits(m->left, end, flow), true, false);
    if (m->can_right) cover(m, next | end_bits(m->up, end, flow), false, true);
}

// No piece reaches the cell: leave it, or begin a piece there.
static inline void from_nothing(mover *m, bool one_cell_allowed) {
    m->moves[m->count++] = (strand_move){m->now, {0}};
    if (is_complete(m->now)) return;
    bool is_beam = m->at->is_beam;
    for (int flow = 0; flow <= is_beam && m->can_down && m->can_right; flow++) {
        strand corner = end_bits(m->left, OPENS, flow) | end_bits(m->up, CLOSES, is_beam - flow);
        cover(m, m->now | corner, true, true);
    }
    if (m->can_begin) run_on(m, m->now | HAS_ORIGIN, LONE, m->directed);
    if (m->can_end) run_on(m, m->now | HAS_TIP, LONE, false);
    if (m->can_begin && !m->now && one_cell_allowed) cover(m, HAS_ORIGIN | HAS_TIP, false, false);
}

// One piece reaches the cell: it runs on, or the stroke begins or ends there.
static inline void from_one_end(mover *m, int place) {
    loose_end end = end_at(m->now, place);
    bool flow = flow_at(m->now, place);
    run_on(m, m->rest, end, flow);

    if (!m->can_begin && !m->can_end) return;
    if (end == LONE) {
        if (!(m->rest & ENDS)) cover(m, m->rest | HAS_ORIGIN | HAS_TIP, false, false);
        return;
    }
    int other = mate(m->now, place);
    strand stopped = relabel(m->rest, other, LONE);
    if (m->can_begin && !flow)
        cover(m, stopped | end_bits(other, LONE, m->directed) | HAS_ORIGIN, false, false);
    if (m->can_end && !flow_at(m->now, other)) cover(m, stopped | HAS_TIP, false, false);
}

// Two ends reach the cell and join, unless that closes a loop or strands another piece.
static inline void from_two_ends(mover *m) {
    loose_end left = end_at(m->now, m->left), up = end_at(m->now, m->up);
    if (left == OPENS && up == CLOSES) return;
    if (left == LONE && up == LONE && m->rest & ENDS) return;

    strand joined = m->rest;
    if (m->now & FLOWS) {
        bool from_left = flow_at(m->now, m->left), from_up = flow_at(m->now, m->up);
        if (from_left && from_up) return;
        if (flows_in(m->now, m->left) && flows_in(m->now, m->up)) return;
        if (from_left && up != LONE) joined |= end_bits(mate(m->now, m->up), NO_END, true);
        if (from_up && left != LONE) joined |= end_bits(mate(m->now, m->left), NO_END, true);
    }
    if (left != LONE && (up == LONE || (left == CLOSES && up == CLOSES)))
        joined = relabel(joined, mate(m->now, m->left), up);
    else if (up != LONE && (left == LONE || left == OPENS))
        joined = relabel(joined, mate(m->now, m->up), left);
    cover(m, joined, false, false);
}

// The line that a move lights, by the edge the stroke enters the beam over.
static uint32_t line_lit(const mover *m, const strand_move *move) {
    if (!move->did.covering) return 0;
    bool along_row = flow_at(m->now, m->left) || (move->did.right && !flow_at(move->next, m->up));
    return along_row ? m->at->lit_along_row : m->at->lit_along_column;
}

// A stroke must light just the lines planned for it, and notes each until its last beam is past.
static bool note_beam(const mover *m, uint32_t planned, strand_move *move) {
    uint32_t lit = line_lit(m, move), last_chance = m->at->last_chance;
    move->next |= (strand)lit << NOTE_SHIFT;
    if (lit & ~planned || planned & last_chance & ~(move->next >> NOTE_SHIFT)) return false;
    move->next &= ~((strand)last_chance << NOTE_SHIFT);
    return true;
}

// A stroke notes whether it covered a pair's first cell, until the second.
static void note_pair(const stop *at, int stroke, strand_move *move) {
    strand note = (strand)at->pair << NOTE_SHIFT;
    if (at->closes_pair) {
        move->did.partner_cover = !!(move->next & note) << stroke;
        move->next &= ~note;
    } else if (move->did.covering) {
        move->next |= note;
    }
}

// In the next row, the edge on the left of column 0 comes before all the others.
static strand next_row(strand now) {
    return (now & ~(ENDS | FLOWS)) | (now & ENDS) << 2 | (now & FLOWS) << 1;
}

static bool follows_stub(const stop *at, const tally *did) {
    return did->down >= at->stub_down && did->right >= at->stub_right;
}

// Drops the moves that the plan forbids, and completes the others.
static inline int finish_moves(const mover *m, const demands *asked, int stroke) {
    const stop *at = m->at;
    const demand *cell = &asked->cells[at->cell];
    int kept = 0;
    for (int i = 0; i < m->count; i++) {
        strand_move move = m->moves[i];
        if ((move.did.covering ? cell->banned : cell->must) >> stroke & 1) continue;
        if (stroke == 0 && !follows_stub(at, &move.did)) continue;
        if (at->is_beam && !note_beam(m, asked->lines[stroke], &move)) continue;
        bool owes_lines = asked->lines[stroke] & at->lines_ahead & ~(move.next >> NOTE_SHIFT);
        if (owes_lines && is_complete(move.next)) continue;
        if (at->pair) note_pair(at, stroke, &move);
        if (at->ends_row) move.next = next_row(move.next);
        move.did.cover = move.did.covering << stroke;
        move.did.tips = !!(move.next & HAS_TIP);
        move.did.begun = move.next != 0;
        m->moves[kept++] = move;
    }
    return kept;
}

static inline bool may_enter(const demands *asked, int cell, int stroke) {
    return cell != NO_CELL && !(asked->cells[cell].banned >> stroke & 1);
}

static int list_moves(const task *job, const demands *asked, const stop *at, int stroke, strand now,
                      strand_move *moves) {
    int left = at->column, up = at->column + 1;
    mover m = {
        .at = at,
        .left = left,
        .up = up,
        .directed = job->line_count > 0,
        .can_down = may_enter(asked, at->next[DOWN], stroke),
        .can_right = may_enter(asked, at->next[RIGHT], stroke),
        .can_begin = asked->cells[at->cell].origins >> stroke & 1 && !(now & HAS_ORIGIN),
        .can_end = !(now & HAS_TIP),
        .now = now,
        .rest = now & ~(end_bits(left, LONE, true) | end_bits(up, LONE, true)),
        .moves = moves,
    };
    if (end_at(now, left) && end_at(now, up))
        from_two_ends(&m);
    else if (end_at(now, left) || end_at(now, up))
        from_one_end(&m, end_at(now, left) ? left : up);
    else
        from_nothing(&m, !job->level->game);
    return finish_moves(&m, asked, stroke);
}

int strand_moves(const task *job, const demands *asked, const stop *at, int stroke, strand now,
                 strand_move moves[MAX_MOVES]) {
    int place = at->column + !end_at(now, at->column);
    if (!at->is_beam || !end_at(now, place) || flow_at(now, place) || flows_in(now, place))
        return list_moves(job, asked, at, stroke, now, moves);

    // A piece that may run either way has reached a beam.
    strand out = now | end_bits(place, NO_END, true);
    strand in = now | end_bits(mate(now, place), NO_END, true);
    int count = list_moves(job, asked, at, stroke, out, moves);
    return count + list_moves(job, asked, at, stroke, in, moves + count);
}
