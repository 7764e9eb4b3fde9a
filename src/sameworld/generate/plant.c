// Lays out a board with mirrored holes, and draws and redraws random strokes on it.
#include "sameworld/generate/plant.h"

#include <string.h>

enum {
    DETOUR = 8,    // the most cells that one variation adds or drops
    PATIENCE = 16, // variations for each cell that a new stroke is to have
    // The odds of a step: strokes like to run straight, and to cross others rather than follow
    // them.
    STRAIGHT_ODDS = 3,
    FRESH_ODDS = 3,
};

static int pick(planting *plant, int bound) {
    return rng_below(&plant->random, bound);
}

// ---- The board ----

static bool solid(const planting *plant, int row, int col) {
    int cell = level_cell(&plant->level, (pz_cell){row, col});
    return cell != NO_CELL && plant->board[cell] != PZ_HOLE;
}

// Whether the neighbours of a cell are joined to each other around it, so that the board stays
// connected without it.
static bool dispensable(const planting *plant, pz_cell at) {
    static const pz_cell around[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int groups = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        pz_cell a = around[i], b = around[i + 1];
        bool joined = solid(plant, at.row + b.row, at.col + b.col) &&
                      solid(plant, at.row + a.row + b.row, at.col + a.col + b.col);
        groups += solid(plant, at.row + a.row, at.col + a.col) && !joined;
    }
    return solid(plant, at.row, at.col) && groups <= 1;
}

// Holes come in pairs, across the middle column or the centre, so that a board looks designed. A
// board of one or two rows or columns gets none.
static void dig_holes(planting *plant, int holes) {
    int rows = plant->level.rows, cols = plant->level.cols;
    bool turned = pick(plant, 2);
    for (int tries = rows > 2 && cols > 2 ? holes / 2 : 0; tries > 0; tries--) {
        int first = pick(plant, rows * cols);
        pz_cell at = level_place(&plant->level, first);
        pz_cell twin = {turned ? rows - 1 - at.row : at.row, cols - 1 - at.col};
        int second = level_cell(&plant->level, twin);
        if (!dispensable(plant, at)) continue;
        plant->board[first] = PZ_HOLE;
        if (dispensable(plant, twin))
            plant->board[second] = PZ_HOLE;
        else if (second != first)
            plant->board[first] = PZ_WHITE;
    }
}

// ---- The strokes ----

static void count_visits(planting *plant, const planted_stroke *path, int change) {
    for (int step = 0; step < path->length; step++)
        plant->visits[path->cells[step]] += change;
}

static bool begins_stroke(const planting *plant, int cell) {
    for (int stroke = 0; stroke < plant->count; stroke++)
        if (plant->strokes[stroke].cells[0] == cell) return true;
    return false;
}

// A random neighbour of the path's last cell that is not barred, or NO_CELL.
static int choose_step(planting *plant, const planted_stroke *path, const bool *barred) {
    int tip = path->cells[path->length - 1], chosen = NO_CELL, total = 0;
    int ahead = path->length > 1 ? 2 * tip - path->cells[path->length - 2] : NO_CELL;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = plant->level.next[tip][direction];
        if (next == NO_CELL || barred[next]) continue;
        int odds = (next == ahead ? STRAIGHT_ODDS : 1) * (plant->visits[next] ? 1 : FRESH_ODDS);
        total += odds;
        if (pick(plant, total) < odds) chosen = next;
    }
    return chosen;
}

// Keeps `kept` cells of the path and wanders off from there. The walk must meet the path again a
// little further on, unless it was nearly at its end. False if it does not.
static bool random_walk(planting *plant, planted_stroke *path, int kept) {
    const planted_stroke old = *path;
    int open = kept + DETOUR < old.length ? kept + DETOUR : old.length;
    bool barred[PZ_MAX_CELLS] = {0};
    for (int step = 0; step < old.length; step++)
        barred[old.cells[step]] = step < kept || step >= open;

    path->length = kept;
    for (int steps = 1 + pick(plant, DETOUR); steps > 0; steps--) {
        int cell = choose_step(plant, path, barred);
        if (cell == NO_CELL) break;
        for (int step = kept; step < open; step++) {
            if (old.cells[step] != cell) continue;
            memcpy(&path->cells[path->length], &old.cells[step],
                   (old.length - step) * sizeof(cell_id));
            path->length += old.length - step;
            return true;
        }
        barred[cell] = true;
        path->cells[path->length++] = cell;
    }
    return open == old.length && path->length > 1;
}

