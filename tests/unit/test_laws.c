/* One fault gives one finding, and an assumption is never an error. */
#include "tests/support/cases.h"

#define SIZED(size, sections)                                                                      \
    "[config]" size " color=4 step=20[config]\n" GOAL("score=1") "[screen]\n" sections END
#define ASKING(goal, sections) CONFIG GOAL(goal) "[screen]\n" sections END
#define SYMBOLS(top, middle, bottom) GRID("symbol", top, middle, bottom)
#define TOWERS GRID("map", "101", "101", "101")
#define TIMER(tool, timer)                                                                         \
    GRID("timer", "0,0,0", "0," timer ",0", "0,0,0") GRID("tool", "0,0,0", "0," tool ",0", "0,0,0")
#define WALL LIST("bar", "0,0,1,0\n0,1,1,1\n0,2,1,2")

/* clang-format off */
CASES(the_size_is_blamed_once,
    {SIZED("row=4 col=3", MAP GRID("jelly", "000", "000", "000") LIST("bar", "3,0,2,0")), NULL, "error grid-shape 1:13"},
    {SIZED("row=4 col=3", LIST("bar", "4,0,3,0") MAP), NULL, "error grid-shape 1:13; error cell-out-of-bounds 5:1 (4,0)"},
    {HEAD LIST("map", "011\n111") LIST("from", "1,0,0,2") END, NULL, "error grid-shape 1:13"},
    {BOARD(GRID("jelly", "00", "00", "00")), NULL, "error grid-shape 5:1 (2,2)"},
    {BOARD(LIST("jelly", "000\n000")), NULL, "error grid-shape 4:1"},
    {HEAD MAP END "[screen]\n" LIST("map", "111\n111") END, NULL, "warning grid-shape 11:1"},
    {ASKING("X=1", GRID("map", "111", "1x1", "111") WALL), NULL, "error invalid-value 6:2 (1,1)"},
    {ASKING("jelly=9", GRID("jelly", "111", "11", "111") MAP), NULL, "error grid-shape 6:1 (1,2)"},
)

CASES(large_pieces_are_judged_under_every_reading,
    {BOARD(SYMBOLS("G**", "***", "***")), NULL, "warning cake-off-board 5:1 (2,0)"},
    {BOARD(SYMBOLS("G**", "***", "***")), "format: {anchor: bottom-left}", "error cake-off-board 5:1 (2,0)"},
    {BOARD(SYMBOLS("G**", "***", "***")), "format: {anchor: top-left}", ""},
    {HEAD SYMBOLS("G**", "***", "***") MAP END "[screen]\n" SYMBOLS("***", "***", "G**") MAP END, NULL, "error cake-off-board 5:1 (2,0)"},
    {BOARD(SYMBOLS("GG*", "***", "***")), NULL, "error cake-overlap 5:2 (2,1)"},
    {BOARD(SYMBOLS("***", "G**", "GG*")), NULL, "error cake-overlap 6:1 (1,0)"},
    {BOARD(SYMBOLS("***", "GG*", "GG*")), NULL, "warning cake-overlap 7:1 (0,0)"},
    {BOARD(SYMBOLS("***", "GG*", "GG*")), "format: {large-pieces: full}", ""},
    {BOARD(SYMBOLS("***", "GG*", "GG*")), "format: {large-pieces: anchor}", "error cake-overlap 6:2 (1,1)"},
    {BOARD(SYMBOLS("***", "GG*", "G**")), "format: {large-pieces: full}", "error invalid-value 6:1 (1,0)"},
    {BOARD(GRID("bigstone", "000", "010", "000") SYMBOLS("***", "***", "G**")), NULL, "error bigstone-overlap 6:2 (1,1)"},
    {BOARD(GRID("jellybear", "000", "000", "B00")), NULL, "warning bear-off-board 7:1 (0,0)"},
    {BOARD(GRID("jellybear", "000", "000", "B00")), "format: {bear-sizes: {B: 2x3}}", ""},
    {BOARD(GRID("jellybear", "000", "000", "B00")), "format: {bear-sizes: {A: 1x2}}", "error bear-off-board 7:1 (0,0)"},
    {BOARD(GRID("jellybear", "000", "000", "B00")), "format: {bear-sizes: {A: 1x2, others: open}}", "warning bear-off-board 7:1 (0,0)"},
)

CASES(timers_need_the_countdown_tool,
    {BOARD(TIMER("10", "30")), NULL, ""},
    {BOARD(TIMER("7", "-1")), NULL, "error timer-out-of-range 6:3 (1,1)"},
    {BOARD(TIMER("0", "99999999999999999999")), NULL, "error timer-out-of-range 6:3 (1,1)"},
    {BOARD(TIMER("7", "x")), NULL, "error invalid-value 6:3 (1,1)"},
    {BOARD(TIMER("x", "5")), NULL, "error invalid-value 11:3 (1,1)"},
    {BOARD(TIMER("42", "5")), NULL, "warning undocumented-value 11:3 (1,1)"},
    {BOARD(TIMER("7", "0")), NULL, "warning undocumented-value 11:3 (1,1)"},
    {BOARD(TIMER("3", "5")), "format: {countdown-tool: 7}", "error timer-without-countdown 6:3 (1,1)"},
    {BOARD(GRID("timer", "500", "000", "005")), NULL, "error timer-without-countdown 5:1 (2,0)"},
)

