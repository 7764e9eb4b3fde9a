// Choosing a window, and lending goals to the strangers in it.
#include "sliding/approx/window.h"

#include <limits.h>

// The lines of an area from the `first` to before the `end`, counted inwards from an edge.
static area lines_of(area open, line edge, int first, int end) {
    bool rows = edge.inward == MOVE_UP || edge.inward == MOVE_DOWN;
    bool from_far_side = edge.inward == MOVE_UP || edge.inward == MOVE_LEFT;
    int offset = from_far_side ? (rows ? open.rows : open.cols) - end : first;
    return rows ? (area){open.top + offset, open.left, end - first, open.cols}
                : (area){open.top, open.left + offset, open.rows, end - first};
}

void window_choose(window *part, const draft *work, int lines, int margin) {
    part->edge = draft_next_line(work);
    int before_home = area_distance(lines_of(work->open, part->edge, 0, 1), work->home);
    if (lines > before_home) lines = before_home;
    part->natives = lines_of(work->open, part->edge, 0, lines);
    part->whole = lines_of(work->open, part->edge, 0, lines + margin);
    part->margin = lines_of(work->open, part->edge, lines, lines + margin);
}

int window_straggler(const window *part, const draft *work) {
    int found = area_holds(part->whole, work->blank) ? -1 : work->blank, nearest = INT_MAX;
    for (int cell = 0; cell < area_cells(part->natives); cell++) {
        int spot = work->spot_of[area_spot(part->natives, cell)];
        if (area_holds(part->whole, spot) || spot_distance(spot, work->blank) >= nearest) continue;
        nearest = spot_distance(spot, work->blank);
        found = spot;
    }
    return found;
}

// ---- Lending goals ----

typedef struct {
    int spot, goal, lent;
} stranger;

static int squared_distance(int a, int b) {
    int down = spot_row(a) - spot_row(b), across = spot_col(a) - spot_col(b);
    return down * down + across * across;
}

// A lent goal should lie on the stranger's way, and leave no stranger far from home.
static int detour(stranger tile, int lent) {
    int way = spot_distance(tile.spot, lent) + spot_distance(lent, tile.goal);
    return 4 * way + squared_distance(lent, tile.goal);
}

static int exchange_cost(stranger a, stranger b) {
    return detour(a, b.lent) + detour(b, a.lent) - detour(a, a.lent) - detour(b, b.lent);
}

static void exchange(stranger *a, stranger *b) {
    int lent = a->lent;
    a->lent = b->lent;
    b->lent = lent;
}

// Exchanges the goals of every pair that gains by it.
static bool improve_loans(stranger *strangers, int count) {
    bool improved = false;
    for (stranger *a = strangers; a < strangers + count; a++) {
        for (stranger *b = strangers; b < a; b++) {
            if (exchange_cost(*a, *b) >= 0) continue;
            exchange(a, b);
            improved = true;
        }
    }
    return improved;
}

static void exchange_cheapest(stranger *strangers, int count) {
    stranger *first = &strangers[1], *second = &strangers[0];
    for (stranger *a = strangers; a < strangers + count; a++)
        for (stranger *b = strangers; b < a; b++)
            if (exchange_cost(*a, *b) < exchange_cost(*first, *second)) first = a, second = b;
    exchange(first, second);
}

static void rename_tile(draft *work, int spot, int name) {
    work->tile_at[spot] = name;
    work->spot_of[name] = spot;
}

// The corner of the margin that is farthest from the blank.
static int lent_home(const window *part, const draft *work) {
    int home = area_spot(part->margin, 0), farthest = -1;
    for (int cell = 0; cell < area_cells(part->margin); cell++) {
        int spot = area_spot(part->margin, cell);
        int far =
            PZ_MAX_CELLS * area_distance(part->natives, spot) + spot_distance(spot, work->blank);
        if (far > farthest) farthest = far, home = spot;
    }
    return home;
}

static int list_strangers(const window *part, const draft *work, int home, stranger *strangers) {
    int count = 0, lent = 0;
    for (int cell = 0; cell < area_cells(part->whole); cell++) {
        int spot = area_spot(part->whole, cell), tile = work->tile_at[spot];
        if (spot == work->blank || area_holds(part->natives, tile)) continue;
        lent += area_spot(part->margin, lent) == home;
        strangers[count++] = (stranger){spot, tile, area_spot(part->margin, lent++)};
    }
    return count;
}

static void lend(window *part, draft *work, const stranger *strangers, int count) {
    for (const stranger *tile = strangers; tile < strangers + count; tile++) {
        rename_tile(work, tile->spot, tile->lent);
        part->true_name[tile->lent] = tile->goal;
    }
}

// Every move is one exchange and takes the blank one step, so the two must agree in parity.
static bool can_be_solved(const draft *work) {
    bool counted[PZ_MAX_CELLS] = {false};
    int exchanges = area_cells(work->open);
    for (int cell = 0; cell < area_cells(work->open); cell++) {
        int spot = area_spot(work->open, cell);
        exchanges -= !counted[spot];
        for (; !counted[spot]; spot = work->tile_at[spot])
            counted[spot] = true;
    }
    return (exchanges + spot_distance(work->blank, work->home)) % 2 == 0;
}

void window_enter(window *part, draft *work) {
    enum { MOST_PASSES = 4 };
    stranger strangers[PZ_MAX_CELLS / 2] = {0};
    int home = lent_home(part, work), count = list_strangers(part, work, home, strangers);
    for (int pass = 0; pass < MOST_PASSES && improve_loans(strangers, count); pass++)
        continue;

    part->outside = work->open;
    part->true_name[home] = part->true_home = work->home;
    work->open = part->whole;
    work->home = home;
    rename_tile(work, work->blank, home);
    lend(part, work, strangers, count);
    if (can_be_solved(work)) return;
    exchange_cheapest(strangers, count);
    lend(part, work, strangers, count);
}

void window_leave(const window *part, draft *work) {
    work->open = part->outside;
    work->home = part->true_home;
    for (int cell = 0; cell < area_cells(part->margin); cell++) {
        int spot = area_spot(part->margin, cell);
        work->tile_at[spot] = part->true_name[spot];
    }
    // A tile outside may have lost its entry to the stranger that borrowed its name.
    for (int cell = 0; cell < area_cells(work->open); cell++) {
        int spot = area_spot(work->open, cell);
        work->spot_of[work->tile_at[spot]] = spot;
    }
    for (int closed = 0; closed < area_cells(part->natives); closed += part->edge.length)
        draft_close(work, part->edge);
}
