// Looks for a plain reason why a level cannot end in a colour, and puts it in a player's words.
#include "sameworld/bounds/obstacles.h"

#include "sameworld/bounds/steiner.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_LOCKED,
    OBSTACLE_LINK,
    OBSTACLE_UNREACHABLE,
    OBSTACLE_STUCK_START,
    OBSTACLE_DEAD_ENDS,
    OBSTACLE_REGIONS,
    OBSTACLE_PARITY,
} obstacle_kind;

typedef struct {
    obstacle_kind kind;
    int cell; // or NO_CELL
} obstacle;

// The words that go before and after the cell.
static const struct {
    const char *code, *before, *after;
} wordings[] = {
    [OBSTACLE_LOCKED] = {"locked", "the locked cell ", " would have to change colour"},
    [OBSTACLE_LINK] = {"link", "the cell ", " must flip, but the cell linked to it must not"},
    [OBSTACLE_UNREACHABLE] = {"unreachable", "no stroke can get to ",
                              " without spoiling a cell on the way"},
    [OBSTACLE_STUCK_START] = {"stuck_start", "no stroke of two cells from ",
                              " can be part of a win"},
    [OBSTACLE_DEAD_ENDS] = {"dead_ends", "there are more dead ends, such as ",
                            ", than strokes to end in them"},
    [OBSTACLE_REGIONS] = {"too_few_strokes", "too few strokes are left to serve both the area of ",
                          " and the others"},
    [OBSTACLE_PARITY] = {"parity", "no single stroke can cover exactly the cells that must flip",
                         ""},
};

static const obstacle no_obstacle = {OBSTACLE_NONE, NO_CELL};

static obstacle find_conflict(const domains *known) {
    if (known->conflict == NO_CELL) return no_obstacle;
    int cell = known->conflict, kind = known->level->kind[cell];
    if (kind == CELL_LOCKED) return (obstacle){OBSTACLE_LOCKED, cell};
    if (kind == CELL_LINK &&
        !residual_wrong(known->rest, known->level->partner[cell], known->color))
        return (obstacle){OBSTACLE_LINK, cell};
    return (obstacle){OBSTACLE_UNREACHABLE, cell};
}

// The game's rules need enough starts from which a second cell can be covered.
static obstacle find_stuck_start(const domains *known) {
    const residual *rest = known->rest;
    if (!known->level->game) return no_obstacle;
    int usable = 0, stuck = NO_CELL;
    for (int origin = 0; origin < rest->origin_count; origin++) {
        int cell = rest->origins[origin];
        bool moves = false;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = domains_next(known, cell, direction);
            moves |= next != NO_CELL && known->reach[next] >> origin & 1;
        }
        if (origin == 0 && known->level->growing) {
            if (!moves && rest->grown_length == 1) return (obstacle){OBSTACLE_STUCK_START, cell};
        } else if (moves && known->domain[cell] != VISITS_NONE) {
            usable++;
        } else {
            stuck = cell;
        }
    }
    return usable < rest->fresh ? (obstacle){OBSTACLE_STUCK_START, stuck} : no_obstacle;
}

// A part of the board with no origin, whose only way in is through one cell, is a dead end: a
// stroke that enters cannot leave. A depth-first walk finds them as it finds cut vertices.
typedef struct {
    int depth;        // the least that this part of the walk touches; 0 if it holds an origin
    unsigned origins; // those within it
    int needed;       // a cell in it that must be covered, or NO_CELL
    int dead_ends;    // that hold such a cell and do not overlap
} branch;

static branch walk(const domains *known, int16_t *depths, int cell, int depth) {
    branch here = {.depth = known->entries[cell] ? 0 : depth, .origins = known->entries[cell]};
    here.needed = known->domain[cell] == VISITS_SOME ? cell : NO_CELL;
    depths[cell] = depth;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = domains_next(known, cell, direction);
        if (next == NO_CELL) continue;
        if (depths[next]) {
            if (depths[next] < here.depth) here.depth = depths[next];
            continue;
        }
        branch below = walk(known, depths, next, depth + 1);
        if (below.depth >= depth && below.needed != NO_CELL && !below.dead_ends)
            below.dead_ends = 1;
        if (below.dead_ends || here.needed == NO_CELL) here.needed = below.needed;
        if (below.depth < here.depth) here.depth = below.depth;
        here.origins |= below.origins;
        here.dead_ends += below.dead_ends;
    }
    return here;
}

