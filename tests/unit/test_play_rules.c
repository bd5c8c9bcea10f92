/* The rules on the bot's games, at their thresholds. The games' figures are given, not played. */
#include "tests/support/support.h"

/* The bot needs the usual share of a limit of 20 steps, and wins half of its games. */
static const Trial usual = {.status = PLAYED,
                            .steps = 20,
                            .cap = 150,
                            .games = 100,
                            .wins = 50,
                            .finished = 100,
                            .moves = 2000,
                            .best = 20,
                            .median = 20,
                            .goal_left = GOAL_JELLY,
                            .usual_ratio = 1};

static const char *findings_for(Trial trial) {
    const Example example = {.top = "[target]\nscore=1\njelly=9\n[target]",
                             .board = "[jelly]\n111\n111\n111\n[jelly]"};
    Request request = request_of(settings_of(""), slice_of(example_level(arena, &example)));
    request.trial = &trial;
    const Checked *checked = check_level(arena, test_matcher(), &request);
    const char *list = "";
    FOR_EACH (const Finding, finding, checked->findings)
        if (checked->request.settings->rules.items[finding->rule_index]->group == GROUP_PLAY)
            list =
                arena_format(arena, "%s%s:%u", list, finding->rule, finding->labels[0].start.line);
    return list;
}

static void under_a_fifth_of_games_finished_is_too_few(void **state) {
    (void)state;
    Trial trial = usual;
    trial.finished = 20;
    assert_string_equal(findings_for(trial), "");
    trial.finished = 19;
    assert_string_equal(findings_for(trial), "bot-cannot-win:6");
    trial.gaps.gaps = 1U << GAP_EGG;
    assert_string_equal(findings_for(trial), "");
    trial.gaps.gaps = 0;
    trial.status = UNPLAYED_SCREENS;
    assert_string_equal(findings_for(trial), "");
}

static void a_tight_limit_needs_both_the_ratio_and_the_losses(void **state) {
    (void)state;
    Trial trial = usual;
    trial.best = trial.median = 37;
    assert_string_equal(findings_for(trial), "");
    trial.best = trial.median = 38;
    assert_string_equal(findings_for(trial), "limit-too-tight:2");
    trial.wins = 51;
    assert_string_equal(findings_for(trial), "");
}

static void a_loose_limit_is_over_four_times_the_need(void **state) {
    (void)state;
    Trial trial = usual;
    trial.best = trial.median = 5;
    assert_string_equal(findings_for(trial), "");
    trial.best = trial.median = 4;
    assert_string_equal(findings_for(trial), "limit-too-loose:2");
}

static void shuffles_count_from_a_quarter_of_moves_and_one_a_game(void **state) {
    (void)state;
    Trial trial = usual;
    trial.shuffles = 499;
    assert_string_equal(findings_for(trial), "");
    trial.shuffles = 500;
    assert_string_equal(findings_for(trial), "often-shuffled:1");
    trial.moves = trial.shuffles = 100;
    assert_string_equal(findings_for(trial), "often-shuffled:1");
    trial.shuffles = 99;
    assert_string_equal(findings_for(trial), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(under_a_fifth_of_games_finished_is_too_few),
                                       TEST(a_tight_limit_needs_both_the_ratio_and_the_losses),
                                       TEST(a_loose_limit_is_over_four_times_the_need),
                                       TEST(shuffles_count_from_a_quarter_of_moves_and_one_a_game)};
    return cmocka_run_group_tests_name("play rules", tests, NULL, NULL);
}
