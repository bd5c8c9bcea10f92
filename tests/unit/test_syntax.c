/* The open spellings, and recovery: one fault, one finding. */
#include "tests/support/cases.h"

#define WITH_CONFIG(body) "[config]\n" body "\n[config]\n" GOAL("score=1") "[screen]\n" MAP END
#define WITH_TARGET(body)                                                                          \
    CONFIG "[target]\n" body "\n[target]\n[screen]\n" MAP GRID("jelly", "000", "000", "110") END

/* clang-format off */
CASES(open_spellings_give_no_finding,
    {WITH_CONFIG("3,3,4,20,0"), NULL, ""},
    {WITH_CONFIG("3\n3\n4\n20\n0"), NULL, ""},
    {WITH_CONFIG("Height: 3, WIDTH: 3; colorCount 4\nmoves,20,"), NULL, ""},
    {WITH_CONFIG("[row]3[row][col]3[col]\n[color]\n4\n[color]\n[step]20[/step]"), NULL, ""},
    {WITH_CONFIG("row=3 col=3 color=4 step=20 ; step 30 was too easy\nname=One step（一）"), NULL, ""},
    {WITH_CONFIG("row=3\ncol=3\ncolor=4\ntime=60 // seconds\nmax step=x\nid=7"), NULL, ""},
    {WITH_TARGET("[jelly]2[jelly]\n[X]0[X]"), NULL, ""},
    {WITH_TARGET("[jelly]\n2\n[jelly]"), NULL, ""},
    {"[config]\n3,3,4,20,0\n[target]\nscore=1\nradio=1,2\n[screen]\n" MAP, NULL, ""},
    {"[config]\n3,3,4,20,0\n[target]\nscore=1\n[screen]\n" MAP END, NULL, ""},
    {"[screen]\n" MAP "[screen]\n" MAP "[target]\nscore=1\n[config]\n3,3,4,20,0", NULL, ""},
    {"[screen]\n" MAP END GOAL("score=1") CONFIG, NULL, ""},
    {"[Level 12]\n12\n=======\n" BOARD("") "The end\n", NULL, ""},
    {"【第12关】心形，\xB9\xD8\n" BOARD("// 注释，\n[bar] # none yet\n[bar]\n[jelly][jelly]\n"), NULL, ""},
    {"[level]\n" BOARD("") "[level]\n", NULL, ""},
    {"[radio]\n[red]1[red]\n[1,2]\n［\n[radio]\nmagic_charge_tool: 4\n" BOARD(""), NULL, ""},
    {BOARD("[tool],,\n0 0\t0,\n 0, 04 ,0\n000,,\n[tool],,\n,,,\n"), NULL, ""},
    {BOARD(LIST("new_cell_data", "2,0,x,12,t4, 20 : 0,repeat ( 1,2, ),")), NULL, ""},
    {"[config]3,1,4,20,0[config]\n" GOAL("score=1") "[screen]\n" GRID("map", "1", "1", "1")
     GRID("tool", "0", "10", "0") GRID("timer", "0", "25", "0") END, NULL, ""},
)

CASES(a_lost_or_misspelt_tag_is_one_finding,
    {BOARD("[bar]\n0,0,0,1\n"), NULL, "error unclosed-section 4:1"},
    {BOARD("0,0,0,1\n[bar]\n"), NULL, "error unclosed-section 5:1"},
    {BOARD("[bar]\n0,0,0,1\n[bra]\n"), NULL, "error unclosed-section 6:1"},
    {BOARD("[bra]\n0,0,0,1\n[bar]\n"), NULL, "error unclosed-section 4:1"},
    {BOARD("[bar\n0,0,0,1\n[bar]\n"), NULL, "error unclosed-section 4:1"},
    {BOARD("[bar]\n0,0,0,1\n[exit]\n"), NULL, "error unclosed-section 6:1"},
    {BOARD("[jelly]\n000\n000\n010[jelly]\n"), NULL, "error unclosed-section 4:1"},
    {HEAD MAP, NULL, "error unclosed-section 3:1"},
    {HEAD MAP "[scren]\n", NULL, "error unclosed-section 9:1"},
    {CONFIG GOAL("score=1") MAP END, NULL, "error unclosed-section 8:1"},
    {CONFIG GOAL("score=1") "[board]\n" MAP END, NULL, "error unclosed-section 3:1"},
    {HEAD MAP END MAP END, NULL, "error unclosed-section 15:1"},
    {"[config]\n3,3,4,20,0\n" GOAL("score=1") "[screen]\n" MAP END, NULL, "error unclosed-section 1:1"},
    {"[config]\n[row]3[row]\n[col]3[col]\n[color]4[color]\n[step]9[step]\n" GOAL("score=1") "[screen]\n" MAP END,
     NULL, "error unclosed-section 1:1"},
    {CONFIG GOAL("jelly=5") "[screen]\n" MAP GRID("timer", "000", "090", "000") "[tool]\n000\n0",
     NULL, "error unclosed-section 14:1"},
)