static void reverse(planted_stroke *path) {
    for (int a = 0, b = path->length - 1; a < b; a++, b--) {
        cell_id cell = path->cells[a];
        path->cells[a] = path->cells[b];
        path->cells[b] = cell;
    }
}

void planting_vary(planting *plant, int stroke) {
    planted_stroke *path = &plant->strokes[stroke], varied;
    count_visits(plant, path, -1);
    for (bool done = false; !done;) {
        varied = *path;
        if (!pick(plant, 4) && !begins_stroke(plant, path->cells[path->length - 1]))
            reverse(&varied);
        done = random_walk(plant, &varied,
                           pick(plant, 8) ? 1 + pick(plant, path->length) : path->length);
    }
    *path = varied;
    count_visits(plant, path, 1);
}

void planting_restore(planting *plant, int stroke, const planted_stroke *before) {
    count_visits(plant, &plant->strokes[stroke], -1);
    plant->strokes[stroke] = *before;
    count_visits(plant, before, 1);
}

static void add_stroke(planting *plant, int length) {
    int start;
    do
        start = pick(plant, plant->level.cell_count);
    while (plant->board[start] == PZ_HOLE || begins_stroke(plant, start));
    planted_stroke *path = &plant->strokes[plant->count++];
    path->length = 1;
    path->cells[0] = start;
    for (int tries = PATIENCE * length; tries > 0 && path->length < length; tries--) {
        planted_stroke before = *path;
        if (pick(plant, 4) == 0 && !begins_stroke(plant, path->cells[path->length - 1]))
            reverse(path);
        if (random_walk(plant, path, path->length) && path->length > before.length) continue;
        // Its end is trapped: it backs out a little, or swells somewhere else.
        if (path->length > 2 * DETOUR && pick(plant, 4) == 0)
            path->length -= pick(plant, DETOUR);
        else if (!random_walk(plant, path, 1 + pick(plant, path->length)) ||
                 path->length < before.length)
            *path = before;
    }
    if (path->length > length) path->length = length;
    count_visits(plant, path, 1);
}

// ---- The level ----

void planting_begin(planting *plant, int rows, int cols, int holes, int count, int length) {
    memset(plant->board, PZ_WHITE, rows * cols);
    memset(plant->visits, 0, rows * cols);
    plant->source =
        (pz_level){.rows = rows, .cols = cols, .board = plant->board, .rules = PZ_RULES_GAME};
    level_compile(&plant->level, &plant->source);
    dig_holes(plant, holes);
    level_compile(&plant->level, &plant->source);

    plant->color = pick(plant, 2) ? PZ_WHITE : PZ_BLACK;
    for (plant->count = 0; plant->count < count;)
        add_stroke(plant, length > 2 * count ? length / count : 2);
    plant->source.starts = (pz_cells){plant->starts, count};
}

void planting_paint(planting *plant) {
    for (int cell = 0; cell < plant->level.cell_count; cell++)
        if (plant->board[cell] != PZ_HOLE)
            plant->board[cell] = plant->visits[cell] % 2 ? -plant->color : plant->color;
    for (int stroke = 0; stroke < plant->count; stroke++)
        plant->starts[stroke] = level_place(&plant->level, plant->strokes[stroke].cells[0]);
    level_compile(&plant->level, &plant->source);
}

void planting_answer(const planting *plant, drawing *strokes) {
    drawing_clear(strokes);
    for (int stroke = 0; stroke < plant->count; stroke++) {
        drawing_open(strokes);
        for (int step = 0; step < plant->strokes[stroke].length; step++)
            drawing_add(strokes, plant->strokes[stroke].cells[step]);
    }
}
