#include "tests/wire/reading.h"
#include "wire/sameworld/wire.h"

static pz_lease lease;
static problem found;

static bool read_body(const char *body, sameworld_request *request) {
    if (!lease.memory) lease.memory = pz_memory_create(32 << 20);
    reader in;
    bool accepted =
        reader_open(&in, slice_of(body), &lease, &found) && read_sameworld_request(&in, request);
    reader_close(&in);
    return accepted;
}

#define LEVEL "\"board\":[[1,-1,1],[0,-1,0]],\"starts\":[[0,1]]"

static const char *const SPELLINGS[] = {
    ("{" LEVEL ",\"rules\":null,\"locked\":[],\"swaps\":null,\"drawn\":[]}"),
    "{\"board\":[[1,-1,1],[null,-1]],\"starts\":[[0,1]],\"rules\":\"FREE\"}",
    "{\"board\":[\"WbW\",\".B\"],\"starts\":[[\"0\",1.0]]}",
    "{\"board\":[[\"w\",\"-1\",1],\".B. \"],\"starts\":[[0,1]]}",
    "{\"board\":\"WBW/.B.\",\"starts\":[[0,1]]}",
    "{\"board\":\"\\nWBW\\r\\n.B\\r\\n\",\"starts\":[[0,1]]}",
    "{\"board\":\"WBW\\r.B\\r\",\"starts\":[[0,1]]}",
    "{1, -1, 1},\r{0, -1, 0}\r\r{0, 1}\r",
    "{1, -1, 1},\n{0, -1, 0}\n\n{0, 1}\n",
    "\xef\xbb\xbf{ 1,-1,1, },\r\n{0,-1},\r\n \r\n\r\n{0, 1},\r\n",
    "{\n{1, -1, 1},\n{0, -1, 0}\n};\n\n{{0, 1}};",
};

START_TEST(spellings_mean_what_they_say) {
    sameworld_request request;
    ck_assert_msg(read_body(SPELLINGS[_i], &request), "%s: %s", SPELLINGS[_i], found.detail);
    char text[256] = "";
    buffer out = buffer_over(text, sizeof text - 1, NULL);
    put_sameworld_level(&out, &request.level);
    ck_assert_str_eq(text, "{" LEVEL ",\"rules\":\"free\"}");
    ck_assert(!request.zero_as_colour);
}
END_TEST

START_TEST(every_field_reaches_the_level) {
    sameworld_request request;
    ck_assert(read_body("{\"board\":[\"WWWW\",\"WWWW\",\"WWWW\"],\"starts\":[[0,0],[0,1]],"
                        "\"rules\":\"game\",\"strokes\":1,\"color\":\"black\",\"locked\":[[0,2]],"
                        "\"hollow\":[[0,3]],\"beams\":[[1,0]],\"bombs\":[[1,1]],"
                        "\"swaps\":[[[1,2],[1,3]]],\"links\":[[[2,0],[2,1]]],"
                        "\"drawn\":[[[0,0],[1,0]]],\"drawing\":false}",
                        &request));
    const pz_level *level = &request.level;
    ck_assert(level->rules == PZ_RULES_GAME && level->strokes == 1 && level->color == PZ_BLACK);
    ck_assert(level->locked.cells[0].col == 2 && level->hollow.cells[0].col == 3);
    ck_assert(level->beams.cells[0].col == 0 && level->bombs.cells[0].col == 1);
    ck_assert(level->swaps.count == 1 && level->swaps.cells[1].col == 3);
    ck_assert(level->links.count == 1 && level->links.cells[1].row == 2);
    ck_assert(level->drawn_count == 1 && level->drawn[0].count == 2 && level->drawn_finished);
}
END_TEST

START_TEST(a_board_of_zeros_and_ones_is_noticed) {
    sameworld_request request;
    ck_assert(read_body("{\"board\":[[1,0],[1,1]],\"starts\":[[0,0]]}", &request));
    ck_assert(request.zero_as_colour);
    ck_assert(read_body("{\"board\":[[1,null],\"W.\"],\"starts\":[[0,0]]}", &request));
    ck_assert(!request.zero_as_colour);
}
END_TEST

