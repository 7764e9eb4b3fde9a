// Playing moves by the rules of every variant.
#include "sliding/check.h"

#include "core/fault.h"
#include "sliding/rules.h"

#include <stdio.h>
#include <string.h>

// A move list is as good as random to a branch predictor, so a letter's effect is looked up.
static const struct {
    int8_t down, right;
} STEP_OF_LETTER[UINT8_MAX + 1] = {
    ['U'] = {-1, 0}, ['D'] = {1, 0}, ['L'] = {0, -1}, ['R'] = {0, 1}};

static pz_cell cell_ahead(pz_cell cell, char letter, int steps) {
    return (pz_cell){cell.row + steps * STEP_OF_LETTER[(uint8_t)letter].down,
                     cell.col + steps * STEP_OF_LETTER[(uint8_t)letter].right};
}

static bool is_letter(char letter) {
    return STEP_OF_LETTER[(uint8_t)letter].down | STEP_OF_LETTER[(uint8_t)letter].right;
}

static int index_of(const sliding_cursor *at, pz_cell cell) {
    return cell.row * at->puzzle->cols + cell.col;
}

static bool is_inside(const sliding_cursor *at, pz_cell cell) {
    return cell.row >= 0 && cell.row < at->puzzle->rows && cell.col >= 0 &&
           cell.col < at->puzzle->cols;
}

// How many tiles lie in line with `blank`, up to `most`.
static int tiles_in_line(const sliding_cursor *at, pz_cell blank, char letter, int most) {
    int count = 0;
    for (; count < most; count++) {
        blank = cell_ahead(blank, letter, 1);
        if (!is_inside(at, blank)) break;
        int tile = at->board[index_of(at, blank)];
        if (tile == PZ_BLANK || tile == PZ_WALL) break;
    }
    return count;
}

static int item_count(const pz_moves *moves, int item) {
    return moves->letters && moves->counts ? moves->counts[item] : 1;
}

// ---- Reading an item ----

// Counts the moves of one blank that fit the item, and aims the cursor at the last of them.
static int match_moves_of(sliding_cursor *at, pz_cell blank) {
    const pz_moves *moves = &at->play.moves;
    int item = at->item, matches = 0, fewest = item_count(moves, item);
    int most = !moves->letters && at->puzzle->metric == PZ_METRIC_MULTI ? PZ_MAX_SIDE : fewest;
    for (const char *letter = MOVE_LETTERS; *letter; letter++) {
        if (moves->letters && moves->letters[item] != *letter) continue;
        for (int count = tiles_in_line(at, blank, *letter, most); count >= fewest; count--) {
            int from = index_of(at, cell_ahead(blank, *letter, count));
            if (moves->from && moves->from[item] != from) continue;
            if (at->play.tiles && at->play.tiles[item] != at->board[from]) continue;
            at->blank = blank;
            at->letter = *letter;
            at->steps_left = count;
            matches++;
        }
    }
    return matches;
}

static int match_moves(sliding_cursor *at) {
    const pz_moves *moves = &at->play.moves;
    int cols = at->puzzle->cols, matches = 0;
    if (at->one_blank) return match_moves_of(at, at->blank);
    if (moves->letters && moves->from) {
        pz_cell from = {moves->from[at->item] / cols, moves->from[at->item] % cols};
        pz_cell blank = cell_ahead(from, moves->letters[at->item], -item_count(moves, at->item));
        bool is_blank = is_inside(at, blank) && at->board[index_of(at, blank)] == PZ_BLANK;
        return is_blank ? match_moves_of(at, blank) : 0;
    }
    for (int cell = 0; cell < at->puzzle->rows * cols && matches < 2; cell++)
        if (at->board[cell] == PZ_BLANK)
            matches += match_moves_of(at, (pz_cell){cell / cols, cell % cols});
    return matches;
}

// Settles which blank goes which way, and how far.
static play_trouble read_item(sliding_cursor *at) {
    const pz_moves *moves = &at->play.moves;
    if (moves->letters) {
        at->letter = moves->letters[at->item];
        at->steps_left = item_count(moves, at->item);
        if (!is_letter(at->letter) || !at->steps_left) return TROUBLE_UNREADABLE;
        if (at->one_blank && !moves->from && !at->play.tiles) return TROUBLE_NONE;
    } else if (!at->play.tiles) {
        return TROUBLE_UNREADABLE;
    }
    int matches = match_moves(at);
    return matches == 1 ? TROUBLE_NONE : matches ? TROUBLE_AMBIGUOUS : TROUBLE_NO_MATCH;
}

// ---- Stepping ----

static bool has_one_blank(const pz_tile_puzzle *puzzle) {
    return !puzzle->goal || count_blanks(puzzle) == 1;
}

void sliding_cursor_begin(sliding_cursor *at, const pz_tile_puzzle *puzzle,
                          const sliding_play *play) {
    int blank = cell_of_blank(puzzle->board);
    memcpy(at->board, puzzle->board, puzzle->rows * puzzle->cols * sizeof *at->board);
    at->played = at->item = at->steps_left = 0;
    at->trouble = TROUBLE_NONE;
    at->puzzle = puzzle;
    at->play = *play;
    at->one_blank = has_one_blank(puzzle);
    at->blank = (pz_cell){blank / puzzle->cols, blank % puzzle->cols};
}

