/* Rule.needs and Rule.sections only save time. A wrong one would turn a rule off without a sound,
 * so the findings must be the same with none of them. */
#include "tests/support/random.h"
#include "tests/support/support.h"

static const Settings *without_masks(const Settings *settings) {
    static Settings copy;
    static Rule rules[256];
    static const Rule *pointers[COUNT_OF(rules)];
    assert_true(settings->rules.count <= COUNT_OF(rules));
    copy = *settings;
    copy.rules.items = pointers;
    for (size_t i = 0; i < settings->rules.count; i++) {
        rules[i] = *settings->rules.items[i];
        rules[i].needs = 0;
        rules[i].sections = 0;
        pointers[i] = &rules[i];
    }
    copy.rule_filters = rule_filters_of(arena, &copy.rules);
    return &copy;
}

static Slice with_a_slip(Slice text, Random *random) {
    static const char *const slips[] = {"",  "0", "1",  "9",  "G", "X", "-1",
                                        ",", ";", "\n", "，", "#", "x"};
    const size_t at = (size_t)random_below(random, (int32_t)text.size);
    return splice(text, (Slice){text.data + at, chance(random, 70)},
                  slips[random_below(random, COUNT_OF(slips))]);
}

static void require_same_findings(const Settings *settings, Slice text) {
    assert_string_equal(describe(check_with(settings, text), SEVERITY_NOTE),
                        describe(check_with(without_masks(settings), text), SEVERITY_NOTE));
}

static void masks_hide_nothing_in_examples(void **state) {
    (void)state;
    const Settings *settings = settings_of("");
    FOR_EACH (const Rule *const, rule, settings->rules) {
        const Example *bad = &(*rule)->bad;
        for (uint64_t seed = 0; !bad->prose && seed < 200; seed++, forget()) {
            const Slice text = slice_of(example_level(arena, bad));
            require_same_findings(
                settings, seed == 0 || text.size == 0 ? text : with_a_slip(text, &(Random){seed}));
        }
    }
}

static void masks_hide_nothing_in_damaged_levels(void **state) {
    (void)state;
    const Texts levels = valid_levels();
    const Settings *settings = settings_of("");
    for (uint64_t seed = 0; seed < 4000; seed++, forget())
        require_same_findings(settings,
                              with_a_slip(levels.items[seed % levels.count], &(Random){seed}));
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(masks_hide_nothing_in_examples),
                                       TEST(masks_hide_nothing_in_damaged_levels)};
    return cmocka_run_group_tests_name("masks", tests, NULL, NULL);
}
