// The rules and validation, on levels small enough to work out by eye.
#include "sameworld/rules.h"
#include "tests/sameworld/samples.h"
#include "tests/support/suite.h"

#include <limits.h>
#include <string.h>

// A level as text; see samples.h.
typedef struct {
    const char *board, *starts, *locked, *hollow, *beams, *bombs, *swaps, *links;
    const char *strokes[3];
    pz_sameworld_rules rules;
    int allowed, color;
} written;

static const char *or_empty(const char *text) {
    return text ? text : "";
}

// The strokes become the level's `drawn`.
static void read_level(sample *out, const written *text) {
    sample_picture(out, text->board);
    pz_level *level = &out->level;
    level->starts = sample_cells(out, or_empty(text->starts));
    level->locked = sample_cells(out, or_empty(text->locked));
    level->hollow = sample_cells(out, or_empty(text->hollow));
    level->beams = sample_cells(out, or_empty(text->beams));
    level->bombs = sample_cells(out, or_empty(text->bombs));
    level->swaps = sample_pairs(out, or_empty(text->swaps));
    level->links = sample_pairs(out, or_empty(text->links));
    level->rules = text->rules;
    level->strokes = text->allowed;
    level->color = text->color;
    for (int i = 0; i < 3 && text->strokes[i]; i++)
        sample_draw(out, text->strokes[i]);
}

static const struct {
    written level;
    const char *after;
} effects[] = {
    // Strokes flip what they cover, each other's cells too.
    {{"WWW/WWW", "00 11", .strokes = {"00 01 02", "11 01"}}, "BWB/WBW"},
    // A beam lights the line across the step, over holes, but not locked, linked or own cells.
    {{"WW/WW/W./WW/WW/WW", "00", .locked = "41", .beams = "01", .links = "50 51",
      .strokes = {"00 01 11"}},
     "BB/WB/W./WB/WW/WW"},
    // Two beams on one line light it once, and where two lines cross it flips once.
    {{"WWW/WWW/WWW", "00", .beams = "10 11", .strokes = {"00 10 20 21 11"}}, "BWW/BBB/BBW"},
    {{"WWW/WWW/WWW", "00", .beams = "10 22", .strokes = {"00 10 20 21 22"}}, "BWB/BBB/BBB"},
    // A bomb flips its neighbours, on the stroke or not, for the first stroke only.
    {{"WWW/WWW", "00 02", .bombs = "01", .strokes = {"00 01"}}, "WBB/WBW"},
    {{"WWW/WWW", "00 02", .bombs = "01", .strokes = {"00 01", "02 01"}}, "WWW/WBW"},
    // A swap exchanges before the stroke flips, and only if one cell is covered.
    {{"WWB", "00", .swaps = "01 02", .strokes = {"00 01"}}, "BWW"},
    {{"WWB", "00", .swaps = "01 02", .strokes = {"00 01 02"}}, "BBW"},
    // A bomb goes off before a swap.
    {{"WWWWW", "00", .bombs = "01", .swaps = "02 04", .strokes = {"00 01 02"}}, "WBBWB"},
    // Linked cells flip only together.
    {{"WWW", "00", .links = "01 02", .strokes = {"00 01"}}, "BWW"},
    {{"WWW", "00", .links = "01 02", .strokes = {"00 01 02"}}, "BBB"},
};

START_TEST(strokes_have_their_effects) {
    sample source, expected;
    read_level(&source, &effects[_i].level);
    sample_picture(&expected, effects[_i].after);
    compiled_level level;
    position now;
    level_compile(&level, &source.level);
    rules_begin(&level, &now);
    for (int i = 0; i < level.drawn.count; i++)
        rules_draw(&level, &now, stroke_cells(&level.drawn, i), stroke_length(&level.drawn, i));
    ck_assert_mem_eq(now.color, expected.board, level.cell_count);
}
END_TEST

static const struct {
    written level;
    int color;
} answers[] = {
    {{"WBB", "01", .strokes = {"01 02"}}, PZ_WHITE},
    {{"WBB", "01", .strokes = {"01"}}, 0},
    {{"WBB", "01", .color = PZ_BLACK, .strokes = {"01 02"}}, 0},
    {{"WBB", "01", .hollow = "02", .strokes = {"01"}}, PZ_WHITE},
    {{"WBW", "01", .locked = "00", .strokes = {"01 02"}}, 0},
    {{"WB", "01", .strokes = {"01"}}, PZ_WHITE},
    {{"WB", "01", .rules = PZ_RULES_GAME, .strokes = {"01"}}, 0},
    {{"WBB", "00 01", .rules = PZ_RULES_GAME, .strokes = {"01 02"}}, 0},
    {{"WBB", "00 01", .rules = PZ_RULES_GAME, .allowed = 1, .strokes = {"01 02"}}, PZ_WHITE},
    {{"BWB", "00 02", .allowed = 1, .strokes = {"00", "02"}}, 0},
    {{"BWB", "00", .strokes = {"00 02"}}, 0},
    {{"WB", "01", .strokes = {"01 02"}}, 0},
    {{"WW", "00", .strokes = {""}}, 0},
};

START_TEST(replay_accepts_only_legal_wins) {
    sample source;
    read_level(&source, &answers[_i].level);
    int count = source.level.drawn_count;
    source.level.drawn_count = 0;
    ck_assert_int_eq(sameworld_replay(&source.level, source.drawn, count), answers[_i].color);
}
END_TEST

