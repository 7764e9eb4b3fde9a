// Lists a level's decisions, and turns the choices made into demands on cells.
#include "sameworld/exact/cases.h"

#include <string.h>

enum { DECIDE_COLOR, DECIDE_STARTS, DECIDE_BOMBS };

// ---- The task ----

static bool add_line(task *job, int8_t *line, bool is_row, int beam) {
    if (*line == NO_LINE) {
        if (job->line_count == MAX_NOTES) return false;
        *line = (int8_t)job->line_count++;
        job->lines[*line] = (beam_line){.is_row = is_row, .cell = beam};
    }
    job->lines[*line].beams |= UINT32_C(1) << (job->beam_count - 1);
    return true;
}

static bool add_beam(task *job, int beam) {
    if (job->beam_count == MAX_BEAMS) return false;
    job->beams[job->beam_count++] = beam;
    const cell_id *next = job->level->next[beam];
    pz_cell place = level_place(job->level, beam);
    bool lights_row = next[UP] != NO_CELL || next[DOWN] != NO_CELL;
    bool lights_col = next[LEFT] != NO_CELL || next[RIGHT] != NO_CELL;
    return (!lights_row || add_line(job, &job->row_line[place.row], true, beam)) &&
           (!lights_col || add_line(job, &job->col_line[place.col], false, beam));
}

static bool list_effects(task *job) {
    const compiled_level *level = job->level;
    for (int cell = 0; cell < level->cell_count; cell++) {
        if (level->kind[cell] == CELL_BEAM && !add_beam(job, cell)) return false;
        if (level->kind[cell] == CELL_BOMB && !job->now.covered[cell]) {
            if (job->bomb_count == MAX_BOMBS) return false;
            job->bombs[job->bomb_count++] = cell;
        }
        job->has_swaps |= level->kind[cell] == CELL_SWAP;
        job->pair_count += level->partner[cell] > cell;
    }
    return job->line_count + job->pair_count <= MAX_NOTES;
}

bool task_begin(task *job, const compiled_level *level) {
    const drawing *drawn = &level->drawn;
    job->level = level;
    job->finished = drawn->count - level->growing;
    job->finished_length = drawn->begin[job->finished];
    job->strokes = level->strokes - job->finished;
    job->stub = stroke_cells(drawn, job->finished);
    job->stub_length = drawing_length(drawn) - job->finished_length;
    rules_play(level, drawn, job->finished, &job->now);

    job->has_swaps = false;
    job->bomb_count = job->beam_count = job->line_count = job->pair_count = 0;
    memset(job->row_line, NO_LINE, sizeof job->row_line);
    memset(job->col_line, NO_LINE, sizeof job->col_line);
    return job->strokes > 0 && (!level->has_effects || list_effects(job));
}

// ---- Decisions ----

static unsigned all_strokes(const task *job) {
    return (1U << job->strokes) - 1;
}

static int line_decision(const task *job, int line) {
    return DECIDE_BOMBS + job->bomb_count + line;
}

int plan_open(const task *job, const plan *scheme) {
    return line_decision(job, job->line_count) - scheme->decided;
}

bool plan_has_demands(const plan *scheme) {
    return scheme->decided > DECIDE_STARTS;
}

// Two strokes can change places unless a swap makes the order matter, one of them is the stub, or
// the plan has them light different lines.
static unsigned find_twins(const task *job, const plan *scheme) {
    if (job->has_swaps) return 0;
    unsigned twins = all_strokes(job) & (job->stub_length ? ~3U : ~1U);
    for (int decision = line_decision(job, 0); decision < scheme->decided; decision++)
        twins &= ~(scheme->choice[decision] ^ scheme->choice[decision] << 1);
    return twins;
}

// Only a swap's cell can tell which stroke set a bomb off.
static bool timing_matters(const compiled_level *level, int bomb) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int cell = level->next[bomb][direction];
        if (cell != NO_CELL && level->kind[cell] == CELL_SWAP) return true;
    }
    return false;
}

// 1 for white, 0 for black.
static int color_options(const task *job, uint8_t *options) {
    int count = 0;
    if (job->level->goal_color != PZ_BLACK) options[count++] = 1;
    if (job->level->goal_color != PZ_WHITE) options[count++] = 0;
    return count;
}

// A set of starts, one for each stroke left. Under the free rules some may still go unused.
static int start_options(const task *job, uint8_t *options) {
    unsigned needed = job->stub_length ? 1U << level_start_index(job->level, job->stub[0]) : 0;
    int count = 0;
    for (unsigned starts = 1; starts < 1U << job->level->start_count; starts++)
        if (__builtin_popcount(starts) == job->strokes && !(starts & job->now.used_starts) &&
            (starts & needed) == needed)
            options[count++] = starts;
    return count;
}

