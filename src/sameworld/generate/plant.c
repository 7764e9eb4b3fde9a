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

static int pick(scribble *page, int bound) {
    return rng_below(&page->random, bound);
}

// ---- The board ----

static bool solid(const scribble *page, int row, int col) {
    int cell = level_cell(&page->level, (pz_cell){row, col});
    return cell != NO_CELL && page->board[cell] != PZ_HOLE;
}

// Whether the neighbours of a cell are joined to each other around it, so that the board stays
// connected without it.
static bool dispensable(const scribble *page, pz_cell at) {
    static const pz_cell around[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int groups = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        pz_cell a = around[i], b = around[i + 1];
        bool joined = solid(page, at.row + b.row, at.col + b.col) &&
                      solid(page, at.row + a.row + b.row, at.col + a.col + b.col);
        groups += solid(page, at.row + a.row, at.col + a.col) && !joined;
    }
    return solid(page, at.row, at.col) && groups <= 1;
}

// Holes come in pairs, across the middle column or the centre, so that a board looks designed. A
// board of one or two rows or columns gets none.
static void dig_holes(scribble *page, int holes) {
    int rows = page->level.rows, cols = page->level.cols;
    bool turned = pick(page, 2);
    for (int tries = rows > 2 && cols > 2 ? holes / 2 : 0; tries > 0; tries--) {
        int first = pick(page, rows * cols);
        pz_cell at = level_place(&page->level, first);
        pz_cell twin = {turned ? rows - 1 - at.row : at.row, cols - 1 - at.col};
        int second = level_cell(&page->level, twin);
        if (!dispensable(page, at)) continue;
        page->board[first] = PZ_HOLE;
        if (dispensable(page, twin))
            page->board[second] = PZ_HOLE;
        else if (second != first)
            page->board[first] = PZ_WHITE;
    }
}

// ---- The strokes ----

static void count_visits(scribble *page, const trail *line, int change) {
    for (int step = 0; step < line->length; step++)
        page->visits[line->cells[step]] += change;
}

static bool begins_stroke(const scribble *page, int cell) {
    for (int stroke = 0; stroke < page->count; stroke++)
        if (page->strokes[stroke].cells[0] == cell) return true;
    return false;
}

// A random neighbour of the line's last cell that is not barred, or NO_CELL.
static int choose_step(scribble *page, const trail *line, const bool *barred) {
    int tip = line->cells[line->length - 1], chosen = NO_CELL, total = 0;
    int ahead = line->length > 1 ? 2 * tip - line->cells[line->length - 2] : NO_CELL;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = page->level.next[tip][direction];
        if (next == NO_CELL || barred[next]) continue;
        int odds = (next == ahead ? STRAIGHT_ODDS : 1) * (page->visits[next] ? 1 : FRESH_ODDS);
        total += odds;
        if (pick(page, total) < odds) chosen = next;
    }
    return chosen;
}

// Keeps `kept` cells of the line and wanders off from there. The walk must meet the line again a
// little further on, unless it was nearly at its end. False if it does not.
static bool wander(scribble *page, trail *line, int kept) {
    const trail old = *line;
    int open = kept + DETOUR < old.length ? kept + DETOUR : old.length;
    bool barred[PZ_MAX_CELLS] = {0};
    for (int step = 0; step < old.length; step++)
        barred[old.cells[step]] = step < kept || step >= open;

    line->length = kept;
    for (int steps = 1 + pick(page, DETOUR); steps > 0; steps--) {
        int cell = choose_step(page, line, barred);
        if (cell == NO_CELL) break;
        for (int step = kept; step < open; step++) {
            if (old.cells[step] != cell) continue;
            memcpy(&line->cells[line->length], &old.cells[step],
                   (old.length - step) * sizeof(cell_id));
            line->length += old.length - step;
            return true;
        }
        barred[cell] = true;
        line->cells[line->length++] = cell;
    }
    return open == old.length && line->length > 1;
}

static void reverse(trail *line) {
    for (int a = 0, b = line->length - 1; a < b; a++, b--) {
        cell_id cell = line->cells[a];
        line->cells[a] = line->cells[b];
        line->cells[b] = cell;
    }
}

void scribble_vary(scribble *page, int stroke) {
    trail *line = &page->strokes[stroke], varied;
    count_visits(page, line, -1);
    for (bool done = false; !done;) {
        varied = *line;
        if (!pick(page, 4) && !begins_stroke(page, line->cells[line->length - 1])) reverse(&varied);
        done = wander(page, &varied, pick(page, 8) ? 1 + pick(page, line->length) : line->length);
    }
    *line = varied;
    count_visits(page, line, 1);
}

void scribble_restore(scribble *page, int stroke, const trail *before) {
    count_visits(page, &page->strokes[stroke], -1);
    page->strokes[stroke] = *before;
    count_visits(page, before, 1);
}

static void add_stroke(scribble *page, int length) {
    int start;
    do
        start = pick(page, page->level.cell_count);
    while (page->board[start] == PZ_HOLE || begins_stroke(page, start));
    trail *line = &page->strokes[page->count++];
    line->length = 1;
    line->cells[0] = start;
    for (int tries = PATIENCE * length; tries > 0 && line->length < length; tries--) {
        trail before = *line;
        if (pick(page, 4) == 0 && !begins_stroke(page, line->cells[line->length - 1]))
            reverse(line);
        if (wander(page, line, line->length) && line->length > before.length) continue;
        // Its end is trapped: it backs out a little, or swells somewhere else.
        if (line->length > 2 * DETOUR && pick(page, 4) == 0)
            line->length -= pick(page, DETOUR);
        else if (!wander(page, line, 1 + pick(page, line->length)) || line->length < before.length)
            *line = before;
    }
    if (line->length > length) line->length = length;
    count_visits(page, line, 1);
}

// ---- The level ----

void scribble_begin(scribble *page, int rows, int cols, int holes, int count, int length) {
    memset(page->board, PZ_WHITE, rows * cols);
    memset(page->visits, 0, rows * cols);
    page->source =
        (pz_level){.rows = rows, .cols = cols, .board = page->board, .rules = PZ_RULES_GAME};
    level_compile(&page->level, &page->source);
    dig_holes(page, holes);
    level_compile(&page->level, &page->source);

    page->color = pick(page, 2) ? PZ_WHITE : PZ_BLACK;
    for (page->count = 0; page->count < count;)
        add_stroke(page, length > 2 * count ? length / count : 2);
    page->source.starts = (pz_cells){page->starts, count};
}

void scribble_paint(scribble *page) {
    for (int cell = 0; cell < page->level.cell_count; cell++)
        if (page->board[cell] != PZ_HOLE)
            page->board[cell] = page->visits[cell] % 2 ? -page->color : page->color;
    for (int stroke = 0; stroke < page->count; stroke++)
        page->starts[stroke] = level_place(&page->level, page->strokes[stroke].cells[0]);
    level_compile(&page->level, &page->source);
}

void scribble_answer(const scribble *page, drawing *strokes) {
    drawing_clear(strokes);
    for (int stroke = 0; stroke < page->count; stroke++) {
        drawing_open(strokes);
        for (int step = 0; step < page->strokes[stroke].length; step++)
            drawing_add(strokes, page->strokes[stroke].cells[step]);
    }
}
