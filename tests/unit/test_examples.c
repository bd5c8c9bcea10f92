/* Every rule's own examples: the bad one fires it and nothing else, and the good one is clean. */
#include "tests/support/support.h"

#include "check/fix.h"

static Checked *check_example(const Example *example) {
    return check_text(example_level(arena, example), example->settings);
}

static void each_bad_example_gives_its_one_finding(void **state) {
    (void)state;
    const Rules rules = rules_built_in(arena);
    FOR_EACH (const Rule *const, rule, rules) {
        if ((*rule)->bad.prose)
            continue; /* tests/cli has these */
        const Checked *checked = check_example(&(*rule)->bad);
        size_t own = 0;
        size_t others = 0;
        FOR_EACH (const Finding, finding, checked->findings) {
            const bool is_own = strcmp(finding->rule, (*rule)->name) == 0;
            own += is_own && finding->severity == (*rule)->severity && *finding->help &&
                   finding_is_fixable(finding) == (*rule)->fixable;
            others += !is_own && finding->severity > SEVERITY_NOTE;
        }
        if (own != 1 || others > 0)
            fail_msg("%s: %s", (*rule)->name, describe(checked, SEVERITY_NOTE));
    }
}

static void each_good_example_is_clean(void **state) {
    (void)state;
    const Rules rules = rules_built_in(arena);
    FOR_EACH (const Rule *const, rule, rules) {
        if ((*rule)->good.prose)
            continue;
        const Checked *checked = check_example(&(*rule)->good);
        if (*describe(checked, SEVERITY_WARNING) ||
            strstr(describe(checked, SEVERITY_NOTE), (*rule)->name))
            fail_msg("%s: %s", (*rule)->name, describe(checked, SEVERITY_NOTE));
    }
}

static void each_fix_turns_the_bad_example_clean(void **state) {
    (void)state;
    const Rules rules = rules_built_in(arena);
    FOR_EACH (const Rule *const, rule, rules) {
        if (!(*rule)->fixable)
            continue;
        const Request request =
            request_of(settings_of(NULL), slice_of(example_level(arena, &(*rule)->bad)));
        Repair repair;
        assert_string_equal(
            describe(fix_level(check_with(request.settings, request.bytes), &repair),
                     SEVERITY_NOTE),
            "");
        assert_non_null(slice_find(repair.after, "[bar]\n0,0,0,1\n[bar]"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(each_bad_example_gives_its_one_finding),
                                       TEST(each_good_example_is_clean),
                                       TEST(each_fix_turns_the_bad_example_clean)};
    return cmocka_run_group_tests_name("examples", tests, NULL, NULL);
}
