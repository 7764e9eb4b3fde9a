// Looks for each fault only in a level that has no worse one.
#include "sameworld/generate/assess.h"

#include "core/minmax.h"
#include "sameworld/exact/enumerate.h"
#include "sameworld/rules.h"
#include "sameworld/schedule.h"

enum { MOST_ANSWERS = 12 }; // more count as this many and one

// Settles whether the level has an answer shorter than `cutoff`, and how short.
static void solve_below(assessor *self, best_answer *best, const compiled_level *level,
                        int cutoff) {
    best_begin_below(best, level, cutoff);
    schedule_outcome outcome = schedule_run(best, self->budget, (stop_rule){0});
    self->work += outcome.work;
    if (outcome.limit) self->limit = outcome.limit;
}

// Up to one more than `most`.
static int count_answers(assessor *self, int most) {
    answer_set set;
    bool known =
        answer_set_begin(&set, &self->level, self->best.length, most, &self->budget->lease);
    if (known) {
        answer_set_add(&set, &self->best.strokes);
        known =
            enumerate_answers(&set, self->budget, &self->work) || (set.closed && set.count == most);
        answer_set_end(&set);
    }
    if (!known) self->limit = self->budget->stopped ? self->budget->stopped : PZ_LIMIT_MEMORY;
    return set.count + set.closed;
}

// Whether the strokes that are `left` (a bit for each) win from here, in some order.
static bool wins_in_some_order(const compiled_level *level, const position *now,
                               const drawing *strokes, unsigned left) {
    for (int stroke = 0; stroke < strokes->count; stroke++) {
        if (!(left >> stroke & 1)) continue;
        position after = *now;
        rules_draw(level, &after, stroke_cells(strokes, stroke), stroke_length(strokes, stroke));
        if (wins_in_some_order(level, &after, strokes, left & ~(1U << stroke))) return true;
    }
    return !left && rules_won(level, now);
}

// Some cells of one kind.
typedef struct {
    piece_kind kind;
    int first, count;
} selection;

// Whether they matter: without them the shortest length is another or, in a level proven to have a
// `sole` answer, that one does not win.
static bool matters(assessor *self, const draft *level, selection cells, bool sole) {
    layout fewer = level->pieces;
    pz_level source = self->source;
    pz_cell places[2 * PICTURE_MAX_CELLS];
    compiled_level plainer;
    layout_remove(&fewer, cells.kind, cells.first, cells.count);
    layout_write(&fewer, &source, places);
    level_compile(&plainer, &source);

    position now;
    const drawing *strokes = &self->best.strokes;
    rules_begin(&plainer, &now);
    bool wins = wins_in_some_order(&plainer, &now, strokes, (1U << strokes->count) - 1);
    if (!wins && sole) return true;
    best_answer without;
    solve_below(self, &without, &plainer, self->best.length + !wins);
    return without.color ? without.length < self->best.length : !wins;
}

// Hollow cells always matter: without one, its cell ends in the wrong colour.
static int count_idle_kinds(assessor *self, const draft *level, int tolerated) {
    int idle = 0;
    for (piece_kind kind = PIECE_BEAM; kind < PIECE_HOLLOW && idle <= tolerated; kind++)
        idle += level->pieces.count[kind] &&
                !matters(self, level, (selection){kind, 0, level->pieces.count[kind]},
                         self->wanted.unique);
    return idle;
}

// Locked cells are left out: they make walls, of which no one cell need matter.
static int count_idle_pieces(assessor *self, const draft *level, int tolerated) {
    int idle = 0;
    for (piece_kind kind = PIECE_BEAM; kind < PIECE_HOLLOW; kind++) {
        int count = level->pieces.count[kind], size = piece_size(kind);
        for (int first = 0; count > size && first < count && idle <= tolerated; first += size)
            idle += !matters(self, level, (selection){kind, first, size}, self->wanted.unique);
    }
    return idle;
}

// Whether an answer of this length might just cover each wrong cell once.
static bool needs_no_crossing(const compiled_level *level, int length) {
    int wrong[2] = {0};
    for (int cell = 0; cell < level->cell_count; cell++)
        if (level->color[cell] != PZ_HOLE)
            wrong[level->color[cell] == level_wanted(level, cell, PZ_WHITE)]++;
    return level->strokes > 1 && !level->has_effects && (length == wrong[0] || length == wrong[1]);
}

int assess_length(assessor *self, const draft *level) {
    position now;
    self->source.board = level->board;
    layout_write(&level->pieces, &self->source, self->places);
    level_compile(&self->level, &self->source);
    rules_begin(&self->level, &now);
    if (rules_won(&self->level, &now)) return NO_ANSWER;
    solve_below(self, &self->best, &self->level, self->wanted.max_length + 1);
    return self->best.color && !self->limit ? self->best.length : NO_ANSWER;
}

int assess(assessor *self, const draft *level, int tolerated) {
    criteria wanted = self->wanted;
    int length = assess_length(self, level);
    if (length == NO_ANSWER) return NO_ANSWER_IN_RANGE;
    if (length < wanted.min_length) return TOO_SHORT + wanted.min_length - length;
    int locked = level->pieces.count[PIECE_LOCKED];
    if (locked && !matters(self, level, (selection){PIECE_LOCKED, 0, locked}, false))
        return IDLE_LOCKS;
    if (wanted.unique) {
        int most = max_int(min_int(tolerated - SEVERAL_ANSWERS, MOST_ANSWERS), 1);
        int count = count_answers(self, most);
        if (count > 1) return SEVERAL_ANSWERS + count;
    }
    int idle = count_idle_kinds(self, level, max_int(tolerated - IDLE_KIND, 0));
    if (idle) return IDLE_KIND + idle;
    return needs_no_crossing(&self->level, length) + count_idle_pieces(self, level, tolerated);
}
