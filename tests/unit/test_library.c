#include "tests/support/cases.h"

#include <stdatomic.h>

#include "library/levellint.h"

static const char faulty[] = BOARD(LIST("bar", "0,0,2,2") GRID("symbol", "***", "*N*", "***"));

static void a_result_outlives_its_settings(void **state) {
    (void)state;
    levellint_settings *settings = levellint_settings_load("tests/stored/levellint.yaml", "en");
    assert_null(levellint_settings_error(settings));
    levellint_result *result = levellint_check(settings, "tests/stored/levels/level_001.txt",
                                               faulty, strlen(faulty), LEVELLINT_ERROR);
    levellint_settings_free(settings);
    assert_null(levellint_result_error(result));
    assert_int_equal(levellint_result_count(result), 2);
    const levellint_finding *bar = levellint_result_finding(result, 0);
    assert_string_equal(bar->rule, "bar-not-adjacent");
    assert_true(bar->line == 5 && bar->end_column == 8 && bar->cell_count == 2 &&
                bar->cells[1].row == 2 && bar->severity == LEVELLINT_ERROR);
    assert_string_equal(levellint_result_finding(result, 1)->message,
                        "ghosts are introduced in level 50");
    assert_null(levellint_result_finding(result, 2));
    levellint_result_free(result);
}

static void failures_are_returned(void **state) {
    (void)state;
    levellint_settings *settings = levellint_settings_load("tests/absent.yaml", NULL);
    assert_string_equal(levellint_settings_error(settings),
                        "cannot read tests/absent.yaml: no such file or folder");
    levellint_result *result =
        levellint_check(settings, NULL, faulty, strlen(faulty), LEVELLINT_NOTE);
    assert_string_equal(levellint_result_error(result), levellint_settings_error(settings));
    assert_int_equal(levellint_result_count(result), 0);
    levellint_result_free(result);
    levellint_settings_free(settings);
    result = levellint_check(NULL, NULL, NULL, 0, LEVELLINT_NOTE);
    assert_non_null(levellint_result_error(result));
    levellint_result_free(result);
}

static size_t count_in_stored_level(const levellint_settings *settings, const char *path,
                                    Slice bytes) {
    levellint_result *result =
        levellint_check(settings, path, bytes.data, bytes.size, LEVELLINT_WARNING);
    assert_null(levellint_result_error(result));
    const size_t count = levellint_result_count(result);
    levellint_result_free(result);
    return count;
}

static void the_baseline_applies_on_request(void **state) {
    (void)state;
    const char *path = "tests/stored/levels/level_001.txt";
    Buffer *bytes = arena_buffer(arena);
    assert_int_equal(os_read_file(path, OS_FILE, MAX_FILE_SIZE, bytes), 0);
    levellint_settings *settings = levellint_settings_find(path, NULL);
    assert_true(count_in_stored_level(settings, path, buffer_slice(bytes)) > 0);
    levellint_settings_use_baseline(settings, NULL);
    assert_int_equal(count_in_stored_level(settings, path, buffer_slice(bytes)), 0);
    assert_true(
        count_in_stored_level(settings, "tests/stored/levels/copy.txt", buffer_slice(bytes)) > 0);
    levellint_settings_use_baseline(settings, "tests/stored/absent.csv");
    assert_non_null(levellint_settings_error(settings));
    levellint_settings_free(settings);
}

static void findings_have_labels_and_edits(void **state) {
    (void)state;
    const char *text = example_level(arena, &(Example){.board = "[bar]\n0,0,0,1\n0,0,0,1\n[bar]"});
    levellint_settings *settings = levellint_settings_load(NULL, "en");
    levellint_result *result = levellint_check(settings, NULL, text, strlen(text), LEVELLINT_NOTE);
    const levellint_finding *finding = levellint_result_finding(result, 0);
    assert_int_equal(finding->label_count, 2);
    assert_int_equal(finding->labels[1].range.line, finding->line - 1);
    assert_int_equal(finding->edit_count, 1);
    const levellint_range range = finding->edits[0].range;
    assert_string_equal(arena_string(arena, slice_between(text + range.start, text + range.end)),
                        "0,0,0,1\n");
    assert_string_equal(finding->edits[0].replacement, "");
    levellint_result_free(result);
    levellint_settings_free(settings);
}

typedef struct {
    levellint_settings *settings;
    atomic_size_t right, wrong;
} Shared;

static void check_often(void *context) {
    Shared *shared = context;
    for (int i = 0; i < 200; i++) {
        levellint_result *result =
            levellint_check(shared->settings, "tests/stored/levels/level_001.txt", faulty,
                            strlen(faulty), LEVELLINT_ERROR);
        const bool right = levellint_result_count(result) == 2 &&
                           strstr(levellint_result_finding(result, 0)->message, "挡板");
        atomic_fetch_add(right ? &shared->right : &shared->wrong, 1);
        levellint_result_free(result);
    }
}

static void threads_share_one_settings(void **state) {
    (void)state;
    Shared shared = {.settings =
                         levellint_settings_find("tests/stored/levels/level_001.txt", NULL)};
    os_run_threads(4, check_often, &shared);
    levellint_settings_free(shared.settings);
    assert_int_equal(shared.right, 800);
    assert_int_equal(shared.wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_result_outlives_its_settings), TEST(failures_are_returned),
        TEST(the_baseline_applies_on_request), TEST(findings_have_labels_and_edits),
        TEST(threads_share_one_settings)};
    return cmocka_run_group_tests_name("library", tests, NULL, NULL);
}
