// Lists a level's decisions, and turns the choices made into constraints on cells.
#include "sameworld/exact/cases.h"

#include "core/minmax.h"

#include <string.h>

enum { DECIDE_COLOR, DECIDE_STARTS, DECIDE_BOMBS };

// ---- The case space ----

static bool add_line(case_space *space, int8_t *line, bool is_row, int beam) {
    if (*line == NO_LINE) {
        if (space->line_count == MAX_FLAGS) return false;
        *line = (int8_t)space->line_count++;
        space->lines[*line] = (beam_line){.is_row = is_row, .cell = beam};
    }
    space->lines[*line].beams |= UINT32_C(1) << (space->beam_count - 1);
    return true;
}

static bool add_beam(case_space *space, int beam) {
    if (space->beam_count == MAX_BEAMS) return false;
    space->beams[space->beam_count++] = beam;
    const cell_id *next = space->level->next[beam];
    pz_cell place = level_place(space->level, beam);
    bool lights_row = next[UP] != NO_CELL || next[DOWN] != NO_CELL;
    bool lights_col = next[LEFT] != NO_CELL || next[RIGHT] != NO_CELL;
    return (!lights_row || add_line(space, &space->row_line[place.row], true, beam)) &&
           (!lights_col || add_line(space, &space->col_line[place.col], false, beam));
}

static bool list_effects(case_space *space) {
    const compiled_level *level = space->level;
    for (int cell = 0; cell < level->cell_count; cell++) {
        if (level->kind[cell] == CELL_BEAM && !add_beam(space, cell)) return false;
        if (level->kind[cell] == CELL_BOMB && !space->now.covered[cell]) {
            if (space->bomb_count == MAX_BOMBS) return false;
            space->bombs[space->bomb_count++] = cell;
        }
        if (level->kind[cell] == CELL_SWAP && level->partner[cell] > cell) {
            if (space->swap_count < MAX_SPLIT_SWAPS) space->swaps[space->swap_count] = cell;
            space->swap_count++;
        }
        space->pair_count += level->partner[cell] > cell;
    }
    if (space->strokes <= MAX_STROKES_FOR_SPLITS)
        space->split_swaps = min_int(space->swap_count, MAX_SPLIT_SWAPS);
    return space->line_count + space->pair_count <= MAX_FLAGS;
}

bool case_space_begin(case_space *space, const compiled_level *level) {
    const drawing *drawn = &level->drawn;
    space->level = level;
    space->finished = drawn->count - level->growing;
    space->finished_length = drawn->begin[space->finished];
    space->strokes = level->strokes - space->finished;
    space->prefix = stroke_cells(drawn, space->finished);
    space->prefix_length = drawing_length(drawn) - space->finished_length;
    rules_play(level, drawn, space->finished, &space->now);

    space->swap_count = space->split_swaps = 0;
    space->bomb_count = space->beam_count = space->line_count = space->pair_count = 0;
    memset(space->row_line, NO_LINE, sizeof space->row_line);
    memset(space->col_line, NO_LINE, sizeof space->col_line);
    return space->strokes > 0 && (!level->has_effects || list_effects(space));
}

// ---- Decisions ----

static unsigned all_strokes(const case_space *space) {
    return (1U << space->strokes) - 1;
}

static int line_decision(const case_space *space, int line) {
    return DECIDE_BOMBS + space->bomb_count + line;
}

static int swap_decision(const case_space *space, int swap) {
    return line_decision(space, space->line_count) + swap;
}

int case_open_decisions(const case_space *space, const search_case *decisions) {
    return swap_decision(space, space->split_swaps) - decisions->decided;
}

bool case_has_constraints(const search_case *decisions) {
    return decisions->decided > DECIDE_STARTS;
}

