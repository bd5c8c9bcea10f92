#include "tests/support/support.h"

#include "base/path.h"
#include "tests/support/random.h"

static const char *random_text(Random *random, const char *const *parts, int32_t count,
                               int32_t most) {
    const char *text = "";
    for (int32_t left = random_below(random, most); left > 0; left--)
        text = arena_format(arena, "%s%s", text, parts[random_below(random, count)]);
    return text;
}

static void paths_are_in_natural_order(void **state) {
    (void)state;
    static const char *const order[] = {
        "a",       "a/b",      "a.txt",    "level_02",
        "level_2", "level_2b", "level_10", "level_100000000000000000000",
        "level_a"};
    for (size_t i = 1; i < COUNT_OF(order); i++)
        assert_true(path_compare(order[i - 1], order[i]) < 0 &&
                    path_compare(order[i], order[i - 1]) > 0);
}

static void sorting_by_key_agrees_with_comparing(void **state) {
    (void)state;
    static const char *const parts[] = {"0", "1", "9",      "00", "123456", "/",
                                        "a", "_", "level_", ".",  "关"};
    Random random = {1};
    Strings paths = {0};
    for (int i = 0; i < 5000; i++)
        PUSH(arena, paths, random_text(&random, parts, COUNT_OF(parts), 9));
    sort_by_path(arena, paths.items, paths.count, sizeof *paths.items);
    for (size_t i = 1; i < paths.count; i++)
        assert_true(path_compare(paths.items[i - 1], paths.items[i]) <= 0);
}

static void paths_are_tidied_and_related(void **state) {
    (void)state;
    assert_string_equal(path_tidy(arena, "./a//b/./"), "a/b");
    assert_string_equal(path_tidy(arena, "./"), ".");
    assert_string_equal(path_absolute(arena, "/a/b", "../../../c"), "/c");
    assert_string_equal(path_relative(arena, "/a/b", "/a/bc/d"), "../bc/d");
    assert_string_equal(path_relative(arena, "/", "/a"), "a");
    assert_string_equal(path_relative(arena, "/a/b", "/a"), "..");
    assert_null(path_parent(arena, "/"));
}

static void lines_end_at_lf_crlf_or_cr(void **state) {
    (void)state;
    static const char *const parts[] = {"\n", "\r\n", "\r", "x", "0123456789012345678901234567890"};
    Random random = {2};
    for (int i = 0; i < 2000; i++, forget()) {
        const char *text = random_text(&random, parts, COUNT_OF(parts), 40);
        LineReader reader = lines_of(slice_of(text));
        for (Slice line; lines_next(&reader, &line);) {
            assert_ptr_equal(line.data, text);
            assert_int_equal(line.size, strcspn(text, "\r\n"));
            text += line.size;
            text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text != '\0';
        }
        assert_string_equal(text, "");
    }
}

static void hidden_characters_are_spelt_out(void **state) {
    (void)state;
    assert_string_equal(text_visible(arena, "a\x1b[2J\t\r\n\xC2\x9B\xE2\x80\x8B\xFF关"),
                        "a\\x1b[2J\\t\\r\\n\\x9b\\u200b\xEF\xBF\xBD关");
    assert_int_equal(text_width(slice_of("a关\x1b")), 7);
}

/* Baselines hold these hashes. */
static void hashes_never_change(void **state) {
    (void)state;
    assert_int_equal(hash_bytes(NO_TEXT), 0x2D06800538D394C2U); /* xxHash's published value */
    assert_int_equal(hash_words(slice_of("Row = 9")), hash_words(slice_of("row:9,")));
    assert_int_not_equal(hash_words(slice_of("1,23")), hash_words(slice_of("12,3")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(paths_are_in_natural_order),      TEST(sorting_by_key_agrees_with_comparing),
        TEST(paths_are_tidied_and_related),    TEST(lines_end_at_lf_crlf_or_cr),
        TEST(hidden_characters_are_spelt_out), TEST(hashes_never_change)};
    return cmocka_run_group_tests_name("base", tests, NULL, NULL);
}
