// Forget which stroke is which, and let each cell choose for itself how many strokes cross each of
// its sides, begin in it and end in it. In an answer, neighbours agree about their common side, and
// as many strokes end as begin. Relax both constraints with Lagrange multipliers: each choice of a
// side costs a cell what it earns its neighbour, and likewise for ends and beginnings. The
// multipliers cancel out in any answer, so the sum of every cell's cheapest choice is a lower
// bound, whatever they are.
//
// Good multipliers make neighbours choose the same. They are found by coordinate ascent on the
// smoothed dual: each choice has the weight exp(-cost / temperature), the marginals on the two
// sides of each border are made equal, and the temperature falls. That part needs no proof: the
// bound is summed afterwards in whole numbers, from the rounded multipliers.
#include "sameworld/bounds/lagrangian.h"

#include "core/budget.h"

#include <assert.h>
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
    PASSES = 5, // in each round
};

static const double first_temperature = 0.3, cooling = 0.92;
// Multipliers are in visits. Their limits keep the weights within the range of a double.
static const double highest_multiplier = 6, highest_end_multiplier = 12, least_weight = 1e-150;

// Cells with the same subproblem have the same choices.
typedef struct {
    unsigned visits;              // a bit for each number of visits allowed
    int fewest_begun, most_begun; // strokes
    int cost[CHOICES]; // with the multipliers for ends and beginnings, but not those for sides
    double weight[CHOICES];
    double ends[CHOICES], beginnings[CHOICES]; // times the weight
} subproblem;

// Visits are odd, even, some or any; and two strokes may begin in a cell, of which one may have to.
enum { MAX_SUBPROBLEMS = 4 * 5 };

typedef struct {
    const domains *known;
    double temperature;
    double end_multiplier;    // charged for each end, and paid for each beginning
    double stroke_multiplier; // charged for each beginning, and paid for each stroke allowed
    int subproblem_count;
    subproblem subproblems[MAX_SUBPROBLEMS];
    const subproblem *subproblem_of[PZ_MAX_CELLS];   // NULL where no stroke goes
    double weight[PZ_MAX_CELLS][DIRECTIONS][COUNTS]; // exp(-multiplier / temperature)
} relaxation;

// Every multiplier passes through here, so it is a number in range even if the weights have
// overflowed.
static double clamp(double value, double low, double high) {
    return value > high ? high : value > low ? value : low;
}

static int in_units(double multiplier) {
    return (int)(multiplier * UNIT);
}

static int count_across(int choice, int side) {
    return choice >> 2 * side & MANY;
}

// ---- What a cell may choose ----

static unsigned allowed_visits(const domains *known, int cell) {
    if (known->domain[cell] == VISITS_ANY) return ~0U;
    if (known->domain[cell] == VISITS_EVEN) return 0x55555555U;
    return known->level->kind[cell] == CELL_LINK ? ~1U : 0xaaaaaaaaU;
}

static const subproblem *find_subproblem(relaxation *self, int cell) {
    const domains *known = self->known;
    unsigned visits = allowed_visits(known, cell);
    int fewest = domains_must_begin(known, cell), most = __builtin_popcount(known->entries[cell]);
    subproblem *part = self->subproblems;
    for (; part < self->subproblems + self->subproblem_count; part++)
        if (part->visits == visits && part->fewest_begun == fewest && part->most_begun == most)
            return part;
    self->subproblem_count++;
    part->visits = visits;
    part->fewest_begun = fewest;
    part->most_begun = most;
    return part;
}

// Each visit has a way in and a way out: two different sides, a beginning or an end. Where MANY
// leaves the number of ends open, the least is the cheapest, since their multiplier is never
// negative.
static void price_choice(const relaxation *self, subproblem *part, int choice) {
    const domains *known = self->known;
    int crossings = 0, busiest = 0, open_sides = 0;
    for (int side = 0; side < DIRECTIONS; side++) {
        int count = count_across(choice, side);
        crossings += count;
        open_sides += count == MANY;
        if (count > busiest) busiest = count;
    }
    bool no_dots = known->level->game && !known->level->growing; // no stroke ends where it begins
    int least = IMPOSSIBLE, its_ends = 0, its_beginnings = 0;
    for (int visits = busiest; visits <= known->rest->strokes; visits++) {
        if (!(part->visits >> visits & 1)) continue;
        for (int begun = part->fewest_begun; begun <= part->most_begun; begun++) {
            int spare = 2 * visits - begun - crossings, hidden = open_sides * (visits - MANY);
            int ends = spare > hidden ? spare - hidden : 0;
            if (begun > visits || spare < 0 || ends > visits - (no_dots ? begun : 0)) continue;
            int cost = visits * UNIT + (ends - begun) * in_units(self->end_multiplier) +
                       begun * in_units(self->stroke_multiplier);
            if (cost >= least) continue;
            least = cost;
            its_ends = ends;
            its_beginnings = begun;
        }
    }
    part->cost[choice] = least;
    part->weight[choice] = least == IMPOSSIBLE ? 0 : exp(-least / (UNIT * self->temperature));
    part->ends[choice] = part->weight[choice] * its_ends;
    part->beginnings[choice] = part->weight[choice] * its_beginnings;
}