#define ROW_OF_33 "\"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWB\""
#define ELEVEN_ROWS "[],[],[],[],[],[],[],[],[],[],[1]"

static const refusal REFUSALS[] = {
    {"{\"board\":[[1]]}", "invalid", "/starts", "missing"},
    {"{\"board\":[[1]],\"starts\":[]}", "invalid", "/starts", "start"},
    {"{\"board\":[[1]],\"starts\":[0,0]}", "invalid", "/starts/0", "[[0,1]]"},
    {"{\"board\":[[1]],\"starts\":[[0,0,0]]}", "invalid", "/starts/0", "an array of 3"},
    {"{\"board\":[[1]],\"starts\":[[0,0.5]]}", "invalid", "/starts/0/1", "0.5"},
    {"{\"board\":[[1]],\"starts\":[[0,4294967296]]}", "invalid", "/starts/0/1", "4294967296"},
    {"{\"board\":[[1]],\"starts\":[[0,1]]}", "invalid", "/starts/0", "off"},
    {"{\"board\":[[1,0]],\"starts\":[[0,1]]}", "invalid", "/starts/0", "black is -1"},
    {"{\"board\":[[1,2]],\"starts\":[[0,0]]}", "invalid", "/board/0/1", "-1 (black)"},
    {"{\"board\":[\"W B\"],\"starts\":[[0,0]]}", "invalid", "/board/0", "column 1"},
    {"{\"board\":[1,-1],\"starts\":[[0,0]]}", "invalid", "/board/0", "a row"},
    {"{\"board\":{\"a\":[1]},\"starts\":[[0,0]]}", "invalid", "/board", "an object"},
    {"{\"board\":[" ROW_OF_33 "],\"starts\":[[0,0]]}", "limit_exceeded", "/board", "columns"},
    {"{\"board\":[" ELEVEN_ROWS "," ELEVEN_ROWS "," ELEVEN_ROWS "],\"starts\":[[10,0]]}",
     "limit_exceeded", "/board", "rows"},
    {"{\"board\":[\"WWWWWWWWB\"],\"starts\":[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[0,6],[0,7],[0,8]]"
     "}",
     "limit_exceeded", "/starts", "8"},
    {"{" LEVEL ",\"colour\":1}", "unknown_field", "/colour", "nearest is \"color\""},
    {"{" LEVEL ",\"color\":0}", "invalid", "/color", "-1 (black)"},
    {"{" LEVEL ",\"strokes\":0}", "invalid", "/strokes", "1 or more"},
    {"{" LEVEL ",\"strokes\":2}", "invalid", "/strokes", "start"},
    {"{" LEVEL ",\"rules\":\"strict\"}", "invalid", "/rules", "\"game\""},
    {"{" LEVEL ",\"drawing\":0}", "invalid", "/drawing", "true or false"},
    {"{" LEVEL ",\"swaps\":[[0,0],[0,2]]}", "invalid", "/swaps/0/0", "a cell"},
    {"{" LEVEL ",\"links\":[[[0,0]]]}", "invalid", "/links/0", "two cells"},
    {"{" LEVEL ",\"drawn\":[[[0,1],[0,0],[0,2]]]}", "invalid", "/drawn/0/2", "tep"},
    {"[[1,-1]]", "invalid", "", "a JSON object"},
    {"{1, -1},{0, 0}", "malformed", "", "--data-binary"},
    {"{1, -1},\n{0.5, 1}\n\n{0, 0}", "malformed", "", "line 2, column 3"},
    {"{1, -1}\n\n{0, 0}\n\n{0, 1}", "malformed", "", "the end"},
};

START_TEST(refusals_name_the_cause_and_the_place) {
    sameworld_request request;
    check_refusal(&REFUSALS[_i], read_body(REFUSALS[_i].body, &request), &found);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, spellings_mean_what_they_say, 0, COUNT(SPELLINGS));
    tcase_add_test(tests, every_field_reaches_the_level);
    tcase_add_test(tests, a_board_of_zeros_and_ones_is_noticed);
    tcase_add_loop_test(tests, refusals_name_the_cause_and_the_place, 0, COUNT(REFUSALS));
}
