// Forget which stroke is which, and let each cell choose for itself how many strokes cross each of
// its sides, begin in it and end in it. In an answer, neighbours agree about their common side, and
// as many strokes end as begin. So charge a cell a fee for each choice of a side, pay the same fee
// to its neighbour, and do likewise for ends and beginnings: the fees cancel out in any answer, and
// the sum of every cell's cheapest choice is a lower bound, whatever the fees are.
//
// Good fees make neighbours want the same. They are found by giving each choice the odds
// exp(-cost / heat), evening out the odds on the two sides of each border, and cooling. That part
// needs no proof: the bound is summed afterwards in whole numbers, from the rounded fees.
#include "sameworld/bounds/lagrangian.h"

#include "core/budget.h"

#include <math.h>
#include <string.h>

enum {
    COUNTS = 4, // of the strokes across a side: 0, 1, 2 or MANY
    MANY = COUNTS - 1,
    PAIRS = COUNTS * COUNTS,
    CHOICES = PAIRS * PAIRS, // a count for each side, UP's in the lowest digit
    UNIT = 256,              // what one visit costs
    IMPOSSIBLE = 1024 * UNIT,
    ROUNDS = 24,
    SWEEPS = 5, // in each round
};

static const double first_heat = 0.3, cooling = 0.92;
// Fees are in visits. Their limits keep the odds within the range of a double.
static const double highest_fee = 6, highest_end_fee = 12, least_odds = 1e-150;

// Cells with the same role have the same choices.
typedef struct {
    unsigned visits;              // a bit for each number of visits allowed
    int fewest_begun, most_begun; // strokes
    int cost[CHOICES];            // with the fees for ends and beginnings, but not those for sides
    double odds[CHOICES];
    double ends[CHOICES], beginnings[CHOICES]; // weighted by the odds
} role;

// Visits are odd, even, some or any; and two strokes may begin in a cell, of which one may have to.
enum { MAX_ROLES = 4 * 5 };

typedef struct {
    const survey *map;
    double heat;
    double end_fee;    // charged for each end, and paid for each beginning
    double stroke_fee; // charged for each beginning, and paid for each stroke allowed
    int role_count;
    role roles[MAX_ROLES];
    const role *role_of[PZ_MAX_CELLS];             // NULL where no stroke goes
    double odds[PZ_MAX_CELLS][DIRECTIONS][COUNTS]; // exp(-fee / heat)
} market;

// Every fee passes through here, so it is a number in range even if the odds have overflowed.
static double clamp(double value, double low, double high) {
    return value > high ? high : value > low ? value : low;
}

static int in_units(double fee) {
    return (int)(fee * UNIT);
}

static int count_across(int choice, int side) {
    return choice >> 2 * side & MANY;
}

// ---- What a cell may choose ----

static unsigned allowed_visits(const survey *map, int cell) {
    if (map->demand[cell] == DEMAND_ANY) return ~0U;
    if (map->demand[cell] == DEMAND_EVEN) return 0x55555555U;
    return map->level->kind[cell] == CELL_LINK ? ~1U : 0xaaaaaaaaU;
}

static const role *find_role(market *self, int cell) {
    const survey *map = self->map;
    unsigned visits = allowed_visits(map, cell);
    int fewest = survey_must_begin(map, cell), most = __builtin_popcount(map->entries[cell]);
    role *part = self->roles;
    for (; part < self->roles + self->role_count; part++)
        if (part->visits == visits && part->fewest_begun == fewest && part->most_begun == most)
            return part;
    self->role_count++;
    part->visits = visits;
    part->fewest_begun = fewest;
    part->most_begun = most;
    return part;
}

