#include "http/headers.h"
#include "tests/support/suite.h"

START_TEST(plain_text_must_rank_strictly_above_json) {
    ck_assert(prefers_plain_text("text/plain"));
    ck_assert(prefers_plain_text("TEXT/Plain; charset=utf-8"));
    ck_assert(prefers_plain_text("text/*"));
    ck_assert(prefers_plain_text("text/plain, */*;q=0.9"));
    ck_assert(prefers_plain_text("application/json; Q=0.2, text/plain;q=0.3"));
    ck_assert(prefers_plain_text("*/*, application/json;q=0"));

    ck_assert(!prefers_plain_text(NULL));
    ck_assert(!prefers_plain_text(""));
    ck_assert(!prefers_plain_text("*/*"));
    ck_assert(!prefers_plain_text("application/json, text/plain, */*"));
    ck_assert(!prefers_plain_text("text/plain, */*"));
    ck_assert(!prefers_plain_text("text/plain;q=0, text/*"));
    ck_assert(!prefers_plain_text("text/html,application/xhtml+xml,*/*;q=0.8"));
    ck_assert(!prefers_plain_text(",;,text/plain;q"));
}
END_TEST

START_TEST(only_short_plain_request_ids_are_repeated) {
    ck_assert(is_sane_request_id("0f8fad5b-d9cb-469f-a165-70867728950e", 37));
    ck_assert(!is_sane_request_id("0f8fad5b-d9cb-469f-a165-70867728950e", 36));
    const char *const insane[] = {NULL, "", "a b", "a\"b", "<b>", "a\r\nb", "caf\xc3\xa9"};
    for (size_t i = 0; i < sizeof insane / sizeof *insane; i++)
        ck_assert(!is_sane_request_id(insane[i], 100));
}
END_TEST

START_TEST(an_origin_must_match_whole) {
    const char *list = "https://a.example, http://B.example:3000/,";
    ck_assert_str_eq(allowed_origin(NULL, "https://c.example"), "*");
    ck_assert_str_eq(allowed_origin("*", "https://c.example"), "*");
    ck_assert_str_eq(allowed_origin(list, "https://a.example"), "https://a.example");
    ck_assert_str_eq(allowed_origin(list, "http://b.example:3000"), "http://b.example:3000");
    const char *const strangers[] = {NULL, "", "https://a.example.org", "http://b.example", "null"};
    for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++)
        ck_assert_ptr_null(allowed_origin(list, strangers[i]));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, plain_text_must_rank_strictly_above_json);
    tcase_add_test(tests, only_short_plain_request_ids_are_repeated);
    tcase_add_test(tests, an_origin_must_match_whole);
}