CASES(flow_follows_bars_holes_and_portals,
    {BOARD(WALL), NULL, "warning cell-never-refills 12:1 (0,0)"},
    {BOARD(WALL LIST("from", "0,0,1,0\n0,1,1,1\n0,2,1,2")), NULL, ""},
    {BOARD(WALL SYMBOLS("***", "***", "AHW")), NULL, ""},
    {BOARD(WALL LIST("from", "0,0")), NULL, "error portal-unpaired 10:1 (0,0)"},
    {BOARD(LIST("bar", "0,0,1,0")), "format: {diagonal-slide: false}", "warning cell-never-refills 10:1 (0,0)"},
    {HEAD GRID("map", "111", "000", "111") END, NULL, ""},
    {HEAD GRID("map", "111", "000", "111") END, "format: {fall-through-holes: false}", "warning cell-never-refills 7:1 (0,0)"},
    {ASKING("X=1", GRID("map", "111", "111", "010") LIST("exit", "2,1")), "format: {row-zero: top}", ""},
    {ASKING("X=1 Y=1", SYMBOLS("X*Y", "***", "***") MAP), NULL, "error collectible-cannot-exit 5:1 (2,0)"},
    {ASKING("X=1", MAP), NULL, "error collectible-cannot-exit 2:9"},
    {ASKING("X=2", SYMBOLS("X**", "***", "***") TOWERS LIST("exit", "0,2")), NULL, "warning collectible-stranded 5:1 (2,0)"},
    {ASKING("X=1", SYMBOLS("X**", "***", "***") TOWERS LIST("exit", "0,2") LIST("new_cell_data", "2,2,X")), NULL,
     "warning collectible-cannot-exit 5:1 (2,0)"},
    {ASKING("X=1", SYMBOLS("X**", "***", "***") TOWERS LIST("exit", "0,2") LIST("belt", "0,0,0,2")),
     "format: {sections: {belt: {kind: list, cells: 2, moves-pieces: true}}}", "warning collectible-cannot-exit 5:1 (2,0)"},
)

CASES(supply_is_an_upper_bound,
    {ASKING("stone=11", SYMBOLS("EFR", "***", "***") MAP), NULL, ""},
    {ASKING("stone=12", SYMBOLS("EFR", "***", "***") MAP), NULL, "error goal-exceeds-supply 2:9 (2,0)"},
    {ASKING("cake=4 bigstone=0", SYMBOLS("***", "***", "G**") MAP), NULL, ""},
    {ASKING("bigstone=17", GRID("bigstone", "000", "000", "100") MAP), NULL, "error goal-exceeds-supply 2:9 (0,0)"},
    {ASKING("stone=9", GRID("tool", "0,0,0", "0,11,0", "0,0,0") MAP), NULL, ""},
    {ASKING("stone=9", TIMER("7", "5") MAP), NULL, "error goal-exceeds-supply 2:9"},
    {ASKING("stone=9", LIST("new_cell_data", "2,0,20:0") MAP), NULL, ""},
    {ASKING("jelly=9", LIST("new_cell_data", "2,0,20:0") MAP), NULL, "error goal-exceeds-supply 2:9"},
    {ASKING("stone=9", MAP) "radio=1\n", NULL, "warning goal-exceeds-supply 2:9"},
    {ASKING("stone=9", MAP) "radio=1\n", "format: {radio-makes: [X]}", "error goal-exceeds-supply 2:9"},
    {ASKING("stone=9", MAP) "radio=1\n", "format: {radio-makes: [stone]}", ""},
    {ASKING("jelly=9", MAP LIST("honey", "1")), NULL, "warning goal-exceeds-supply 2:9; warning unknown-section 9:1"},
    {ASKING("stone=1", SYMBOLS("*A*", "***", "***") TOWERS), NULL, "error goal-exceeds-supply 2:9 (2,1); warning content-on-hole 5:2 (2,1)"},
    {ASKING("jelly=2", MAP GRID("jelly", "100", "000", "000") END "[screen]\n" MAP GRID("jelly", "100", "000", "000")), NULL, ""},
    {ASKING("color4=9", MAP), NULL, "warning goal-without-source 2:9"},
    {ASKING("color4=9", MAP GRID("factory_symbol", "ZZZ", "Z4Z", "ZZZ")), NULL, ""},
    {ASKING("honey=4", MAP GRID("honey", "000", "120", "000")), "format: {sections: {honey: {kind: grid, values: 0..3}}}",
     "error goal-exceeds-supply 2:9 (1,0)"},
)
/* clang-format on */

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_size_is_blamed_once), TEST(large_pieces_are_judged_under_every_reading),
        TEST(timers_need_the_countdown_tool), TEST(flow_follows_bars_holes_and_portals),
        TEST(supply_is_an_upper_bound)};
    return cmocka_run_group_tests_name("laws", tests, NULL, NULL);
}
