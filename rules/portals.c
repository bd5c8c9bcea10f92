/* A portal's line names its exit first, and then its entrance. level/list.c has judged each one
 * already. */
#include "rules/rule.h"

#include "analysis/flow.h"

/* `detail` is the number of fields for one fault, and the missing end for the other. The finding
 * marks the end that is there. */
static void check_unpaired(Check *check, const Screen *screen) {
    const Layer *portals = screen->layers[SECTION_FROM];
    FOR_EACH_FAULT (portal, portals, BIT(ENTRY_FIELD_COUNT) | BIT(ENTRY_MISSING_END)) {
        Where where = at_culprit(check, screen, portals, portal);
        const bool counted = portal->fault == ENTRY_FIELD_COUNT;
        const bool lacks_exit = !counted && portal->detail == PORTAL_EXIT;
        where.cell = as_counted(screen, portal->cells[lacks_exit ? PORTAL_ENTRANCE : PORTAL_EXIT]);
        where.has_cell = (!counted || portal->detail >= 2) && on_board(screen, where.cell);
        if (counted)
            report(check, where,
                   N_("a portal needs 4 numbers, an exit and an entrance, but this one has %u"),
                   portal->detail);
        else if (!where.has_cell)
            report(check, where, N_("this portal lacks an end, and has no other on the board"));
        else
            report(check, where,
                   lacks_exit ? N_("the portal entrance at %s has no portal exit")
                              : N_("the portal exit at %s has no entrance"),
                   cell_name(check, screen, where.cell));
        advise(check, N_("write both ends, the exit first: exit row,exit column,entrance "
                         "row,entrance column"));
    }
}

static const Rule portal_unpaired = {
    .name = "portal-unpaired",
    .title = N_("Portal with one end"),
    .group = GROUP_PORTALS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_unpaired,
    .sections = BIT(SECTION_FROM),
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SECTIONS,
    .summary =
        N_("A portal has only one end: its entry has other than four numbers, or an end of -1,-1."),
    .why = N_("Pieces would have nowhere to go, or nowhere to come from."),
    .bad = {.board = "[from]\n2,2,-1,-1\n[from]"},
    .good = {.board = "[from]\n2,2,0,0\n[from]"},
};

static void check_on_hole(Check *check, const Screen *screen) {
    const Layer *portals = screen->layers[SECTION_FROM];
    FOR_EACH_FAULT (portal, portals, BIT(ENTRY_END_ON_HOLE)) {
        const Cell end = portal->cells[portal->detail];
        report(check, at_culprit(check, screen, portals, portal),
               portal->detail == PORTAL_EXIT ? N_("the portal exit at %s is on a hole")
                                             : N_("the portal entrance at %s is on a hole"),
               cell_name(check, screen, end));
        label(check, cell_span(check, screen, SECTION_MAP, end), N_("the hole"));
        /* Counting rows the wrong way is the likely cause, so the help says where row 0 is. */
        advise(check, screen->rows_from_top != check->dialect->first_line_is_bottom
                          ? N_("move it to a playable cell; row 0 is the first line of [map]")
                          : N_("move it to a playable cell; row 0 is the last line of [map]"));
    }
}

static const Rule portal_on_hole = {
    .name = "portal-on-hole",
    .title = N_("Portal on a hole"),
    .group = GROUP_PORTALS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_on_hole,
    .depends_on_first_line = true,
    .sections = BIT(SECTION_FROM),
    .needs = HAS_ODD_LAYER,
    .reads = BIT(SECTION_MAP),
    .presumes = FACT_SHAPES,
    .summary = N_("An end of a portal is on a hole."),
    .why = N_("No piece can rest on a hole, so the portal never works."),
    .bad = {.board = "[map]\n111\n111\n011\n[map]\n[from]\n2,2,0,0\n[from]"},
    .good = {.board = "[map]\n111\n111\n011\n[map]\n[from]\n2,2,1,0\n[from]"},
};

static void check_to_itself(Check *check, const Screen *screen) {
    const Layer *portals = screen->layers[SECTION_FROM];
    FOR_EACH_FAULT (portal, portals, BIT(ENTRY_TO_ITSELF)) {
        report(check, at_entry(check, screen, portals, portal),
               N_("the portal at %s leads to itself"), cell_name(check, screen, portal->cells[0]));
        advise(check, N_("move one of its ends, or delete it"));
    }
}

static const Rule portal_to_itself = {
    .name = "portal-to-itself",
    .title = N_("Portal to itself"),
    .group = GROUP_PORTALS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_to_itself,
    .sections = BIT(SECTION_FROM),
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SHAPES,
    .summary = N_("A portal's entrance and exit are the same cell."),
    .why = N_("The cell would wait for a piece from itself."),
    .bad = {.board = "[from]\n1,1,1,1\n[from]"},
    .good = {.board = "[from]\n1,2,1,1\n[from]"},
};

/* A loop has no line of its own, so its finding stands at one of its portals. */
static const Entry *first_portal_in(const Layer *portals, const CellSet *loop) {
    FOR_EACH_GOOD_ENTRY (portal, portals)
        if (cells_has(loop, portal->cells[0]) && cells_has(loop, portal->cells[1]))
            return portal;
    return portals->entries.items;
}

static void check_loops(Check *check, const Screen *screen) {
    const Layer *portals = screen->layers[SECTION_FROM];
    const Loops loops = flow_portal_loops(screen, check->arena, check->dialect);
    FOR_EACH (const CellSet, loop, loops) {
        Where where = at_entry(check, screen, portals, first_portal_in(portals, loop));
        where.place.subject = cells_hash(loop);
        where.cells = loop;
        report(check, where,
               N_("pieces go round in a loop of %d cells through the portal exit at %s, and no "
                  "spawner is on it"),
               cells_count(loop), cell_name(check, screen, where.cell));
        advise(check, N_("put a spawner on the loop, or lead one of its portals elsewhere"));
    }
}

static const Rule portal_loop = {
    .name = "portal-loop",
    .title = N_("Loop of portals"),
    .group = GROUP_PORTALS,
    .severity = SEVERITY_WARNING,
    .on_flow = check_loops,
    .sections = BIT(SECTION_FROM),
    .summary = N_("Portals and falls form a cycle that has no spawner on it."),
    .why = N_("Once one of its cells is empty, the pieces on it can fall round and round."),
    .bad = {.board = "[from]\n1,0,0,0\n[from]"},
    .good = {.board = "[from]\n2,0,0,0\n[from]"},
};

const Rule *const portal_rules[] = {&portal_unpaired, &portal_on_hole, &portal_to_itself,
                                    &portal_loop, NULL};
