/* Where new pieces come from, and where they can get to. */
#include "rules/barriers.h"

#include "analysis/matches.h"

/* A spawner works downwards and an exit upwards. The help names the cell that the analysis went on
 * with. */
static void check_listed_on_hole(Check *check, const Screen *screen, SectionKind section) {
    const Layer *layer = screen->layers[section];
    FOR_EACH_GOOD_ENTRY (entry, layer) {
        if (!cells_has(&screen->holes, entry->cells[0]))
            continue;
        report(check, at_entry(check, screen, layer, entry), N_("the %s at %s is on a hole"),
               title_of_section(check, section), cell_name(check, screen, entry->cells[0]));
        label(check, cell_span(check, screen, SECTION_MAP, entry->cells[0]), N_("the hole"));
        Cell served = entry->cells[0];
        if (screen_first_playable(screen, &served, section == SECTION_NEW ? -1 : +1))
            advise(check, N_("move it to a playable cell; for now it is taken to work at %s"),
                   cell_name(check, screen, served));
        else
            advise(check, N_("move it to a playable cell, or delete it"));
    }
}

static void check_spawners(Check *check, const Screen *screen) {
    check_listed_on_hole(check, screen, SECTION_NEW);
}

static const Rule spawner_on_hole = {
    .name = "spawner-on-hole",
    .title = N_("Spawner on a hole"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_spawners,
    .sections = BIT(SECTION_NEW),
    .needs = HAS_HOLE,
    .summary = N_("A spawner is listed on a hole."),
    .why = N_("The game may ignore it. The other rules assume that it feeds the first playable "
              "cell below."),
    .bad = {.board = "[map]\n011\n111\n111\n[map]\n[new]\n2,0\n2,1\n2,2\n[new]"},
    .good = {.board = "[map]\n011\n111\n111\n[map]\n[new]\n1,0\n2,1\n2,2\n[new]"},
};

static void check_exits(Check *check, const Screen *screen) {
    check_listed_on_hole(check, screen, SECTION_EXIT);
}

static const Rule exit_on_hole = {
    .name = "exit-on-hole",
    .title = N_("Exit on a hole"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_exits,
    .sections = BIT(SECTION_EXIT),
    .needs = HAS_HOLE,
    .summary = N_("An exit is listed on a hole."),
    .why = N_("The game may ignore it. The other rules assume that it collects from the first "
              "playable cell above."),
    .bad = {.top = "[target]\nX=1\n[target]",
            .board = "[map]\n111\n111\n011\n[map]\n[exit]\n0,0\n[exit]"},
    .good = {.top = "[target]\nX=1\n[target]",
             .board = "[map]\n111\n111\n011\n[map]\n[exit]\n1,0\n[exit]"},
};

/* The cell is a spawner, or only holes lie between it and a spawner on a hole above. */
static bool has_spawner(const Screen *screen, Cell cell) {
    while (!cells_has(&screen->listed_spawners, cell)) {
        cell.row++;
        if (!cells_has(&screen->holes, cell))
            return false;
    }
    return true;
}

static void check_scripts(Check *check, const Screen *screen) {
    const Layer *scripts = screen->layers[SECTION_SCRIPT];
    FOR_EACH_GOOD_ENTRY (entry, scripts) {
        if (has_spawner(screen, entry->cells[0]))
            continue;
        report(check, at_entry_cell(check, screen, scripts, entry, 0),
               N_("the drop script at %s has no spawner, so it never drops anything"),
               cell_name(check, screen, entry->cells[0]));
        advise(check, screen_has(screen, SECTION_NEW)
                          ? N_("add this cell to [new], or move the script to a spawner")
                          : N_("without [new] only the top row spawns; move the script there, or "
                               "list the spawners in [new]"));
    }
}

static const Rule script_without_spawner = {
    .name = "script-without-spawner",
    .title = N_("Drop script without a spawner"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_scripts,
    .sections = BIT(SECTION_SCRIPT),
    .reads = BIT(SECTION_SCRIPT),
    .summary = N_("A drop script is for a cell that is no spawner."),
    .why = N_("A script says what a spawner drops. Anywhere else it has no effect."),
    .bad = {.board = "[new_cell_data]\n1,0,1,2,3\n[new_cell_data]"},
    .good = {.board = "[new_cell_data]\n2,0,1,2,3\n[new_cell_data]"},
};

/* The one colour that the script repeats for ever, or VALUE_NONE. */
static Value endless_color(const Script *script) {
    const ScriptItem *last = &script->items[script->count - 1];
    FOR_EACH (const ScriptItem, item, *script)
        if (item->repeats && (item->type != ITEM_SYMBOL || item->value != last->value))
            return VALUE_NONE;
    if (!last->repeats || last->value < 0 || last->value >= MAX_COLORS)
        return VALUE_NONE;
    return last->value;
}

/* Returns true if three pieces can stack up from `top` downwards, which is a match. */
static bool has_open_shaft(const Screen *screen, Cell top) {
    return top.row >= 2 &&
           !cells_meet(cells_rectangle((Cell){top.row - 2, top.col}, 3, 1), screen->holes) &&
           !cells_has(&screen->bar_below, top) &&
           !cells_has(&screen->bar_below, (Cell){top.row - 1, top.col});
}

/* Returns the colour that the entry's spawner drops for ever into `top`, or VALUE_NONE. */
static Value endless_drop(const Screen *screen, const Entry *entry, Cell *top) {
    *top = entry->cells[0];
    const Value color = endless_color(entry->script);
    if (color == VALUE_NONE || !has_spawner(screen, *top) ||
        !screen_first_playable(screen, top, -1))
        return VALUE_NONE;
    return color;
}

/* `fed` has, for each colour, the cells into which it drops without matching down a column. */
static void check_cascades_across(Check *check, const Screen *screen,
                                  const CellSet fed[MAX_COLORS]) {
    const Layer *scripts = screen->layers[SECTION_SCRIPT];
    CellSet reported = NO_CELLS;
    FOR_EACH_GOOD_ENTRY (entry, scripts) {
        Cell top;
        const Value color = endless_drop(screen, entry, &top);
        if (color == VALUE_NONE || cells_has(&reported, top))
            continue;
        CellSet matches = cells_in_matches(&fed[color]);
        FOR_EACH_REGION (region, matches) {
            if (!cells_has(&region, top))
                continue;
            report(check, at_entry(check, screen, scripts, entry),
                   N_("the spawners side by side at %s all drop only colour %d for ever, so their "
                      "row keeps matching by itself"),
                   region_name(check, screen, &region), color);
            mark_cells(check, &region);
            advise(check, N_("add another colour, or *, to the REPEAT"));
            reported = cells_or(reported, region);
        }
    }
}

/* A spawner of one colour matches by itself if three of its pieces can stack up. The others are
 * gathered by colour, since they may still match side by side. */
static void check_cascades(Check *check, const Screen *screen) {
    const Layer *scripts = screen->layers[SECTION_SCRIPT];
    CellSet fed[MAX_COLORS] = {NO_CELLS};
    FOR_EACH_GOOD_ENTRY (entry, scripts) {
        Cell top;
        const Value color = endless_drop(screen, entry, &top);
        if (color == VALUE_NONE)
            continue;
        if (!has_open_shaft(screen, top)) {
            cells_add(&fed[color], top);
            continue;
        }
        report(check, at_entry(check, screen, scripts, entry),
               N_("the spawner at %s drops only colour %d for ever, so its column keeps matching "
                  "by itself"),
               cell_name(check, screen, entry->cells[0]), color);
        const CellSet shaft = cells_rectangle((Cell){top.row - 2, top.col}, 3, 1);
        mark_cells(check, &shaft);
        advise(check, N_("add another colour, or *, to the REPEAT"));
    }
    check_cascades_across(check, screen, fed);
}

static const Rule endless_cascade = {
    .name = "endless-cascade",
    .title = N_("Endless cascade"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_cascades,
    .sections = BIT(SECTION_SCRIPT),
    .reads = BIT(SECTION_SCRIPT),
    .summary = N_("Spawners repeat one fixed colour into three open cells of a column or a row."),
    .why =
        N_("The three pieces match, three more of the same colour drop, and the turn never ends."),
    .bad = {.board = "[new_cell_data]\n2,0,REPEAT(1)\n[new_cell_data]"},
    .good = {.board = "[new_cell_data]\n2,0,REPEAT(1,2)\n[new_cell_data]"},
};

/* The dry cells that `region` is a part of, with the blockers among them: the true edge is theirs.
 */
static CellSet dry_area(const Screen *screen, const CellSet *region) {
    CellSet dry = cells_minus(screen->playable, screen->flow.refilled);
    FOR_EACH_REGION (area, dry)
        if (cells_meet(area, *region))
            return area;
    return *region;
}

/* A bar is the likelier cause, so it is named before the holes. */
static void report_dry(Check *check, const Screen *screen, const CellSet *region) {
    const CellSet area = may_be_listed(check) ? dry_area(screen, region) : *region;
    const Barriers barriers = barriers_around(screen, &area, +1);
    const char *why = N_("no spawner or portal feeds it from above");
    if (barriers.bar)
        why = N_("bars cut off the way from the spawners");
    else if (barriers.holes && !check->dialect->fall_through_holes)
        why = N_("pieces do not fall through the holes above");
    report(check, at_region(check, screen, SECTION_MAP, region),
           N_("no new piece can reach %s: %s"), region_name(check, screen, region),
           translate(check->lang, why));
    label_barriers(check, &barriers);
    shade_cells(check, &screen->flow.refilled, N_("where new pieces get to"));
    advise(check,
           barriers.bar
               ? N_("remove a bar, or add a spawner or a portal exit at the top of these cells")
               : N_("add a spawner or a portal exit at the top of these cells"));
}

/* A fixed blocker needs no refill while it stands, and an unreadable cell may hold one. */
static void check_refills(Check *check, const Screen *screen) {
    CellSet dry = cells_minus(screen->playable, screen->flow.refilled);
    if (!cells_any(dry))
        return;
    dry = cells_minus(dry, screen_fixed_blockers(screen, check->dialect));
    FOR_EACH_BIT (kind, check->dialect->fixed | BIT(SECTION_SYMBOL))
        dry = cells_minus(dry, screen->layers[kind]->unknown);
    FOR_EACH_REGION (region, dry)
        report_dry(check, screen, &region);
}

static const Rule cell_never_refills = {
    .name = "cell-never-refills",
    .title = N_("Cells that stay empty"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_refills,
    .reads = ALL_GRIDS,
    .summary = N_("No fall, slide or portal brings a new piece to these cells."),
    .why =
        N_("Once cleared, they stay empty. Cells that start under a fixed blocker are left out."),
    .bad = {.board = "[bar]\n0,0,1,0\n0,1,1,1\n0,2,1,2\n[bar]"},
    .good = {.board = "[bar]\n0,0,1,0\n0,2,1,2\n[bar]"},
};

const Rule *const spawner_rules[] = {&spawner_on_hole, &exit_on_hole,       &script_without_spawner,
                                     &endless_cascade, &cell_never_refills, NULL};
