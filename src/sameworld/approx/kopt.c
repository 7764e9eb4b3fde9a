// Rewiring keeps the visits and changes their order, as Lin and Kernighan's moves do for tours.
//
// It cuts a joint, joins one loose side to a visit nearby, which cuts a joint there and leaves a
// new side loose, and so on until joining the last two sides gives proper lines at a fair cost.
// That covers reversing a stretch, moving it to another line, and two lines trading tails.
#include "sameworld/approx/anneal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CUTS = 3, NO_STUB = -1 };
// The share of cuts, in 64ths, that are made far away although there is a visit nearby.
enum { DISTANT_CUTS = 12 };

// Cut `i` leaves two stubs: `2 * i` is the node before it, and `2 * i + 1` the node after.
typedef struct {
    int count;
    joint cuts[MAX_CUTS];
    int mate[2 * MAX_CUTS]; // the stub that each is joined to
    int far[2 * MAX_CUTS];  // the stub at the other end of its piece; NO_STUB at a line's own end
} rewiring;

static int stub_node(const sketch *draft, const rewiring *plan, int stub) {
    joint cut = plan->cuts[stub / 2];
    return draft->nodes[cut.line][cut.at + stub % 2];
}

static int stub_cost(annealer *search, const rewiring *plan, int a, int b) {
    return join_cost(search, plan->cuts[a / 2].line, stub_node(&search->draft, plan, a),
                     stub_node(&search->draft, plan, b));
}

static void join_stubs(rewiring *plan, int a, int b) {
    plan->mate[a] = b;
    plan->mate[b] = a;
}

static void find_pieces(rewiring *plan) {
    for (int stub = 0; stub < 2 * plan->count; stub++)
        plan->far[stub] = NO_STUB;
    for (int from = 0; from < plan->count; from++) {
        int nearest = INT_MAX, to = -1;
        for (int i = 0; i < plan->count; i++) {
            int ahead = plan->cuts[i].at - plan->cuts[from].at;
            if (plan->cuts[i].line != plan->cuts[from].line || ahead <= 0 || ahead >= nearest)
                continue;
            nearest = ahead;
            to = i;
        }
        if (to < 0) continue;
        plan->far[2 * from + 1] = 2 * to;
        plan->far[2 * to] = 2 * from + 1;
    }
}

// Whether every anchor leads to a line's end, and no pieces are left over in a loop.
static bool forms_lines(const rewiring *plan) {
    int joins = 0;
    for (int first = 0; first < 2 * plan->count; first += 2) {
        if (plan->far[first] != NO_STUB) continue;
        int stub = plan->mate[first];
        for (joins++; plan->far[stub] != NO_STUB; joins++)
            stub = plan->mate[plan->far[stub]];
        if (stub % 2 == 0) return false;
    }
    return joins == plan->count;
}

// Plans the line that leaves its anchor's piece by the stub `first`.
static bool plan_line(sketch *draft, const rewiring *plan, int first, edit *change) {
    int line = plan->cuts[first / 2].line;
    edit_open(change, line, plan->cuts[first / 2].at);
    for (int stub = first; stub != NO_STUB; stub = plan->far[stub]) {
        stub = plan->mate[stub];
        joint cut = plan->cuts[stub / 2];
        int far = plan->far[stub];
        int other = far == NO_STUB ? draft->visits[cut.line] : plan->cuts[far / 2].at;
        int size = abs(other - cut.at);
        if (change->kept[line] + change->count[line] + size > PZ_MAX_CELLS) return false;
        const cell_id *from = &draft->nodes[cut.line][cut.at];
        cell_id *to = &change->cells[line][change->count[line]];
        if (stub % 2) memcpy(to, from + 1, size * sizeof *to);
        for (int i = 0; stub % 2 == 0 && i < size; i++)
            to[i] = from[-i];
        change->count[line] += size;
    }
    return true;
}