// Each visit has a way in and a way out: two different sides, a beginning or an end. Where MANY
// leaves the number of ends open, the least is the cheapest, since their fee is never negative.
static void price_choice(const market *self, role *part, int choice) {
    const survey *map = self->map;
    int crossings = 0, busiest = 0, open_sides = 0;
    for (int side = 0; side < DIRECTIONS; side++) {
        int count = count_across(choice, side);
        crossings += count;
        open_sides += count == MANY;
        if (count > busiest) busiest = count;
    }
    bool no_dots = map->level->game && !map->level->growing; // no stroke ends where it begins
    int least = IMPOSSIBLE, its_ends = 0, its_beginnings = 0;
    for (int visits = busiest; visits <= map->rest->strokes; visits++) {
        if (!(part->visits >> visits & 1)) continue;
        for (int begun = part->fewest_begun; begun <= part->most_begun; begun++) {
            int spare = 2 * visits - begun - crossings, hidden = open_sides * (visits - MANY);
            int ends = spare > hidden ? spare - hidden : 0;
            if (begun > visits || spare < 0 || ends > visits - (no_dots ? begun : 0)) continue;
            int cost = visits * UNIT + (ends - begun) * in_units(self->end_fee) +
                       begun * in_units(self->stroke_fee);
            if (cost >= least) continue;
            least = cost;
            its_ends = ends;
            its_beginnings = begun;
        }
    }
    part->cost[choice] = least;
    part->odds[choice] = least == IMPOSSIBLE ? 0 : exp(-least / (UNIT * self->heat));
    part->ends[choice] = part->odds[choice] * its_ends;
    part->beginnings[choice] = part->odds[choice] * its_beginnings;
}

static void price_roles(market *self) {
    for (int i = 0; i < self->role_count; i++)
        for (int choice = 0; choice < CHOICES; choice++)
            price_choice(self, &self->roles[i], choice);
}

static void open_market(market *self, const survey *map) {
    self->map = map;
    self->heat = first_heat;
    self->end_fee = 1;
    self->stroke_fee = 0;
    self->role_count = 0;
    for (int cell = 0; cell < map->level->cell_count; cell++) {
        self->role_of[cell] = map->demand[cell] == DEMAND_AVOID ? NULL : find_role(self, cell);
        for (int side = 0; side < DIRECTIONS; side++)
            for (int count = 0; count < COUNTS; count++)
                self->odds[cell][side][count] = !count || survey_next(map, cell, side) != NO_CELL;
    }
    price_roles(self);
}

// ---- Finding good fees ----

// Sums a table of choices over two sides with these odds. Tables treat all sides alike, so what is
// left is a table for the other two, whichever they are.
static void sum_over(const double *table, const double *first, const double *second,
                     double *restrict rest) {
    memset(rest, 0, PAIRS * sizeof *rest);
    for (int pair = 0; pair < PAIRS; pair++) {
        double odds = first[pair / COUNTS] * second[pair % COUNTS];
        for (int other = 0; other < PAIRS; other++)
            rest[other] += odds * table[pair * PAIRS + other];
    }
}

// How much a cell wants a count across one side before that side's fee, given the opposite side.
static double appetite(const double *pairs, const double *opposite, int count) {
    double sum = least_odds;
    for (int other = 0; other < COUNTS; other++)
        sum += pairs[count * COUNTS + other] * opposite[other];
    return sum;
}

// Evens out each border along one row (`side` is RIGHT) or column (DOWN), there and back.
static void bargain_along(market *self, int first, int stride, int length, int side) {
    double pairs[PZ_MAX_SIDE][PAIRS] = {{0}}, most = exp(highest_fee / self->heat);
    for (int i = 0, cell = first; i < length; i++, cell += stride)
        if (self->role_of[cell])
            sum_over(self->role_of[cell]->odds, self->odds[cell][side ^ 2],
                     self->odds[cell][side ^ 3], pairs[i]);
    for (int step = 0; step < 2 * length - 3; step++) {
        int i = step < length - 1 ? step : 2 * length - 4 - step, cell = first + i * stride;
        if (!self->role_of[cell] || survey_next(self->map, cell, side) == NO_CELL) continue;
        double(*near)[COUNTS] = self->odds[cell], (*far)[COUNTS] = self->odds[cell + stride];
        double fair[COUNTS];
        for (int count = 0; count < COUNTS; count++)
            fair[count] = sqrt(appetite(pairs[i + 1], far[side], count) /
                               appetite(pairs[i], near[side ^ 1], count));
        for (int count = 1; count < COUNTS; count++) {
            near[side][count] = clamp(fair[count] / fair[0], 1 / most, most);
            far[side ^ 1][count] = 1 / near[side][count];
        }
    }
}

static void bargain(market *self) {
    int rows = self->map->level->rows, cols = self->map->level->cols;
    for (int row = 0; row < rows; row++)
        bargain_along(self, row * cols, 1, cols, RIGHT);
    for (int col = 0; col < cols; col++)
        bargain_along(self, col, cols, rows, DOWN);
}

