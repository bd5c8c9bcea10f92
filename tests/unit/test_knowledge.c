/* A baseline drops a row only if its rule could have seen the fault. So each kind of damage must
 * take away just the facts that it hides: with fewer, rows are lost, and with more, they linger. */
#include "tests/support/support.h"

#define CONFIG(pairs) "[config]\n" pairs "\n[config]\n"
#define TARGET(goals) "[target]\n" goals "\n[target]\n"
#define PLAIN_CONFIG CONFIG("row=3 col=3 color=4 step=20 time=0")

static uint32_t facts_lost(Example example) {
    const Checked *checked = check_text(example_level(arena, &example), "");
    return ~level_knowledge(&checked->level).facts;
}

static void a_good_level_is_known_in_full(void **state) {
    (void)state;
    assert_int_equal(facts_lost((Example){0}), 0);
    /* A board with no [screen] around it is misplaced, but nothing of it is hidden. */
    assert_int_equal(facts_lost((Example){
                         .whole = PLAIN_CONFIG TARGET("score=1") "[map]\n111\n111\n111\n[map]\n"}),
                     0);
}

static void damaged_tags_and_grids_hide_their_facts(void **state) {
    (void)state;
    assert_int_equal(facts_lost((Example){.board = "[exit]\n0,0\n[bar]\n0,0,0,1\n[bar]"}),
                     FACT_TAGS);
    assert_int_equal(
        facts_lost((Example){
            .whole = PLAIN_CONFIG TARGET("score=1") "[map]\n111\n111\n111\n[map]\n[screen]\n"}),
        FACT_TAGS);
    assert_int_equal(facts_lost((Example){.whole = PLAIN_CONFIG TARGET("score=1")}),
                     FACT_TAGS | FACT_GOALS);
    assert_int_equal(facts_lost((Example){.board = "[exit]\n0,0\n[exit]\n[exit]\n0,1\n[exit]"}),
                     FACT_SECTIONS | FACT_SHAPES);
    assert_int_equal(facts_lost((Example){.board = "[jelly]\n111\n111\n[jelly]"}), FACT_SHAPES);
    assert_int_equal(facts_lost((Example){.board = "[jelly]\n111\n11\n111\n[jelly]"}), FACT_SHAPES);
    assert_int_equal(facts_lost((Example){.board = "[jelly]\n111\n1111\n111\n[jelly]"}),
                     FACT_SHAPES);
}

static void unreadable_numbers_hide_their_facts(void **state) {
    (void)state;
    assert_int_equal(facts_lost((Example){.top = CONFIG("row=3 col=3 color=x step=20 time=0")}),
                     FACT_COLORS);
    assert_int_equal(facts_lost((Example){.top = CONFIG("row=3 col=3 color=4 step=x time=0")}),
                     FACT_LIMITS);
    assert_int_equal(facts_lost((Example){.top = CONFIG("row=3 col=3 color=4 step=20 time=x")}),
                     FACT_LIMITS);
    assert_int_equal(facts_lost((Example){.top = TARGET("score=x")}), FACT_GOALS);
    assert_int_equal(facts_lost((Example){.top = TARGET("widgets=1")}), FACT_GOALS);
    assert_int_equal(facts_lost((Example){.board = "[bar]\n0,0,2,2\n[bar]"}), FACT_GOALS);
}

static void faulty_pieces_hide_their_facts(void **state) {
    (void)state;
    assert_int_equal(
        facts_lost((Example){.top = TARGET("X=1"), .board = "[symbol]\nX**\n***\n***\n[symbol]"}),
        FACT_COLLECTIBLES_EXIT);
    assert_int_equal(facts_lost((Example){.board = "[symbol]\n***\n**G\n***\n[symbol]"}),
                     FACT_PIECES_FIT);
    assert_int_equal(facts_lost((Example){.board = "[symbol]\n***\nGG*\n***\n[symbol]"}),
                     FACT_PIECES_APART | FACT_PIECES_FIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_good_level_is_known_in_full), TEST(damaged_tags_and_grids_hide_their_facts),
        TEST(unreadable_numbers_hide_their_facts), TEST(faulty_pieces_hide_their_facts)};
    return cmocka_run_group_tests_name("knowledge", tests, NULL, NULL);
}