static bool carry_out(annealer *search, rewiring *plan, int slack) {
    search->draft.work += 80;
    find_pieces(plan);
    if (!forms_lines(plan)) return false;
    search->change.lines = 0;
    for (int first = 0; first < 2 * plan->count; first += 2)
        if (plan->far[first] == NO_STUB && !plan_line(&search->draft, plan, first, &search->change))
            return false;
    return anneal_commit(search, slack);
}

// Lists the visits that the node could be joined to without a jump, and is not joined to now.
static int list_partners(const sketch *draft, joint node_at, joint *partners) {
    int node = draft->nodes[node_at.line][node_at.at], count = 0;
    int cell = node < ANCHOR ? node : draft->rest->origins[node_at.line];
    bool onto_start = node >= ANCHOR && !sketch_grows(draft, node_at.line);
    for (int direction = 0; direction < (onto_start ? 1 : DIRECTIONS); direction++) {
        int next = onto_start ? cell : draft->level->next[cell][direction];
        if (next == NO_CELL) continue;
        for (unsigned lines = draft->visitors[next]; lines; lines &= lines - 1) {
            int line = __builtin_ctz(lines), at = draft->place[line][next];
            partners[count] = (joint){line, at};
            count += line != node_at.line || abs(at - node_at.at) > 1;
        }
    }
    return count;
}

// Mostly a joint that is cheap to cut: a jump, or the end or beginning of a line.
static joint distant_cut(annealer *search) {
    const sketch *draft = &search->draft;
    int line = anneal_pick(search, draft->line_count), dice = anneal_pick(search, 8);
    if (dice < 3 && draft->jump_count)
        return sketch_find(draft, draft->jumps[anneal_pick(search, draft->jump_count)]);
    if (dice == 3) return (joint){line, anneal_pick(search, draft->visits[line] + 1)};
    return (joint){line, dice == 4 ? 0 : draft->visits[line]};
}

// Adds a cut, and returns the stub of it that the loose one is to join; or NO_STUB.
static int add_cut(annealer *search, rewiring *plan, int loose) {
    joint from = {plan->cuts[loose / 2].line, plan->cuts[loose / 2].at + loose % 2};
    joint partners[DIRECTIONS * PZ_MAX_STARTS], cut;
    int dice = anneal_pick(search, 128), side = dice % 2;
    int count = dice / 2 < DISTANT_CUTS ? 0 : list_partners(&search->draft, from, partners);
    if (count) {
        cut = partners[anneal_pick(search, count)];
        cut.at -= side;
    } else {
        cut = distant_cut(search);
    }
    for (int i = 0; i < plan->count; i++)
        if (plan->cuts[i].line == cut.line && plan->cuts[i].at == cut.at) return NO_STUB;
    plan->cuts[plan->count] = cut;
    return 2 * plan->count++ + side;
}

void try_rewiring(annealer *search, joint focus) {
    sketch *draft = &search->draft;
    rewiring plan;
    plan.count = 1;
    plan.cuts[0] = focus;
    int loose = anneal_pick(search, 2), waiting = !loose;
    int slack = anneal_tolerance(search) + stub_cost(search, &plan, 0, 1);
    while (plan.count < MAX_CUTS) {
        // A line's end can follow anything, so it is the one to leave for last.
        if (stub_node(draft, &plan, loose) == LINE_END) {
            if (stub_node(draft, &plan, waiting) == LINE_END) return;
            int end = loose;
            loose = waiting;
            waiting = end;
        }
        draft->work += 80;
        int stub = add_cut(search, &plan, loose);
        if (stub == NO_STUB) return;
        slack += stub_cost(search, &plan, stub, stub ^ 1) - stub_cost(search, &plan, loose, stub);
        if (slack < 0) return;
        join_stubs(&plan, loose, stub);
        loose = stub ^ 1;

        int closing = stub_cost(search, &plan, loose, waiting);
        join_stubs(&plan, loose, waiting);
        if (closing <= slack && carry_out(search, &plan, slack - closing)) return;
    }
}