// Each area needs a stroke for each of its dead ends, and one if it has any cell to cover.
static obstacle find_too_few_strokes(const domains *known) {
    int16_t depths[PZ_MAX_CELLS];
    memset(depths, 0, known->level->cell_count * sizeof *depths);
    int strokes = known->rest->strokes;
    for (int cell = 0; cell < known->level->cell_count; cell++) {
        if (!known->entries[cell] || depths[cell]) continue;
        branch area = walk(known, depths, cell, 1);
        if (area.needed == NO_CELL) continue;
        if (area.dead_ends > __builtin_popcount(area.origins) ||
            area.dead_ends > known->rest->strokes)
            return (obstacle){OBSTACLE_DEAD_ENDS, area.needed};
        strokes -= area.dead_ends ? area.dead_ends : 1;
        if (strokes < 0) return (obstacle){OBSTACLE_REGIONS, area.needed};
    }
    return no_obstacle;
}

static obstacle find_obstacle(const domains *known) {
    obstacle found = find_conflict(known);
    if (!found.kind) found = find_stuck_start(known);
    if (!found.kind) found = find_too_few_strokes(known);
    if (!found.kind && known->rest->strokes == 1 && known->exact_parity && domains_imbalance(known))
        found.kind = OBSTACLE_PARITY;
    return found;
}

static int bound_for(const residual *rest, int color) {
    if (!residual_allows(rest, color)) return NO_ANSWER;
    domains known;
    propagate(&known, rest, color);
    if (find_obstacle(&known).kind) return NO_ANSWER;
    return drawing_length(&rest->level->drawn) + steiner_bound(&known);
}

int obstacles_bound(const compiled_level *level, int color) {
    residual rest;
    residual_begin(&rest, level);
    if (color) return bound_for(&rest, color);
    int white = bound_for(&rest, PZ_WHITE), black = bound_for(&rest, PZ_BLACK);
    return white < black ? white : black;
}

// The colour that fewer cells are wrong for, which is the one a player is likely to be after.
static int likely_color(const residual *rest) {
    if (rest->level->goal_color) return rest->level->goal_color;
    int lead = 0;
    for (int cell = 0; cell < rest->level->cell_count; cell++)
        lead += residual_wrong(rest, cell, PZ_BLACK) - residual_wrong(rest, cell, PZ_WHITE);
    return lead >= 0 ? PZ_WHITE : PZ_BLACK;
}

static void add_sentence(pz_verdict *verdict, const residual *rest, int color, obstacle found) {
    char place[32] = "";
    if (found.cell != NO_CELL) {
        pz_cell cell = level_place(rest->level, found.cell);
        snprintf(place, sizeof place, "[%d, %d]", cell.row, cell.col);
    }
    size_t used = strlen(verdict->reason);
    snprintf(verdict->reason + used, sizeof verdict->reason - used, "%s end %s: %s%s%s.",
             used ? " Nor can it" : "The board cannot", color == PZ_WHITE ? "white" : "black",
             wordings[found.kind].before, place, wordings[found.kind].after);
}

bool obstacles_explain(const compiled_level *level, pz_verdict *verdict) {
    residual rest;
    residual_begin(&rest, level);
    int first = likely_color(&rest), colors[] = {first, -first};
    int count = level->goal_color ? 1 : 2;
    obstacle found[2];
    for (int i = 0; i < count; i++) {
        domains known;
        propagate(&known, &rest, colors[i]);
        found[i] = find_obstacle(&known);
        if (!found[i].kind) return false;
    }
    verdict->status = PZ_UNSOLVABLE;
    verdict->reason_code = wordings[found[0].kind].code;
    verdict->reason[0] = '\0';
    for (int i = 0; i < count; i++)
        add_sentence(verdict, &rest, colors[i], found[i]);
    verdict->has_cell = found[0].cell != NO_CELL;
    if (verdict->has_cell) verdict->cell = level_place(level, found[0].cell);
    return true;
}