// Two strokes can change places unless one of them is the prefix, the case has them light different
// lines, or a swap makes their order matter. The last is not looked at here.
static unsigned find_symmetric(const case_space *space, const search_case *decisions) {
    unsigned symmetric = all_strokes(space) & (space->prefix_length ? ~3U : ~1U);
    for (int decision = line_decision(space, 0);
         decision < min_int(decisions->decided, swap_decision(space, 0)); decision++)
        symmetric &= ~(decisions->choice[decision] ^ decisions->choice[decision] << 1);
    return symmetric;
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
static int color_options(const case_space *space, uint8_t *options) {
    int count = 0;
    if (space->level->goal_color != PZ_BLACK) options[count++] = 1;
    if (space->level->goal_color != PZ_WHITE) options[count++] = 0;
    return count;
}

// A set of starts, one for each stroke left. Under the free rules some may still go unused.
static int start_options(const case_space *space, uint8_t *options) {
    unsigned needed =
        space->prefix_length ? 1U << level_start_index(space->level, space->prefix[0]) : 0;
    int count = 0;
    for (unsigned starts = 1; starts < 1U << space->level->start_count; starts++)
        if (__builtin_popcount(starts) == space->strokes && !(starts & space->now.used_starts) &&
            (starts & needed) == needed)
            options[count++] = starts;
    return count;
}

// No stroke, or the first to cover the bomb. Where timing does not matter, stroke 0 stands for any.
static int bomb_options(const case_space *space, int bomb, uint8_t *options) {
    int count = 0, candidates = timing_matters(space->level, bomb) ? space->strokes : 1;
    options[count++] = 0;
    for (int stroke = 0; stroke < candidates; stroke++)
        options[count++] = 1U << stroke;
    return count;
}

// The strokes that light the line. Of two symmetric strokes, the later never lights it without the
// earlier.
static int line_options(const case_space *space, const search_case *decisions, uint8_t *options) {
    unsigned symmetric = space->swap_count ? 0 : find_symmetric(space, decisions);
    int count = 0;
    for (unsigned strokes = 0; strokes <= all_strokes(space); strokes++)
        if (!(strokes & symmetric & ~(strokes << 1))) options[count++] = strokes;
    return count;
}

// How many strokes cover the pair's first cell. That leaves its second little choice, where the
// flow bound would otherwise take both to be free.
static int swap_options(const case_space *space, uint8_t *options) {
    for (int count = 0; count <= space->strokes; count++)
        options[count] = count;
    return space->strokes + 1;
}

int case_options(const case_space *space, const search_case *decisions,
                 uint8_t options[MAX_OPTIONS]) {
    if (decisions->decided == DECIDE_COLOR) return color_options(space, options);
    if (decisions->decided == DECIDE_STARTS) return start_options(space, options);
    if (decisions->decided >= swap_decision(space, 0)) return swap_options(space, options);
    int bomb = decisions->decided - DECIDE_BOMBS;
    return bomb < space->bomb_count ? bomb_options(space, space->bombs[bomb], options)
                                    : line_options(space, decisions, options);
}

// ---- Constraints ----

static void constrain_starts(const case_space *space, const search_case *decisions,
                             constraints *required) {
    const compiled_level *level = space->level;
    bool all_drawn = true; // a stroke that lights a line cannot be left out
    for (int stroke = space->prefix_length > 0; stroke < space->strokes; stroke++)
        all_drawn &= required->lines[stroke] != 0;
    for (int start = 0; start < level->start_count; start++) {
        if (!(decisions->choice[DECIDE_STARTS] >> start & 1)) continue;
        cell_constraint *cell = &required->cells[level->starts[start]];
        bool is_prefix = space->prefix_length && space->prefix[0] == level->starts[start];
        cell->origins = is_prefix ? 1 : all_strokes(space) & (space->prefix_length ? ~1U : ~0U);
        cell->origin_needed = is_prefix || level->game || all_drawn;
        if (cell->origin_needed) cell->counts &= ~1U;
    }
    for (int step = 0; step < space->prefix_length; step++)
        required->cells[space->prefix[step]].must |= 1;
}

static void constrain_bomb(const case_space *space, const search_case *decisions, int index,
                           constraints *required) {
    int bomb = space->bombs[index];
    bool decided = DECIDE_BOMBS + index < decisions->decided;
    unsigned first = decided ? decisions->choice[DECIDE_BOMBS + index] : 0;
    if (decided) required->cells[bomb].counts &= first ? ~1U : 1U;
    if (first && timing_matters(space->level, bomb)) {
        required->cells[bomb].must |= first;
        required->cells[bomb].banned |= first - 1;
        required->symmetric = 0;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int cell = space->level->next[bomb][direction];
        if (cell == NO_CELL) continue;
        required->cells[cell].blasted ^= first;
        if (!decided) required->cells[cell].counted = 0;
    }
}

// The strokes that may light a line.
static unsigned lighters(const case_space *space, const search_case *decisions, int line) {
    if (line == NO_LINE) return 0;
    int decision = line_decision(space, line);
    return decision < decisions->decided ? decisions->choice[decision] : all_strokes(space);
}

static void constrain_line(const case_space *space, const search_case *decisions, int index,
                           constraints *required) {
    const compiled_level *level = space->level;
    const beam_line *line = &space->lines[index];
    unsigned strokes = lighters(space, decisions, index);
    bool decided = line_decision(space, index) < decisions->decided;
    for (int stroke = 0; decided && stroke < space->strokes; stroke++)
        required->lines[stroke] |= (strokes >> stroke & 1) << index;

    pz_cell place = level_place(level, line->cell);
    int *along = line->is_row ? &place.col : &place.row;
    for (*along = 0; level_cell(level, place) != NO_CELL; ++*along) {
        int at = level_cell(level, place);
        cell_constraint *cell = &required->cells[at];
        if (decided) cell->lit |= strokes;
        if (!decided) cell->counted = 0;
        if (level->kind[at] == CELL_BEAM)
            cell->banned = ~(lighters(space, decisions, space->row_line[place.row]) |
                             lighters(space, decisions, space->col_line[place.col]));
    }
}

// Finds the line a beam of its own among those not yet `tried`, moving other lines if need be.
static bool match_line(const case_space *space, int line, int8_t *line_of, uint32_t *tried) {
    for (uint32_t open; (open = space->lines[line].beams & ~*tried);) {
        int beam = __builtin_ctz(open);
        *tried |= UINT32_C(1) << beam;
        if (line_of[beam] != NO_LINE && !match_line(space, line_of[beam], line_of, tried)) continue;
        line_of[beam] = (int8_t)line;
        return true;
    }
    return false;
}

// A stroke enters a beam once, so each line it lights needs a different beam. It must cover the
// beams that every such matching uses.
static bool constrain_beams(const case_space *space, int stroke, constraints *required) {
    int8_t line_of[MAX_BEAMS];
    memset(line_of, NO_LINE, sizeof line_of);
    for (int line = 0; line < space->line_count; line++)
        if (required->lines[stroke] >> line & 1 &&
            !match_line(space, line, line_of, &(uint32_t){0}))
            return false;
    for (int beam = 0; beam < space->beam_count; beam++) {
        if (line_of[beam] == NO_LINE) continue;
        if (match_line(space, line_of[beam], line_of, &(uint32_t){UINT32_C(1) << beam}))
            line_of[beam] = NO_LINE;
        else
            required->cells[space->beams[beam]].must |= 1U << stroke;
    }
    return true;
}

// The sizes of the sets of strokes that meet the rest of the constraint, as bits.
static unsigned possible_counts(const case_space *space, const cell_constraint *cell) {
    if (cell->must & cell->banned) return 0;
    unsigned optional = all_strokes(space) & ~cell->must & ~cell->banned;
    unsigned by_parity[2] = {1, 0};
    for (int stroke = 0; stroke < space->strokes; stroke++) {
        unsigned flips = cell->counted >> stroke & 1;
        unsigned even = by_parity[flips] << 1, odd = by_parity[!flips] << 1;
        if (cell->must >> stroke & 1) by_parity[0] = by_parity[1] = 0;
        if ((cell->must | optional) >> stroke & 1) by_parity[0] |= even, by_parity[1] |= odd;
    }
    return by_parity[cell->odd];
}

// A stroke that lights a cell flips it once whether it covers it or not, so only the others count.
static bool finish_constraint(const case_space *space, int at, constraints *required) {
    const compiled_level *level = space->level;
    cell_constraint *cell = &required->cells[at];
    if (!level_walkable(level, at)) {
        cell->counts = 1;
        return !cell->wrong;
    }
    if (level->partner[at] != NO_CELL) cell->counted = 0;
    if (cell->counted) cell->odd = cell->wrong ^ __builtin_parity(cell->lit ^ cell->blasted);
    cell->counted &= ~cell->lit;
    if (level->kind[at] == CELL_LINK) {
        if (cell->wrong != required->cells[level->partner[at]].wrong) return false;
        if (cell->wrong) cell->counts &= ~1U;
    }
    unsigned open = cell->counted & ~cell->must & ~cell->banned;
    if (!(open & (open - 1))) { // parity leaves the one open stroke no choice
        bool covers = __builtin_parity(cell->counted & cell->must) != cell->odd;
        *(covers ? &cell->must : &cell->banned) |= open;
    }
    cell->counts &= possible_counts(space, cell);
    return cell->counts != 0;
}

static bool allows(const cell_constraint *cell, unsigned cover) {
    return cell->counts >> __builtin_popcount(cover) & 1 && !(cover & cell->banned) &&
           !(cell->must & ~cover);
}

// The set with a stroke and the one before it exchanged.
static unsigned exchange(unsigned strokes, int stroke) {
    return (strokes >> stroke ^ strokes >> (stroke - 1)) & 1 ? strokes ^ 3U << (stroke - 1)
                                                             : strokes;
}

// Keeps as symmetric only the strokes that leave the pair right in either order.
static void narrow_symmetric(const case_space *space, int first, const unsigned *covers,
                             constraints *required) {
    for (int stroke = 1; stroke < space->strokes; stroke++)
        if (required->symmetric >> stroke & 1 &&
            !pair_is_right(space, required, first, exchange(covers[0], stroke),
                           exchange(covers[1], stroke)))
            required->symmetric ^= 1U << stroke;
}

// Narrows both cells' constraints to what the sets of strokes that leave the pair right have in
// common.
static bool constrain_swap(const case_space *space, int first, int count, constraints *required) {
    cell_constraint *pair[] = {&required->cells[first],
                               &required->cells[space->level->partner[first]]};
    unsigned covers[2], possible[2] = {0}, always[2] = {~0U, ~0U}, ever[2] = {0};
    pair[0]->counts &= 1U << count;
    for (covers[0] = 0; covers[0] <= all_strokes(space); covers[0]++) {
        if (!allows(pair[0], covers[0])) continue;
        for (covers[1] = 0; covers[1] <= all_strokes(space); covers[1]++) {
            if (!allows(pair[1], covers[1]) ||
                !pair_is_right(space, required, first, covers[0], covers[1]))
                continue;
            narrow_symmetric(space, first, covers, required);
            for (int i = 0; i < 2; i++) {
                possible[i] |= 1U << __builtin_popcount(covers[i]);
                always[i] &= covers[i];
                ever[i] |= covers[i];
            }
        }
    }
    for (int i = 0; i < 2; i++) {
        pair[i]->counts = possible[i];
        pair[i]->must = always[i];
        pair[i]->banned = ~ever[i];
    }
    return possible[0] != 0;
}

bool case_constraints(const case_space *space, const search_case *decisions,
                      constraints *required) {
    const compiled_level *level = space->level;
    *required = (constraints){.symmetric = find_symmetric(space, decisions),
                              .color = decisions->choice[DECIDE_COLOR] ? PZ_WHITE : PZ_BLACK};
    for (int cell = 0; cell < level->cell_count; cell++)
        required->cells[cell] = (cell_constraint){
            .counts = UINT16_MAX,
            .counted = all_strokes(space),
            .wrong = space->now.color[cell] == -level_wanted(level, cell, required->color),
        };
    for (int bomb = 0; bomb < space->bomb_count; bomb++)
        constrain_bomb(space, decisions, bomb, required);
    for (int line = 0; line < space->line_count; line++)
        constrain_line(space, decisions, line, required);
    for (int stroke = 0; stroke < space->strokes; stroke++)
        if (required->lines[stroke] && !constrain_beams(space, stroke, required)) return false;
    constrain_starts(space, decisions, required);
    for (int cell = 0; cell < level->cell_count; cell++)
        if (!finish_constraint(space, cell, required)) return false;
    if (decisions->decided < swap_decision(space, space->swap_count) && space->swap_count)
        required->symmetric = 0;
    for (int swap = 0; swap_decision(space, swap) < decisions->decided; swap++)
        if (!constrain_swap(space, space->swaps[swap],
                            decisions->choice[swap_decision(space, swap)], required))
            return false;
    return true;
}

bool pair_is_right(const case_space *space, const constraints *required, int cell, unsigned cover,
                   unsigned partner_cover) {
    const compiled_level *level = space->level;
    int partner = level->partner[cell];
    const cell_constraint *own = &required->cells[cell], *other = &required->cells[partner];
    if (level->kind[cell] == CELL_LINK)
        return __builtin_parity(cover & partner_cover) == own->wrong;

    // Follow the two colours through the strokes.
    bool white = space->now.color[cell] == PZ_WHITE;
    bool partner_white = space->now.color[partner] == PZ_WHITE;
    for (unsigned stroke = 1; stroke <= all_strokes(space); stroke <<= 1) {
        white ^= !!(stroke & ((own->lit & ~cover) ^ own->blasted));
        partner_white ^= !!(stroke & ((other->lit & ~partner_cover) ^ other->blasted));
        bool exchange = (stroke & (cover ^ partner_cover)) && white != partner_white;
        white ^= exchange ^ !!(stroke & cover);
        partner_white ^= exchange ^ !!(stroke & partner_cover);
    }
    return white == (level_wanted(level, cell, required->color) == PZ_WHITE) &&
           partner_white == (level_wanted(level, partner, required->color) == PZ_WHITE);
}