// No stroke, or the first to cover the bomb. Where timing does not matter, stroke 0 stands for any.
static int bomb_options(const task *job, int bomb, uint8_t *options) {
    int count = 0, candidates = timing_matters(job->level, bomb) ? job->strokes : 1;
    options[count++] = 0;
    for (int stroke = 0; stroke < candidates; stroke++)
        options[count++] = 1U << stroke;
    return count;
}

// The strokes that light the line. Of two twins, the later never lights it without the earlier.
static int line_options(const task *job, const plan *scheme, uint8_t *options) {
    unsigned twins = find_twins(job, scheme);
    int count = 0;
    for (unsigned strokes = 0; strokes <= all_strokes(job); strokes++)
        if (!(strokes & twins & ~(strokes << 1))) options[count++] = strokes;
    return count;
}

int plan_options(const task *job, const plan *scheme, uint8_t options[MAX_OPTIONS]) {
    if (scheme->decided == DECIDE_COLOR) return color_options(job, options);
    if (scheme->decided == DECIDE_STARTS) return start_options(job, options);
    int bomb = scheme->decided - DECIDE_BOMBS;
    return bomb < job->bomb_count ? bomb_options(job, job->bombs[bomb], options)
                                  : line_options(job, scheme, options);
}

// ---- Demands ----

static void demand_starts(const task *job, const plan *scheme, demands *asked) {
    const compiled_level *level = job->level;
    bool all_drawn = true; // a stroke that lights a line cannot be left out
    for (int stroke = job->stub_length > 0; stroke < job->strokes; stroke++)
        all_drawn &= asked->lines[stroke] != 0;
    for (int start = 0; start < level->start_count; start++) {
        if (!(scheme->choice[DECIDE_STARTS] >> start & 1)) continue;
        demand *cell = &asked->cells[level->starts[start]];
        bool is_stub = job->stub_length && job->stub[0] == level->starts[start];
        cell->origins = is_stub ? 1 : all_strokes(job) & (job->stub_length ? ~1U : ~0U);
        cell->origin_needed = is_stub || level->game || all_drawn;
        if (cell->origin_needed) cell->counts &= ~1U;
    }
    for (int step = 0; step < job->stub_length; step++)
        asked->cells[job->stub[step]].must |= 1;
}

static void demand_bomb(const task *job, const plan *scheme, int index, demands *asked) {
    int bomb = job->bombs[index];
    bool decided = DECIDE_BOMBS + index < scheme->decided;
    unsigned first = decided ? scheme->choice[DECIDE_BOMBS + index] : 0;
    if (decided) asked->cells[bomb].counts &= first ? ~1U : 1U;
    if (first && timing_matters(job->level, bomb)) {
        asked->cells[bomb].must |= first;
        asked->cells[bomb].banned |= first - 1;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int cell = job->level->next[bomb][direction];
        if (cell == NO_CELL) continue;
        asked->cells[cell].blasted ^= first;
        if (!decided) asked->cells[cell].counted = 0;
    }
}

// The strokes that may light a line.
static unsigned lighters(const task *job, const plan *scheme, int line) {
    if (line == NO_LINE) return 0;
    int decision = line_decision(job, line);
    return decision < scheme->decided ? scheme->choice[decision] : all_strokes(job);
}

static void demand_line(const task *job, const plan *scheme, int index, demands *asked) {
    const compiled_level *level = job->level;
    const beam_line *line = &job->lines[index];
    unsigned strokes = lighters(job, scheme, index);
    bool decided = line_decision(job, index) < scheme->decided;
    for (int stroke = 0; decided && stroke < job->strokes; stroke++)
        asked->lines[stroke] |= (strokes >> stroke & 1) << index;

    pz_cell place = level_place(level, line->cell);
    int *along = line->is_row ? &place.col : &place.row;
    for (*along = 0; level_cell(level, place) != NO_CELL; ++*along) {
        int at = level_cell(level, place);
        demand *cell = &asked->cells[at];
        if (decided) cell->lit |= strokes;
        if (!decided) cell->counted = 0;
        if (level->kind[at] == CELL_BEAM)
            cell->banned = ~(lighters(job, scheme, job->row_line[place.row]) |
                             lighters(job, scheme, job->col_line[place.col]));
    }
}

// Finds the line a beam of its own among those not yet `tried`, moving other lines if need be.
static bool match_line(const task *job, int line, int8_t *line_of, uint32_t *tried) {
    for (uint32_t open; (open = job->lines[line].beams & ~*tried);) {
        int beam = __builtin_ctz(open);
        *tried |= UINT32_C(1) << beam;
        if (line_of[beam] != NO_LINE && !match_line(job, line_of[beam], line_of, tried)) continue;
        line_of[beam] = (int8_t)line;
        return true;
    }
    return false;
}

