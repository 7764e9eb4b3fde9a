// json_parse reads lists of numbers itself, and must agree with cJSON alone on every text.
#include "core/random.h"
#include "tests/support/suite.h"
#include "wire/json.h"

#define PICK(random, words) (words)[rng_below(random, sizeof(words) / sizeof *(words))]

static void put_value(buffer *out, rng *random, int depth) {
    static const char *const usual[] = {"0", "7", "-1", "15", " 1023 ", "\n2", "08", "999999999"};
    static const char *const rare[] = {
        "1.5", "2e1", "-0", "12345678901", "null", "[]", "[ ]", "\"[1,2]\"", "\"\\\"[3]\"",
        "\f4", "",    "-",  "- 1",         "1 2",  "+1", "]",   "[",         "0x1"};
    if (depth == 4 || rng_below(random, 4) < depth) {
        put(out, rng_below(random, 8) ? PICK(random, usual) : PICK(random, rare));
        return;
    }
    bool object = rng_below(random, 5) == 0;
    put(out, object ? "{" : "[");
    for (int i = 0, count = 1 + rng_below(random, 3); i < count; i++) {
        put_comma(out, i);
        if (object) put_format(out, "\"[%d]\":", i);
        put_value(out, random, depth + 1);
    }
    put(out, object ? "}" : "]");
}

START_TEST(the_tree_is_the_one_that_cjson_makes) {
    pz_lease lease = {.memory = pz_memory_create(1 << 20)};
    rng random = {1};
    int accepted = 0, total = rounds(20000);
    for (int round = 0; round < total; round++) {
        char text[2048] = "";
        buffer out = buffer_over(text, sizeof text - 1, NULL);
        put_value(&out, &random, 0);
        reader in;
        problem found;
        ck_assert(reader_open(&in, slice_of(text), &lease, &found));
        const cJSON *ours = json_parse(&in), *theirs = cJSON_ParseWithOpts(text, NULL, true);
        ck_assert_msg(ours ? cJSON_Compare(ours, theirs, true) : !theirs, "%s", text);
        accepted += ours != NULL;
        reader_close(&in);
    }
    ck_assert(accepted > total / 2 && accepted < total - total / 10);
    pz_memory_destroy(lease.memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_tree_is_the_one_that_cjson_makes);
}