static void price_subproblems(relaxation *self) {
    for (int i = 0; i < self->subproblem_count; i++)
        for (int choice = 0; choice < CHOICES; choice++)
            price_choice(self, &self->subproblems[i], choice);
}

static void begin_relaxation(relaxation *self, const domains *known) {
    self->known = known;
    self->temperature = first_temperature;
    self->end_multiplier = 1;
    self->stroke_multiplier = 0;
    self->subproblem_count = 0;
    for (int cell = 0; cell < known->level->cell_count; cell++) {
        self->subproblem_of[cell] =
            known->domain[cell] == VISITS_NONE ? NULL : find_subproblem(self, cell);
        for (int side = 0; side < DIRECTIONS; side++)
            for (int count = 0; count < COUNTS; count++)
                self->weight[cell][side][count] =
                    !count || domains_next(known, cell, side) != NO_CELL;
    }
    price_subproblems(self);
}

// ---- Finding good multipliers ----

// Sums a table of choices over two sides with these weights. Tables treat all sides alike, so what
// is left is a table for the other two, whichever they are.
static void sum_over(const double *table, const double *first, const double *second,
                     double *restrict rest) {
    memset(rest, 0, PAIRS * sizeof *rest);
    for (int pair = 0; pair < PAIRS; pair++) {
        double weight = first[pair / COUNTS] * second[pair % COUNTS];
        for (int other = 0; other < PAIRS; other++)
            rest[other] += weight * table[pair * PAIRS + other];
    }
}

// A cell's marginal weight for a count across one side before that side's multiplier, given the
// opposite side.
static double marginal(const double *pairs, const double *opposite, int count) {
    double sum = least_weight;
    for (int other = 0; other < COUNTS; other++)
        sum += pairs[count * COUNTS + other] * opposite[other];
    return sum;
}

// Evens out each border along one row (`side` is RIGHT) or column (DOWN), there and back.
static void balance_along(relaxation *self, int first, int stride, int length, int side) {
    double pairs[PZ_MAX_SIDE][PAIRS] = {{0}}, most = exp(highest_multiplier / self->temperature);
    for (int i = 0, cell = first; i < length; i++, cell += stride)
        if (self->subproblem_of[cell])
            sum_over(self->subproblem_of[cell]->weight, self->weight[cell][side ^ 2],
                     self->weight[cell][side ^ 3], pairs[i]);
    for (int step = 0; step < 2 * length - 3; step++) {
        int i = step < length - 1 ? step : 2 * length - 4 - step, cell = first + i * stride;
        if (!self->subproblem_of[cell] || domains_next(self->known, cell, side) == NO_CELL)
            continue;
        double(*near)[COUNTS] = self->weight[cell], (*far)[COUNTS] = self->weight[cell + stride];
        double fair[COUNTS];
        for (int count = 0; count < COUNTS; count++)
            fair[count] = sqrt(marginal(pairs[i + 1], far[side], count) /
                               marginal(pairs[i], near[side ^ 1], count));
        for (int count = 1; count < COUNTS; count++) {
            near[side][count] = clamp(fair[count] / fair[0], 1 / most, most);
            far[side ^ 1][count] = 1 / near[side][count];
        }
    }
}

static void balance_borders(relaxation *self) {
    int rows = self->known->level->rows, cols = self->known->level->cols;
    for (int row = 0; row < rows; row++)
        balance_along(self, row * cols, 1, cols, RIGHT);
    for (int col = 0; col < cols; col++)
        balance_along(self, col, cols, rows, DOWN);
}

static double sum_choices(const relaxation *self, int cell, const double *table) {
    double pairs[PAIRS], sum = 0;
    sum_over(table, self->weight[cell][UP], self->weight[cell][DOWN], pairs);
    for (int count = 0; count < COUNTS; count++)
        sum += marginal(pairs, self->weight[cell][LEFT], count) * self->weight[cell][RIGHT][count];
    return sum;
}

