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
    const struct CMUnitTest tests[] = {TEST(a_result_outlives_its_settings),
                                       TEST(failures_are_returned),
                                       TEST(threads_share_one_settings)};
    return cmocka_run_group_tests_name("library", tests, NULL, NULL);
}