// A stroke enters a beam once, so each line it lights needs a different beam. It must cover the
// beams that every such matching uses.
static bool demand_beams(const task *job, int stroke, demands *asked) {
    int8_t line_of[MAX_BEAMS];
    memset(line_of, NO_LINE, sizeof line_of);
    for (int line = 0; line < job->line_count; line++)
        if (asked->lines[stroke] >> line & 1 && !match_line(job, line, line_of, &(uint32_t){0}))
            return false;
    for (int beam = 0; beam < job->beam_count; beam++) {
        if (line_of[beam] == NO_LINE) continue;
        if (match_line(job, line_of[beam], line_of, &(uint32_t){UINT32_C(1) << beam}))
            line_of[beam] = NO_LINE;
        else
            asked->cells[job->beams[beam]].must |= 1U << stroke;
    }
    return true;
}

// The sizes of the sets of strokes that meet the rest of the demand, as bits.
static unsigned possible_counts(const task *job, const demand *cell) {
    if (cell->must & cell->banned) return 0;
    unsigned optional = all_strokes(job) & ~cell->must & ~cell->banned;
    unsigned by_parity[2] = {1, 0};
    for (int stroke = 0; stroke < job->strokes; stroke++) {
        unsigned flips = cell->counted >> stroke & 1;
        unsigned even = by_parity[flips] << 1, odd = by_parity[!flips] << 1;
        if (cell->must >> stroke & 1) by_parity[0] = by_parity[1] = 0;
        if ((cell->must | optional) >> stroke & 1) by_parity[0] |= even, by_parity[1] |= odd;
    }
    return by_parity[cell->odd];
}

// A stroke that lights a cell flips it once whether it covers it or not, so only the others count.
static bool finish_demand(const task *job, int at, demands *asked) {
    const compiled_level *level = job->level;
    demand *cell = &asked->cells[at];
    if (!level_walkable(level, at)) {
        cell->counts = 1;
        return !cell->wrong;
    }
    if (level->partner[at] != NO_CELL) cell->counted = 0;
    if (cell->counted) cell->odd = cell->wrong ^ __builtin_parity(cell->lit ^ cell->blasted);
    cell->counted &= ~cell->lit;
    if (level->kind[at] == CELL_LINK) {
        if (cell->wrong != asked->cells[level->partner[at]].wrong) return false;
        if (cell->wrong) cell->counts &= ~1U;
    }
    unsigned open = cell->counted & ~cell->must & ~cell->banned;
    if (!(open & (open - 1))) { // parity leaves the one open stroke no choice
        bool covers = __builtin_parity(cell->counted & cell->must) != cell->odd;
        *(covers ? &cell->must : &cell->banned) |= open;
    }
    cell->counts &= possible_counts(job, cell);
    return cell->counts != 0;
}

bool plan_demands(const task *job, const plan *scheme, demands *asked) {
    const compiled_level *level = job->level;
    *asked = (demands){.twins = find_twins(job, scheme),
                       .color = scheme->choice[DECIDE_COLOR] ? PZ_WHITE : PZ_BLACK};
    for (int cell = 0; cell < level->cell_count; cell++)
        asked->cells[cell] = (demand){
            .counts = UINT16_MAX,
            .counted = all_strokes(job),
            .wrong = job->now.color[cell] == -level_wanted(level, cell, asked->color),
        };
    for (int bomb = 0; bomb < job->bomb_count; bomb++)
        demand_bomb(job, scheme, bomb, asked);
    for (int line = 0; line < job->line_count; line++)
        demand_line(job, scheme, line, asked);
    for (int stroke = 0; stroke < job->strokes; stroke++)
        if (asked->lines[stroke] && !demand_beams(job, stroke, asked)) return false;
    demand_starts(job, scheme, asked);
    for (int cell = 0; cell < level->cell_count; cell++)
        if (!finish_demand(job, cell, asked)) return false;
    return true;
}

bool pair_is_right(const task *job, const demands *asked, int cell, unsigned cover,
                   unsigned partner_cover) {
    const compiled_level *level = job->level;
    int partner = level->partner[cell];
    const demand *own = &asked->cells[cell], *other = &asked->cells[partner];
    if (level->kind[cell] == CELL_LINK)
        return __builtin_parity(cover & partner_cover) == own->wrong;

    // Follow the two colours through the strokes.
    bool white = job->now.color[cell] == PZ_WHITE;
    bool partner_white = job->now.color[partner] == PZ_WHITE;
    for (unsigned stroke = 1; stroke <= all_strokes(job); stroke <<= 1) {
        white ^= !!(stroke & ((own->lit & ~cover) ^ own->blasted));
        partner_white ^= !!(stroke & ((other->lit & ~partner_cover) ^ other->blasted));
        bool exchange = (stroke & (cover ^ partner_cover)) && white != partner_white;
        white ^= exchange ^ !!(stroke & cover);
        partner_white ^= exchange ^ !!(stroke & partner_cover);
    }
    return white == (level_wanted(level, cell, asked->color) == PZ_WHITE) &&
           partner_white == (level_wanted(level, partner, asked->color) == PZ_WHITE);
}