bool sliding_cursor_next(sliding_cursor *at) {
    if (at->trouble || at->item >= at->play.moves.length) return false;
    if (!at->steps_left) at->trouble = read_item(at);
    if (at->trouble) return false;
    int count = at->puzzle->metric == PZ_METRIC_MULTI ? at->steps_left : 1;
    if (tiles_in_line(at, at->blank, at->letter, count) < count) {
        at->trouble = TROUBLE_BLOCKED;
        return false;
    }
    for (int step = 0; step < count; step++) {
        int emptied = index_of(at, at->blank);
        at->blank = cell_ahead(at->blank, at->letter, 1);
        at->from = index_of(at, at->blank);
        at->tile = at->board[emptied] = at->board[at->from];
        at->board[at->from] = PZ_BLANK;
    }
    at->count = count;
    at->steps_left -= count;
    at->item += !at->steps_left;
    at->played++;
    return true;
}

// Every answer is replayed before it is sent, and for a small board that is much of a request's
// cost. So the usual kind of answer has a loop of its own.
static bool letters_win(const pz_tile_puzzle *puzzle, const pz_moves *moves, uint16_t *tiles) {
    uint16_t board[PZ_MAX_CELLS];
    int rows = puzzle->rows, cols = puzzle->cols;
    memcpy(board, puzzle->board, rows * cols * sizeof *board);
    int blank = cell_of_blank(board);
    pz_cell place = {blank / cols, blank % cols};
    const char *letters = moves->letters;
    for (int i = 0, length = moves->length; i < length; i++) {
        place = cell_ahead(place, letters[i], 1);
        int cell = place.row * cols + place.col;
        if ((unsigned)place.row >= (unsigned)rows || (unsigned)place.col >= (unsigned)cols ||
            cell == blank || board[cell] == PZ_WALL)
            return false;
        if (tiles) tiles[i] = board[cell];
        board[blank] = board[cell];
        board[blank = cell] = PZ_BLANK;
    }
    return first_wrong_cell(puzzle, board) < 0;
}

bool sliding_wins(const pz_tile_puzzle *puzzle, const pz_moves *moves, uint16_t *tiles) {
    if (moves->letters && !moves->counts && !moves->from && has_one_blank(puzzle))
        return letters_win(puzzle, moves, tiles);
    sliding_cursor at;
    sliding_cursor_begin(&at, puzzle, &(sliding_play){.moves = *moves});
    while (sliding_cursor_next(&at))
        if (tiles) tiles[at.played - 1] = at.tile;
    return !at.trouble && first_wrong_cell(puzzle, at.board) < 0;
}

// ---- Explaining ----

static void explain_blocked(const sliding_cursor *at, char *words) {
    int free = tiles_in_line(at, at->blank, at->letter, PZ_MAX_SIDE);
    pz_cell beyond = cell_ahead(at->blank, at->letter, free + 1);
    snprintf(words, TROUBLE_BYTES,
             " takes the blank %s from row %d, column %d. A letter is the way the blank goes, "
             "unless the direction is the tile's.",
             is_inside(at, beyond) ? "into a wall" : "off the board", at->blank.row, at->blank.col);
}

static void explain_no_match(const sliding_cursor *at, char *words) {
    const sliding_play *play = &at->play;
    int cols = at->puzzle->cols;
    const char *place = at->puzzle->metric == PZ_METRIC_MULTI ? "in line with" : "next to";
    const char *way = play->moves.letters ? " on that side" : "";
    if (play->tiles)
        snprintf(words, TROUBLE_BYTES, " pushes tile %d, which is not %s a blank%s.",
                 play->tiles[at->item], place, way);
    else if (play->moves.from)
        snprintf(words, TROUBLE_BYTES,
                 " pushes from row %d, column %d, where there is no tile %s a blank%s.",
                 play->moves.from[at->item] / cols, play->moves.from[at->item] % cols, place, way);
    else
        snprintf(words, TROUBLE_BYTES, " is one that no blank can make.");
}

void sliding_cursor_explain(const sliding_cursor *at, char words[TROUBLE_BYTES]) {
    if (at->trouble == TROUBLE_BLOCKED)
        explain_blocked(at, words);
    else if (at->trouble == TROUBLE_NO_MATCH)
        explain_no_match(at, words);
    else if (at->trouble == TROUBLE_UNREADABLE)
        snprintf(words, TROUBLE_BYTES, " is not one of U, D, L and R, with a count of 1 or more.");
    else
        snprintf(words, TROUBLE_BYTES, " could be more than one move on this board. Send %s.",
                 at->one_blank ? "the letters of the moves"
                               : "the letters, and in `from` the cell of each tile pushed");
}

// ---- Checking ----

static int moves_sent(const pz_tile_puzzle *puzzle, const pz_moves *moves) {
    int length = 0;
    for (int item = 0; item < moves->length; item++)
        length += puzzle->metric == PZ_METRIC_MULTI ? 1 : item_count(moves, item);
    return length;
}

bool sliding_check(const pz_tile_puzzle *puzzle, const sliding_play *play, play_verdict *verdict,
                   uint16_t *board, pz_fault *fault) {
    sliding_cursor at;
    sliding_cursor_begin(&at, puzzle, play);
    while (sliding_cursor_next(&at))
        continue;
    memcpy(board, at.board, puzzle->rows * puzzle->cols * sizeof *board);
    *verdict = (play_verdict){.status = first_wrong_cell(puzzle, board) < 0 ? PZ_WON : PZ_NOT_WON,
                              .length = moves_sent(puzzle, &play->moves),
                              .step = -1};
    if (!at.trouble) return true;

    char why[TROUBLE_BYTES];
    sliding_cursor_explain(&at, why);
    if (at.trouble == TROUBLE_UNREADABLE || at.trouble == TROUBLE_AMBIGUOUS)
        return fault_set(fault, play->moves.letters ? "moves" : "tiles", at.item, -1,
                         "Move %d (counting from 0)%s", at.item, why);
    verdict->status = PZ_ILLEGAL;
    verdict->step = at.played;
    snprintf(verdict->reason, sizeof verdict->reason, "Move %d (counting from 0)%s", at.played,
             why);
    return true;
}