CASES(sections_in_the_wrong_place_are_still_read,
    {CONFIG GOAL("jelly=1") MAP GRID("jelly", "000", "000", "100"), NULL, "warning misplaced-section 3:1"},
    {CONFIG GOAL("jelly=1") GRID("jelly", "000", "000", "100") "[screen]\n" MAP END, NULL, "warning misplaced-section 3:1"},
    {GOAL("score=1") "[screen]\n" CONFIG MAP END, NULL, "warning misplaced-section 3:1"},
    {CONFIG GOAL("score=1"), NULL, "error missing-section 1:1"},
    {HEAD LIST("bar", "0,0,0,1") END, NULL, "warning missing-section 3:1"},
    {BOARD(GRID("tol", "000", "070", "000") GRID("timer", "000", "090", "000")), NULL, "warning unknown-section 4:1"},
    {BOARD(LIST("honey", "1")), "format: {sections: {}}", "error unknown-section 4:1"},
    {BOARD("[jelly]\n000\n# top\n010 // middle\n000\n[jelly]\n"), NULL, "warning stray-text 6:1; warning stray-text 7:5"},
    {BOARD("") "111\n111\nLevel 12\n", NULL, "warning stray-text 10:1"},
    {BOARD(LIST("bar", "0,0,0,1\n=======\n0,0,1,0")), NULL, "error merge-conflict 6:1"},
)

CASES(a_spelling_fault_keeps_the_intended_values,
    {BOARD("［bar］\n0，0，2，2\n【bar】\n"), NULL, "error fullwidth-character 4:1; error bar-not-adjacent 5:1 (0,0)"},
    {BOARD(LIST("bar", "0,0,0,1　")), NULL, "error fullwidth-character 5:8"},
    {BOARD(LIST("bar", "0，0，0")), NULL, "error malformed-entry 5:1"},
    {BOARD(LIST("bar", "0 0 0 1\n1\t0\t1\t1")), NULL, "error wrong-separator 5:2"},
    {BOARD(LIST("bar", "0;0;0")), NULL, "error malformed-entry 5:1"},
    {BOARD(LIST("from", "0 0 1")), NULL, "error portal-unpaired 5:1 (0,0)"},
    {BOARD(LIST("from", "0,0,x,1")), NULL, "error malformed-entry 5:5"},
    {CONFIG GOAL("jelly=3") "[screen]\n" GRID("jelly", "0,0,0", "0 0 0", "1;2;0") MAP END, NULL, "error wrong-separator 5:2"},
    {BOARD(GRID("jelly", "000", "0,7,0", "000")), NULL, "error invalid-value 6:3 (1,1)"},
    {BOARD(GRID("jelly", "000", "0一0", "000")), NULL, "error invalid-value 6:2 (1,1)"},
    {BOARD(GRID("oil", "0,0,0", "0,,0", "0,0,0")), NULL, "error invalid-value 6:3 (1,1)"},
    {BOARD(LIST("new_cell_data", "2,0,REPEAT(1,2")), NULL, "error malformed-entry 5:5"},
    {BOARD(LIST("new_cell_data", "2,0,REPEAT(1,2),3")), NULL, "error malformed-entry 5:5"},
    {BOARD(LIST("new_cell_data", "2,0,REPEAT()")), NULL, "error malformed-entry 5:5"},
    {BOARD(LIST("new_cell_data", "2,0")), NULL, "error malformed-entry 5:1"},
    {BOARD(LIST("new_cell_data", "2,0,1,T100")), NULL, "error invalid-value 5:7 (2,0)"},
)

CASES(config_and_goals_are_never_guessed,
    {WITH_CONFIG("row=3 col=3 color=4 step=1,000"), NULL, "warning config-unreadable 2:26"},
    {WITH_CONFIG("row=3 col=3 color=4"), NULL, "warning no-limit 1:1"},
    {WITH_CONFIG("row=3 col=3 color=4 time=0 bushu=9"), NULL, "warning config-unreadable 1:1"},
    {WITH_CONFIG("3,3,4,20"), NULL, "warning config-unreadable 1:1"},
    {WITH_CONFIG("row=0 col=3 color=4 step=9"), NULL, "error config-range 2:5"},
    {WITH_CONFIG("row=99999999999999999999 col=3 color=4 step=9"), NULL, "error too-large 2:5"},
    {WITH_CONFIG("row=3 col=3 color=4 step=9 moves=8"), NULL, "warning duplicate-entry 2:28"},
    {WITH_CONFIG("row=3 col=3 color=4 time=soon miao=60"), "format: {config-keys: {time: miao}}", ""},
    {WITH_TARGET("jelly=3"), NULL, "error goal-exceeds-supply 3:1 (0,0)"},
    {WITH_TARGET("jelly=99999999999999999999"), NULL, "error goal-exceeds-supply 3:1 (0,0)"},
    {WITH_TARGET("jelly=many"), NULL, "warning goal-count 3:7"},
    {WITH_TARGET("jelly,7,3\ntype=1 count=9\ntype=2 count=9"), NULL, ""},
    {WITH_TARGET("1,101,3"), "format: {goals: {jelly: 101}, goal-line: '\\d+,(?<name>\\d+),(?<count>\\d+)'}",
     "error goal-exceeds-supply 3:1 (0,0)"},
)
/* clang-format on */

static void a_rule_lists_at_most_100_findings(void **state) {
    (void)state;
    Buffer *text = arena_buffer(arena);
    buffer_text(text, HEAD MAP "[bar]\n");
    for (int i = 0; i < 130; i++)
        buffer_text(text, "0,0,2,2\n");
    buffer_text(text, "[bar]\n" END);
    const Findings findings = check_with(settings_of(NULL), buffer_slice(text))->findings;
    assert_int_equal(findings.count, 100);
    assert_non_null(strstr(findings.items[99].message, "30 more"));
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(open_spellings_give_no_finding),
                                       TEST(a_lost_or_misspelt_tag_is_one_finding),
                                       TEST(sections_in_the_wrong_place_are_still_read),
                                       TEST(a_spelling_fault_keeps_the_intended_values),
                                       TEST(config_and_goals_are_never_guessed),
                                       TEST(a_rule_lists_at_most_100_findings)};
    return cmocka_run_group_tests_name("syntax", tests, NULL, NULL);
}
