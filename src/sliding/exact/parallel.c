// Sharing piles. Once a helper has come, whoever finds no pile waiting splits its own, so that a
// worker that runs dry, or a new one, has one to take at once.
#include "sliding/exact/parallel.h"

#include "core/budget.h"

static void add_pile(pile_list *list, pile *work) {
    list->piles[list->count++] = work;
}

static pile *remove_pile(pile_list *list) {
    return list->count ? list->piles[--list->count] : NULL;
}

static void put_back(crew *team, pile *work) {
    pthread_mutex_lock(&team->lock);
    add_pile(work->size ? &team->waiting : &team->empty, work);
    pthread_mutex_unlock(&team->lock);
}

static pile *claim(crew *team) {
    pthread_mutex_lock(&team->lock);
    pile *work = remove_pile(&team->waiting);
    pthread_mutex_unlock(&team->lock);
    return work;
}

// Only the search's own thread may use the lease.
static bool make_pile(crew *team) {
    pile *fresh = team->piles < MOST_PILES ? pz_lease_take(team->lease, sizeof *fresh) : NULL;
    if (!fresh) return false;
    fresh->size = 0;
    fresh->expanded = 0;
    team->piles++;
    put_back(team, fresh);
    return true;
}

typedef enum { NO_SPARE, SPARE_WAITING, SPARE_NEEDS_A_PILE, NEVER_HELPED } spare_work;

static spare_work keep_spare_work(crew *team, pile *work) {
    pthread_mutex_lock(&team->lock);
    if (team->helped && !team->waiting.count && team->empty.count && work->size > 1) {
        pile *spare = remove_pile(&team->empty);
        pile_split(work, spare);
        add_pile(&team->waiting, spare);
    }
    spare_work spare = !team->helped         ? NEVER_HELPED
                       : team->waiting.count ? SPARE_WAITING
                       : team->empty.count   ? NO_SPARE
                                             : SPARE_NEEDS_A_PILE;
    pthread_mutex_unlock(&team->lock);
    return spare;
}

// Searches a little, and returns the pile to go on with; NULL if there is none.
static pile *work_a_while(crew *team, pile *work) {
    node goal;
    if (pile_search(work, team->ground, &goal)) {
        pthread_mutex_lock(&team->lock);
        team->found = goal;
        team->has_found = true;
        pthread_mutex_unlock(&team->lock);
        team->recalled = true;
    }
    if (work->size) return work;
    put_back(team, work);
    return claim(team);
}

static void help(void *shared, pz_budget *budget) {
    crew *team = shared;
    pthread_mutex_lock(&team->lock);
    team->helped = true;
    pthread_mutex_unlock(&team->lock);
    pile *work = claim(team);
    while (work && !team->recalled && !budget_spent(budget) && (work = work_a_while(team, work)))
        keep_spare_work(team, work);
    if (work) put_back(team, work);
}

// Works until it finds nothing to claim, and then has the helpers put back what they hold.
// False if it was cut short.
static bool lead(crew *team, pile *work, pz_budget *budget, int64_t until) {
    bool in_time = true;
    while ((work = work_a_while(team, work)) && !team->recalled) {
        in_time = !budget_spent(budget) && pz_now() < until;
        if (!in_time) break;
        spare_work spare = keep_spare_work(team, work);
        if (spare == SPARE_NEEDS_A_PILE && make_pile(team)) spare = keep_spare_work(team, work);
        if (spare == SPARE_WAITING || spare == NEVER_HELPED) budget_recruit(budget, help, team);
    }
    if (work) put_back(team, work);
    team->recalled = true;
    budget_join(budget);
    team->recalled = false;
    return in_time;
}

search_outcome crew_search(crew *team, pz_budget *budget, int64_t until) {
    bool in_time = true;
    while (in_time && !team->has_found && team->waiting.count)
        in_time = lead(team, claim(team), budget, until);
    if (team->has_found) return SEARCH_FOUND;
    return team->waiting.count ? SEARCH_PAUSED : SEARCH_EXHAUSTED;
}

static void drop_work(crew *team) {
    for (pile *work; (work = remove_pile(&team->waiting));) {
        work->size = 0;
        add_pile(&team->empty, work);
    }
}

void crew_start(crew *team, const terrain *ground, node root) {
    drop_work(team);
    pile *first = remove_pile(&team->empty);
    first->nodes[first->size++] = root;
    add_pile(&team->waiting, first);
    team->ground = ground;
    team->has_found = false;
}

int64_t crew_expanded(const crew *team) {
    int64_t expanded = 0;
    for (int i = 0; i < team->empty.count; i++)
        expanded += team->empty.piles[i]->expanded;
    for (int i = 0; i < team->waiting.count; i++)
        expanded += team->waiting.piles[i]->expanded;
    return expanded;
}

bool crew_begin(crew *team, pz_lease *lease) {
    *team = (crew){.lease = lease, .lock = PTHREAD_MUTEX_INITIALIZER};
    return make_pile(team);
}

void crew_end(crew *team) {
    drop_work(team);
    while (team->empty.count)
        pz_lease_give(team->lease, remove_pile(&team->empty));
    pthread_mutex_destroy(&team->lock);
}