// Raises the multipliers for ends and for strokes if the cells choose too many, and lowers them if
// too few.
static void adjust_multipliers(relaxation *self) {
    double ends = 0.01, beginnings = 0.01;
    for (int cell = 0; cell < self->known->level->cell_count; cell++) {
        const subproblem *part = self->subproblem_of[cell];
        if (!part) continue;
        double all = sum_choices(self, cell, part->weight);
        ends += sum_choices(self, cell, part->ends) / all;
        if (part->most_begun) beginnings += sum_choices(self, cell, part->beginnings) / all;
    }
    double step = 2 * self->temperature, crowding = beginnings / self->known->rest->strokes;
    self->end_multiplier =
        clamp(self->end_multiplier + step * log(ends / beginnings), 0, highest_end_multiplier);
    self->stroke_multiplier =
        clamp(self->stroke_multiplier + step * log(crowding), 0, highest_end_multiplier);
}

// Lowers the temperature and keeps the multipliers.
static void cool(relaxation *self) {
    self->temperature *= cooling;
    for (int cell = 0; cell < self->known->level->cell_count; cell++)
        for (int side = DOWN; self->subproblem_of[cell] && side <= RIGHT; side += 2) {
            int next = domains_next(self->known, cell, side);
            for (int count = 1; next != NO_CELL && count < COUNTS; count++) {
                self->weight[cell][side][count] = pow(self->weight[cell][side][count], 1 / cooling);
                self->weight[next][side ^ 1][count] = 1 / self->weight[cell][side][count];
            }
        }
}

// ---- The bound ----

// Both cells of a border read its multiplier from the same one, so that the two cancel exactly.
static int side_multiplier(const relaxation *self, int cell, int side, int count) {
    int next = domains_next(self->known, cell, side);
    if (next == NO_CELL) return count ? IMPOSSIBLE : 0;
    if (next < cell) return -side_multiplier(self, next, side ^ 1, count);
    return in_units(-self->temperature * log(self->weight[cell][side][count]));
}

static int cheapest_choice(const relaxation *self, int cell) {
    int multipliers[DIRECTIONS][COUNTS], least = IMPOSSIBLE;
    for (int side = 0; side < DIRECTIONS; side++)
        for (int count = 0; count < COUNTS; count++)
            multipliers[side][count] = side_multiplier(self, cell, side, count);
    int upright[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++)
        upright[pair] = multipliers[UP][pair % COUNTS] + multipliers[DOWN][pair / COUNTS];
    for (int across = 0; across < PAIRS; across++) {
        const int *costs = &self->subproblem_of[cell]->cost[across * PAIRS];
        int multiplier = multipliers[LEFT][across % COUNTS] + multipliers[RIGHT][across / COUNTS];
        for (int pair = 0; pair < PAIRS; pair++)
            if (costs[pair] + upright[pair] + multiplier < least)
                least = costs[pair] + upright[pair] + multiplier;
    }
    return least;
}

static int sum_bound(const relaxation *self) {
    // The least number of ends is taken to be the cheapest, and strokes may go unused.
    assert(self->end_multiplier >= 0 && self->stroke_multiplier >= 0);
    int strokes = self->known->rest->strokes, sum = -in_units(self->stroke_multiplier) * strokes;
    int longest = 0; // that any answer could be
    for (int cell = 0; cell < self->known->level->cell_count; cell++) {
        if (!self->subproblem_of[cell]) continue;
        sum += cheapest_choice(self, cell);
        longest += strokes - !(self->subproblem_of[cell]->visits >> strokes & 1);
    }
    if (sum > longest * UNIT) return NO_ANSWER;
    return sum > 0 ? domains_round_up(self->known, (sum + UNIT - 1) / UNIT) : 0;
}

int lagrangian_bound(const domains *known, pz_budget *budget) {
    assert(known->conflict == NO_CELL);
    relaxation *self = known->rest->strokes ? pz_lease_take(&budget->lease, sizeof *self) : NULL;
    if (!self) return 0;
    begin_relaxation(self, known);
    for (int round = 0; round < ROUNDS && !budget_spent(budget); round++) {
        adjust_multipliers(self);
        cool(self);
        price_subproblems(self);
        for (int pass = 0; pass < PASSES && !budget_spent(budget); pass++)
            balance_borders(self);
    }
    int bound = sum_bound(self);
    pz_lease_give(&budget->lease, self);
    return bound;
}