START_TEST(an_answer_must_begin_with_drawn) {
    sample source;
    read_level(&source, &(written){"BBW/BBW", "00", .strokes = {"00 01"}});
    pz_cells clockwise = sample_cells(&source, "00 01 11 10");
    pz_cells anticlockwise = sample_cells(&source, "00 10 11 01");
    ck_assert_int_eq(sameworld_replay(&source.level, &clockwise, 1), PZ_WHITE);
    ck_assert_int_eq(sameworld_replay(&source.level, &anticlockwise, 1), 0);
    source.level.drawn_finished = true;
    ck_assert_int_eq(sameworld_replay(&source.level, &clockwise, 1), 0);
}
END_TEST

static const struct {
    written level;
    const char *field, *words;
    int item, part;
} refusals[] = {
    {{"", .starts = "00"}, "board", "empty", -1, -1},
    {{"../..", .starts = "00"}, "board", "all holes", -1, -1},
    {{.board = "WB"}, "starts", "no start", -1, -1},
    {{"W.", .starts = "00 01"}, "starts", "[0, 1] of `starts` is a hole", 1, -1},
    {{"WB", .starts = "10"}, "starts", "off the board", 0, -1},
    {{"WB", .starts = "01 01"}, "starts", "twice", 1, -1},
    {{"WB", "00", .allowed = 2}, "strokes", "from 1", -1, -1},
    {{"WB", "00", .color = 2}, "color", "1 for white", -1, -1},
    {{"WB", "00", .rules = 2}, "rules", "game", -1, -1},
    {{"WB", "00", .locked = "00"}, "locked", "both `starts` and `locked`", 0, -1},
    {{"WB", "00", .hollow = "00 01 00"}, "hollow", "twice", 2, -1},
    {{"WB", "00", .swaps = "01 01"}, "swaps", "twice", 0, 1},
    {{"WBW", "00", .bombs = "02", .links = "01 02"}, "links", "`bombs`", 0, 1},
    {{"WB", "00", .strokes = {""}}, "drawn", "empty", 0, -1},
    {{"WB", "00", .strokes = {"01"}}, "drawn", "not a start", 0, 0},
    {{"WB", "00 01", .strokes = {"00", "00"}}, "drawn", "earlier stroke", 1, 0},
    {{"WB", "00", .strokes = {"00 01 02"}}, "drawn", "step 2: cell [0, 2] is off", 0, 2},
    {{"WB", "00", .strokes = {"00 01 00 01 00"}}, "drawn", "cross itself", 0, 2},
    {{"WB/WB", "01", .strokes = {"01 10"}}, "drawn", "not next to", 0, 1},
    {{"W.", "00", .strokes = {"00 01"}}, "drawn", "hole", 0, 1},
    {{"WB", "00", .locked = "01", .strokes = {"00 01"}}, "drawn", "locked", 0, 1},
    {{"WB", "00 01", .allowed = 1, .strokes = {"00", "01"}}, "drawn", "too many", 1, -1},
    {{"WB", "00 01", .rules = PZ_RULES_GAME, .strokes = {"00", "01"}}, "drawn", "two cells", 0, 0},
};

START_TEST(validation_names_the_cause_and_the_place) {
    sample source;
    pz_fault fault;
    read_level(&source, &refusals[_i].level);
    ck_assert(!sameworld_validate(&source.level, &fault));
    ck_assert_str_eq(fault.field, refusals[_i].field);
    ck_assert_msg(strstr(fault.detail, refusals[_i].words), "%s", fault.detail);
    ck_assert_int_eq(fault.index[0], refusals[_i].item);
    ck_assert_int_eq(fault.index[1], refusals[_i].part);
    ck_assert(!fault.over_limit);
}
END_TEST

START_TEST(validation_refuses_wild_numbers) {
    sample source;
    pz_fault fault;
    read_level(&source, &(written){"WWWWWWWWW", .starts = "00 01 02 03 04 05 06 07 08"});
    ck_assert(!sameworld_validate(&source.level, &fault) && fault.over_limit);
    source.level.starts.count = PZ_MAX_STARTS;
    ck_assert(sameworld_validate(&source.level, &fault));

    source.cells[2] = (pz_cell){INT_MAX, INT_MIN};
    ck_assert(!sameworld_validate(&source.level, &fault));
    ck_assert(fault.has_cell && fault.cell.row == INT_MAX && fault.index[0] == 2);
    source.board[4] = 2;
    ck_assert(!sameworld_validate(&source.level, &fault));
    ck_assert(fault.has_cell && fault.cell.col == 4 && strcmp(fault.field, "board") == 0);
    source.level.rows = PZ_MAX_SIDE + 1;
    ck_assert(!sameworld_validate(&source.level, &fault) && fault.over_limit);
}
END_TEST

#define COUNT(rows) (sizeof(rows) / sizeof *(rows))

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, strokes_have_their_effects, 0, COUNT(effects));
    tcase_add_loop_test(tests, replay_accepts_only_legal_wins, 0, COUNT(answers));
    tcase_add_test(tests, an_answer_must_begin_with_drawn);
    tcase_add_loop_test(tests, validation_names_the_cause_and_the_place, 0, COUNT(refusals));
    tcase_add_test(tests, validation_refuses_wild_numbers);
}
