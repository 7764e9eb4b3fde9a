// The learned estimate costs a pass over the area for each move it scores, so a large area is first
// cut down to size: all tiles are hauled near home, and then it is closed a window at a time. A
// window that is itself too large, a strip of the board, is cut into windows in its turn.
#include "sliding/approx/decompose.h"

#include "core/budget.h"
#include "core/minmax.h"
#include "core/random.h"
#include "sliding/approx/construct.h"
#include "sliding/approx/potential.h"
#include "sliding/approx/window.h"
#include "sliding/eval/evaluate.h"

#include <limits.h>

enum {
    DIRECT_CELLS = 121, // a board up to this size is taken in one search
    WINDOW_SIDE = 8,
    WINDOW_MARGIN = 2,

    PATIENCE = 64, // layers
    NARROWEST = 16,
    WIDEST = 1 << 22,
};

typedef struct {
    draft *work;
    const attempt_terms *terms;
    pz_budget *budget;
    rng random;
} attempt;

// What one search is likely to take, and what it may.
typedef struct {
    int layers, depth, bound;
    int64_t finish;
    int patience;
} errand;

// ---- One search ----

static bool must_stop(const attempt *try) {
    return budget_spent(try->budget) || pz_now() >= *try->terms->give_up;
}

// The time by which a share of what is left until `finish` will have gone.
static int64_t after_share(int64_t finish, double share) {
    int64_t now = pz_now();
    return now + (int64_t)((double)(finish - now) * (share < 1 ? share : 1));
}

// A search takes memory for its widest layer at the outset. This is what a fast machine could use,
// going by the nanoseconds that it would take for each board.
static int widest_for(errand task, int nanoseconds) {
    int64_t width = (task.finish - pz_now()) / nanoseconds / (task.layers + 1);
    return width < NARROWEST ? NARROWEST : width > WIDEST ? WIDEST : (int)width;
}

static beam_outcome search(attempt *try, beam_guide *guide, errand task, int width) {
    beam_pace pace = {task.layers, task.finish, try->terms->give_up};
    beam_plan plan = {width,         task.depth,
                      task.bound,    rng_next(&try->random),
                      .pace = &pace, .patience = task.patience};
    return beam_search(try->work, guide, &plan, try->budget);
}

static beam_outcome search_by_haul(attempt *try, haul_guide *haul, errand task) {
    return search(try, &haul->guide, task, widest_for(task, 20 + area_cells(try->work->open) / 32));
}

static beam_outcome search_by_estimate(attempt *try, errand task) {
    pz_lease *lease = &try->budget->lease;
    int width = widest_for(task, 20 + area_cells(try->work->open));
    estimate *guide = estimate_create(&TRAINED_MODEL, try->work, width / 3, lease);
    beam_outcome outcome = guide ? search(try, &guide->guide, task, width) : BEAM_FAILED;
    pz_lease_give(lease, guide);
    return outcome;
}

static bool fits(area open, int cells) {
    return area_cells(open) <= cells && open.rows <= MODEL_LONGEST_SIDE &&
           open.cols <= MODEL_LONGEST_SIDE;
}

// Roughly how many moves the estimate needs. Tiles pass each other less easily in a narrow area.
static int likely_moves(const draft *work) {
    int distance = draft_distance(work), shorter = min_int(work->open.rows, work->open.cols);
    return distance * 3 / 2 + 4 * distance / (shorter * shorter) + area_cells(work->open) / 2;
}

// ---- Hauling ----

// A board that few moves have scrambled can be solved by its tiles' distances alone.
static bool haul_straight_home(attempt *try) {
    int distance = draft_distance(try->work), bound = min_int(try->terms->bound, 3 * distance);
    if (distance > area_cells(try->work->open)) return false;
    haul_guide haul;
    haul_straight(&haul, try->work);
    errand task = {min_int(bound, 2 * distance), bound, bound,
                   .finish = after_share(try->terms->finish, 0.4)};
    return search_by_haul(try, &haul, task) == BEAM_REACHED;
}

// Hauls in short legs, for as long as enough of their moves take a tile nearer home. The farther
// tiles still are, the worse windows would do, and so the fewer are enough.
static void haul_near_home(attempt *try, int64_t finish) {
    const double near_home = 1.8, least_gain = 0.2;
    draft *work = try->work;
    int cells = area_cells(work->open), near = (int)(near_home * cells), leg = 24 + cells / 6;
    haul_guide haul = {0};
    int setbacks = 0;
    double gain = 1; // of distance for each move, the old legs fading
    for (int distance = draft_distance(work);
         distance > near && gain * distance > least_gain * near;) {
        haul_all(&haul, work, setbacks);
        int64_t end = after_share(finish, leg / ((distance - near) / gain + leg));
        search_by_haul(try, &haul, (errand){leg, leg, INT_MAX, .finish = end});
        if (must_stop(try)) return;
        int gained = distance - draft_distance(work);
        gain += ((double)gained / leg - gain) / 5;
        distance -= gained;
        setbacks = gained < leg / 4 ? setbacks + 1 : 0;
    }
}