static double sum_choices(const market *self, int cell, const double *table) {
    double pairs[PAIRS], sum = 0;
    sum_over(table, self->odds[cell][UP], self->odds[cell][DOWN], pairs);
    for (int count = 0; count < COUNTS; count++)
        sum += appetite(pairs, self->odds[cell][LEFT], count) * self->odds[cell][RIGHT][count];
    return sum;
}

// Raises the fees for ends and for strokes if the cells want too many, and lowers them if too few.
static void adjust_fees(market *self) {
    double ends = 0.01, beginnings = 0.01;
    for (int cell = 0; cell < self->map->level->cell_count; cell++) {
        const role *part = self->role_of[cell];
        if (!part) continue;
        double all = sum_choices(self, cell, part->odds);
        ends += sum_choices(self, cell, part->ends) / all;
        if (part->most_begun) beginnings += sum_choices(self, cell, part->beginnings) / all;
    }
    double step = 2 * self->heat, crowding = beginnings / self->map->rest->strokes;
    self->end_fee = clamp(self->end_fee + step * log(ends / beginnings), 0, highest_end_fee);
    self->stroke_fee = clamp(self->stroke_fee + step * log(crowding), 0, highest_end_fee);
}

// Lowers the heat and keeps the fees.
static void cool(market *self) {
    self->heat *= cooling;
    for (int cell = 0; cell < self->map->level->cell_count; cell++)
        for (int side = DOWN; self->role_of[cell] && side <= RIGHT; side += 2) {
            int next = survey_next(self->map, cell, side);
            for (int count = 1; next != NO_CELL && count < COUNTS; count++) {
                self->odds[cell][side][count] = pow(self->odds[cell][side][count], 1 / cooling);
                self->odds[next][side ^ 1][count] = 1 / self->odds[cell][side][count];
            }
        }
}

// ---- The bound ----

// Both cells of a border read its fee from the same one, so that the two cancel exactly.
static int side_fee(const market *self, int cell, int side, int count) {
    int next = survey_next(self->map, cell, side);
    if (next == NO_CELL) return count ? IMPOSSIBLE : 0;
    if (next < cell) return -side_fee(self, next, side ^ 1, count);
    return in_units(-self->heat * log(self->odds[cell][side][count]));
}

static int cheapest_choice(const market *self, int cell) {
    int fees[DIRECTIONS][COUNTS], least = IMPOSSIBLE;
    for (int side = 0; side < DIRECTIONS; side++)
        for (int count = 0; count < COUNTS; count++)
            fees[side][count] = side_fee(self, cell, side, count);
    int upright[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++)
        upright[pair] = fees[UP][pair % COUNTS] + fees[DOWN][pair / COUNTS];
    for (int across = 0; across < PAIRS; across++) {
        const int *costs = &self->role_of[cell]->cost[across * PAIRS];
        int fee = fees[LEFT][across % COUNTS] + fees[RIGHT][across / COUNTS];
        for (int pair = 0; pair < PAIRS; pair++)
            if (costs[pair] + upright[pair] + fee < least)
                least = costs[pair] + upright[pair] + fee;
    }
    return least;
}

static int sum_bound(const market *self) {
    int strokes = self->map->rest->strokes, sum = -in_units(self->stroke_fee) * strokes;
    int longest = 0; // that any answer could be
    for (int cell = 0; cell < self->map->level->cell_count; cell++) {
        if (!self->role_of[cell]) continue;
        sum += cheapest_choice(self, cell);
        longest += strokes - !(self->role_of[cell]->visits >> strokes & 1);
    }
    if (sum > longest * UNIT) return NO_ANSWER;
    return sum > 0 ? survey_round_up(self->map, (sum + UNIT - 1) / UNIT) : 0;
}

int relaxation_bound(const survey *map, pz_budget *budget) {
    market *self = map->rest->strokes ? pz_lease_take(&budget->lease, sizeof *self) : NULL;
    if (!self) return 0;
    open_market(self, map);
    for (int round = 0; round < ROUNDS && !budget_spent(budget); round++) {
        adjust_fees(self);
        cool(self);
        price_roles(self);
        for (int sweep = 0; sweep < SWEEPS && !budget_spent(budget); sweep++)
            bargain(self);
    }
    int bound = sum_bound(self);
    pz_lease_give(&budget->lease, self);
    return bound;
}
