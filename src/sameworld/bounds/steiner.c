// An answer covers once each cell that must be covered, and pays a toll for any other: two visits
// if the cell is already right, one if an effect could see to it. This file bounds the tolls.
//
// Each argument below finds a set of tolls of which every answer pays one, adds the least of them
// to the bound, and lowers them all by that much, so that no toll is counted twice.
#include "sameworld/bounds/steiner.h"

#include "core/minmax.h"

#include <string.h>

// Besides the four directions, a cell can be entered by beginning a stroke there.
enum { FROM_ORIGIN = DIRECTIONS, WAYS_IN, CLOSED = UINT8_MAX };

typedef struct {
    const survey *map;
    uint8_t toll[PZ_MAX_CELLS][WAYS_IN]; // what is left of it, for each way into each cell
    bool needed[PZ_MAX_CELLS];           // every answer covers the cell
    bool pending[PZ_MAX_CELLS];          // needed, and its moat is still to be widened
    bool joined[PZ_MAX_CELLS];           // an origin gets here with no toll left to pay
    int moat_of[PZ_MAX_CELLS];           // the last moat that held the cell
    int moat_count;
} ledger;

// Returns the visits that the needed cells take.
static int open_ledger(ledger *book, const survey *map) {
    int visits = 0;
    book->map = map;
    book->moat_count = 0;
    for (int cell = 0; cell < map->level->cell_count; cell++) {
        bool needed = map->demand[cell] == DEMAND_COVER || survey_must_begin(map, cell);
        int price = map->demand[cell] == DEMAND_EVEN ? 2 : 1, toll = needed ? 0 : price;
        visits += needed ? price : 0;
        book->needed[cell] = book->pending[cell] = needed;
        book->joined[cell] = false;
        book->moat_of[cell] = 0;
        for (int way = 0; way < DIRECTIONS; way++)
            book->toll[cell][way] = survey_next(map, cell, way) == NO_CELL ? CLOSED : toll;
        book->toll[cell][FROM_ORIGIN] = map->entries[cell] ? toll : CLOSED;
    }
    return visits;
}

// Lists the cells from which `goal` is reached for free. Returns 0 instead if they include an
// origin, or another pending cell, whose own moat will do for both.
static int fill_moat(ledger *book, int goal, cell_id *cells) {
    int moat = ++book->moat_count, count = 0;
    book->moat_of[goal] = moat;
    cells[count++] = goal;
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        if (book->joined[cell] || book->toll[cell][FROM_ORIGIN] == 0) {
            book->joined[goal] = true;
            return 0;
        }
        if (i > 0 && book->pending[cell]) return 0;
        for (int way = 0; way < DIRECTIONS; way++) {
            int from = book->map->level->next[cell][way];
            if (book->toll[cell][way] || book->moat_of[from] == moat) continue;
            book->moat_of[from] = moat;
            cells[count++] = from;
        }
    }
    return count;
}

static bool enters_moat(const ledger *book, int cell, int way) {
    if (book->toll[cell][way] == CLOSED) return false;
    return way == FROM_ORIGIN ||
           book->moat_of[book->map->level->next[cell][way]] != book->moat_count;
}

// Some stroke must enter the moat around `goal`. Returns the least that costs, or 0 when done.
static int widen_moat(ledger *book, int goal) {
    cell_id cells[PZ_MAX_CELLS];
    int count = fill_moat(book, goal, cells), least = CLOSED;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (enters_moat(book, cells[i], way)) least = min_int(least, book->toll[cells[i]][way]);
    if (least == CLOSED) return 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (enters_moat(book, cells[i], way)) book->toll[cells[i]][way] -= least;
    return least;
}

// The covered cells hold a forest that leads from the origins to every needed cell, and enters
// each cell one way. This is Wong's dual ascent for such Steiner trees.
static int cost_of_joining(ledger *book) {
    int cost = 0;
    for (bool widened = true; widened;) {
        widened = false;
        for (int cell = 0; cell < book->map->level->cell_count; cell++) {
            if (!book->pending[cell]) continue;
            int gain = widen_moat(book, cell);
            book->pending[cell] = gain > 0;
            widened |= gain > 0;
            cost += gain;
        }
    }
    return cost;
}

// A stroke that passes through `cell` covers two of its neighbours. If fewer are needed anyway,
// charges for the cheapest other one.
static int charge_for_passing(ledger *book, int cell) {
    cell_id others[DIRECTIONS];
    int count = 0, needed = 0, least = 2;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = survey_next(book->map, cell, direction);
        if (next == NO_CELL) continue;
        if (book->needed[next])
            needed++;
        else
            others[count++] = next;
    }
    if (needed >= 2) return 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            least = min_int(least, book->toll[others[i]][way]);
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS_IN; way++)
            if (book->toll[others[i]][way] != CLOSED) book->toll[others[i]][way] -= least;
    return least;
}

// Each stroke can end in one dead end, and so be spared its charge.
static int cost_of_dead_ends(ledger *book) {
    const survey *map = book->map;
    int charged[3] = {0};
    for (int cell = 0; cell < map->level->cell_count; cell++)
        if (book->needed[cell] && !map->entries[cell]) charged[charge_for_passing(book, cell)]++;
    int twos_spared = min_int(charged[2], map->rest->strokes);
    int ones_spared = min_int(charged[1], map->rest->strokes - twos_spared);
    return 2 * (charged[2] - twos_spared) + charged[1] - ones_spared;
}

int bound_remaining(const survey *map) {
    ledger book;
    int bound = open_ledger(&book, map);
    bound += cost_of_joining(&book);
    bound += cost_of_dead_ends(&book);
    bound = max_int(bound, map->cover_count + survey_imbalance(map));
    if (map->level->game)
        bound = max_int(bound, 2 * map->rest->fresh + (map->rest->grown_length == 1));
    return survey_round_up(map, bound);
}
