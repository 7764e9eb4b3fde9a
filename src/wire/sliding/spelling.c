// From tokens to tiles, by one choice of what the doubtful marks are.
#include "wire/sliding/written.h"

// A sign can only be a blank here, since no tile is negative.
static uint16_t tile_of_character(const char *at) {
    return is_digit(*at) ? *at - '0' : tile_named((slice){at, 1});
}

static bool could_be_glued(const token *word) {
    for (int i = 0; i < word->length; i++)
        if (tile_of_character(word->bytes + i) == NO_TILE) return false;
    return true;
}

unsigned spelling_choices(const written_board *board) {
    const token *first = board->tokens.items, *end = first + board->tokens.count;
    unsigned choices = 0;
    int spaces = 0;
    for (const token *next = first; next < end; next++) {
        if (next->kind != TOKEN_WORD || next->length > 1) choices |= 1U << next->kind;
        spaces += next->kind == TOKEN_SPACE;
    }
    return spaces == 1 ? choices : choices & ~(1U << TOKEN_SPACE);
}

static bool is_word_in_row(const token *word, unsigned gap) {
    return word->kind != TOKEN_EMPTY_LAST && word->kind != TOKEN_DASH &&
           !(gap & (GAP_ROW_END | GAP_BRACKET));
}

// As a separator, a dash stands between two tiles of a row, and nothing between two delimiters.
static bool looks_like_blank(const token *mark, const token *first, const token *end) {
    if (mark->kind != TOKEN_DASH) return mark->kind == TOKEN_EMPTY;
    return mark == first || mark + 1 == end || !is_word_in_row(mark - 1, mark->gap) ||
           !is_word_in_row(mark + 1, mark[1].gap);
}

static void append(tile_store *store, tile_run *run, uint16_t tile, unsigned gap) {
    if (run->count > MAX_WRITTEN_TILES) return;
    store->tile[run->count] = tile;
    store->gap[run->count++] = (uint16_t)gap;
}

// Glued tiles have gaps only between rows or boards, and so at even steps after any size.
static bool has_even_words(const tile_run *run) {
    int width = 0;
    for (int i = run->count - 1, length = 1; i >= 0; i--, length++) {
        if (i > 0 && !run->gap[i]) continue;
        if (!width) width = length;
        bool is_size = length == 1 && i < 2;
        if (width == 1 || (length != width && !is_size)) return false;
        length = 0;
    }
    return true;
}

bool spell(const written_board *board, int first, unsigned spelling, tile_store *store,
           tile_run *run) {
    *run =
        (tile_run){.source = board, .tile = store->tile, .gap = store->gap, .spelling = spelling};
    const token *begin = board->tokens.items + first;
    const token *end = board->tokens.items + board->tokens.count;
    bool glued = spelling & SPELT_GLUED;
    if (!glued && spelling & 1U << TOKEN_SPACE) return false;

    unsigned gap = 0, passed = 0;
    for (const token *next = begin; next < end; next++) {
        if (next->kind != TOKEN_WORD && !(spelling & 1U << next->kind)) {
            gap |= token_as_gap(next);
            passed |= 1U << next->kind;
            run->passed_blank |= looks_like_blank(next, begin, end);
            continue;
        }
        gap |= next->gap;
        if (!glued && !gap && run->count) return false;
        if (!glued || next->kind != TOKEN_WORD || next->length < 2) {
            append(store, run, next->value, gap);
        } else if (could_be_glued(next)) {
            for (int i = 0; i < next->length; i++)
                append(store, run, tile_of_character(next->bytes + i), i ? 0 : gap);
        } else {
            return false;
        }
        gap = 0;
    }
    // Empty cells at both ends of rows are more likely blanks than a margin, unless it is drawn.
    const unsigned both_ends = 1U << TOKEN_EMPTY_FIRST | 1U << TOKEN_EMPTY_LAST;
    run->passed_blank |= (passed & both_ends) == both_ends && !(gap & GAP_PIPE);
    return run->count && (!glued || has_even_words(run));
}