// ---- Windows ----

static bool fetch_stragglers(attempt *try, const window *part, int64_t finish) {
    enum { MOVES_A_STEP = 5 }; // to take one tile straight on
    draft *work = try->work;
    haul_guide haul = {0};
    int fetches = 2 * area_cells(part->natives), spot;
    while ((spot = window_straggler(part, work)) >= 0 && fetches-- > 0) {
        haul_fetch(&haul, work, part->natives, part->whole, spot);
        int layers = spot_distance(spot, work->blank) + MOVES_A_STEP * haul.guide.start.to_go;
        errand task = {layers, 2 * layers + 20, INT_MAX, .finish = after_share(finish, 0.1)};
        if (search_by_haul(try, &haul, task) != BEAM_REACHED) return false;
    }
    return spot < 0;
}

// How many lines the next window should close, so that the area falls into equal windows. The last
// of them needs no margin.
static int lines_to_close(area open) {
    int across = min_int(open.rows, open.cols), lines = area_cells(open) / across - WINDOW_MARGIN;
    int deepest = WINDOW_SIDE * WINDOW_SIDE / min_int(across, WINDOW_SIDE);
    int most = min_int(deepest, MODEL_LONGEST_SIDE) - WINDOW_MARGIN;
    int windows = (lines + most - 1) / most;
    return (lines + windows - 1) / windows;
}

static void solve_area(attempt *try, int64_t finish);

// Closes at least one line.
static void close_window(attempt *try, int64_t finish) {
    draft *work = try->work;
    window part;
    window_choose(&part, work, lines_to_close(work->open), WINDOW_MARGIN);
    int to_close = area_cells(work->open) - area_cells(part.margin);
    int64_t end = after_share(finish, (double)area_cells(part.natives) / to_close);
    if (!fetch_stragglers(try, &part, after_share(end, 0.3))) {
        construct_line(work, draft_next_line(work));
        return;
    }
    window_enter(&part, work);
    solve_area(try, end);
    window_leave(&part, work);
}

// A beam that gets lost ends near the goal, and a wider one starts from there.
static void solve_by_estimate(attempt *try, int64_t finish) {
    enum { TRIES = 3, NANOSECONDS_A_LAYER = 20000 };
    draft *work = try->work;
    for (int tries = 0; tries < TRIES && draft_distance(work) > 0 && !must_stop(try); tries++) {
        int layers = likely_moves(work);
        if (tries) finish = pz_now() + (int64_t)tries * layers * NANOSECONDS_A_LAYER;
        search_by_estimate(try, (errand){layers, 2 * layers, INT_MAX, finish, PATIENCE});
        draft_crop(work);
    }
}

// Finishes the open area, come what may.
static void solve_area(attempt *try, int64_t finish) {
    draft *work = try->work;
    for (draft_crop(work); !must_stop(try); draft_crop(work)) {
        if (fits(work->open, WINDOW_SIDE * WINDOW_SIDE)) {
            solve_by_estimate(try, finish);
            break;
        }
        close_window(try, finish);
    }
    construct_rest(work);
}

// ---- The whole ----

// On a larger area, the estimate gets lost unless few tiles are out of place.
static bool suits_estimate(const draft *work) {
    return fits(work->open, DIRECT_CELLS) ||
           (fits(work->open, MODEL_CELLS) && draft_distance(work) < area_cells(work->open));
}

bool attempt_finish(draft *work, const attempt_terms *terms, pz_budget *budget) {
    attempt try = {work, terms, budget, {terms->salt}};
    int bound = terms->bound, likely = likely_moves(work);
    if (!suits_estimate(work)) {
        if (!haul_straight_home(&try)) haul_near_home(&try, after_share(terms->finish, 0.55));
    } else if (bound > 5 * likely / 4) {
        int64_t end = after_share(terms->finish, 0.85);
        search_by_estimate(&try, (errand){likely, 2 * likely, INT_MAX, end, PATIENCE});
    } else {
        // Nothing but a search that goes all the way will beat so tight a bound.
        errand task = {min_int(bound, likely), bound, bound, .finish = terms->finish};
        if (search_by_estimate(&try, task) != BEAM_REACHED) return false;
    }
    if (draft_distance(work) > 0) solve_area(&try, terms->finish);
    return work->length < bound && !work->lost;
}
