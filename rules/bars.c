/* A bar is a wall between two neighbouring cells. level/list.c has judged each one already. */
#include "rules/rule.h"

#include <stdlib.h>

static void check_adjacent(Check *check, const Screen *screen) {
    const Layer *bars = screen->layers[SECTION_BAR];
    FOR_EACH_FAULT (bar, bars, BIT(ENTRY_NOT_ADJACENT)) {
        const Cell a = bar->cells[0];
        const Cell b = bar->cells[1];
        const Where where = at_entry(check, screen, bars, bar);
        const bool diagonal = abs(a.row - b.row) == 1 && abs(a.col - b.col) == 1;
        if (cell_equal(a, b))
            report(check, where, N_("this bar names the same cell twice: %s"),
                   cell_name(check, screen, a));
        else
            report(check, where,
                   diagonal ? N_("this bar's cells touch only at a corner: %s and %s")
                            : N_("this bar's cells are not next to each other: %s and %s"),
                   cell_name(check, screen, a), cell_name(check, screen, b));
        mark_cell(check, b);
        advise(check,
               N_("a bar is a wall between two cells that share a side; change one of the cells"));
    }
}

static const Rule bar_not_adjacent = {
    .name = "bar-not-adjacent",
    .title = N_("Bar between cells that do not touch"),
    .group = GROUP_BARS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_adjacent,
    .sections = BIT(SECTION_BAR),
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SHAPES,
    .summary = N_("A bar's two cells do not share a side."),
    .why = N_("A bar stands on the edge between two cells. Cells that are apart, diagonal or the "
              "same have no such edge."),
    .bad = {.board = "[bar]\n0,0,1,1\n[bar]"},
    .good = {.board = "[bar]\n0,0,0,1\n[bar]"},
};

/* A bar beside one hole may be meant, as a rim. Between two it can do nothing. */
static void check_holes(Check *check, const Screen *screen) {
    const Layer *bars = screen->layers[SECTION_BAR];
    FOR_EACH_GOOD_ENTRY (bar, bars) {
        if (!cells_has(&screen->holes, bar->cells[0]) || !cells_has(&screen->holes, bar->cells[1]))
            continue;
        report(check, at_entry(check, screen, bars, bar),
               N_("this bar stands between two holes: %s and %s"),
               cell_name(check, screen, bar->cells[0]), cell_name(check, screen, bar->cells[1]));
        mark_cell(check, bar->cells[1]);
        advise(check, N_("move it next to a playable cell, or delete it"));
    }
}

static const Rule bar_between_holes = {
    .name = "bar-between-holes",
    .title = N_("Bar between holes"),
    .group = GROUP_BARS,
    .severity = SEVERITY_WARNING,
    .on_screen = check_holes,
    .sections = BIT(SECTION_BAR),
    .needs = HAS_HOLE,
    .reads = BIT(SECTION_MAP),
    .presumes = FACT_SHAPES,
    .summary = N_("Both of a bar's cells are holes."),
    .why = N_("It is probably left over from an earlier shape of the board. A bar beside one hole "
              "is fine."),
    .bad = {.board = "[map]\n111\n111\n100\n[map]\n[bar]\n0,1,0,2\n[bar]"},
    .good = {.board = "[map]\n111\n111\n100\n[map]\n[bar]\n0,0,0,1\n[bar]"},
};

const Rule *const bar_rules[] = {&bar_not_adjacent, &bar_between_holes, NULL};
