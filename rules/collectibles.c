/* Collectibles, and their ways to the exits. */
#include "rules/barriers.h"

#include "analysis/flow.h"
#include "analysis/stock.h"
#include "rules/goals.h"

/* The collectibles that goals with one of the verdicts ask for. */
static uint64_t symbols_of_goals(const Check *check, uint64_t verdicts) {
    uint64_t symbols = 0;
    FOR_EACH (const Goal, goal, check->level->goals)
        if ((goal->kind == GOAL_X || goal->kind == GOAL_Y) && (verdicts & BIT(goal->verdict)))
            symbols |= goal_spec(check->dialect, goal->kind).symbols;
    return symbols;
}

/* Once a goal has failed for a collectible, the other rules here keep quiet, so that one blocked
 * way is one finding. */
static uint64_t failed_symbols(const Check *check) {
    return symbols_of_goals(check, BIT(GOAL_CANNOT_EXIT));
}

static CellSet stranded(const Screen *screen, uint64_t symbols) {
    return cells_minus(screen_live_symbols(screen, symbols), screen->flow.to_exit);
}

/* Floods from `start`, and looks at what bounds the flood. Sets `barriers` for the labels. */
static const char *why_no_way(const Check *check, const Screen *screen, CellSet start,
                              Barriers *barriers) {
    *barriers = (Barriers){0};
    if (!cells_any(screen->flow.exits))
        return TR(check->lang, "the screen has no exit");
    const CellSet reach = flow_collectible_reach(screen, start);
    *barriers = barriers_around(screen, &reach, -1);
    return barriers->bar
               ? TR(check->lang, "bars cut it off from every exit")
               : TR(check->lang, "holes cut it off from every exit, and no portal leads to one");
}

static void shade_reach(Check *check, const Screen *screen, CellSet start) {
    if (!may_be_listed(check))
        return;
    const CellSet reach = flow_collectible_reach(screen, start);
    shade_cells(check, &reach, N_("where the collectible can get to"));
}

/* Points at the stranded collectibles, or if none is placed, at the goal and the spawners. */
static void report_cannot_exit(Check *check, const Goal *goal, uint64_t symbols) {
    const Level *level = check->level;
    const Screen *screen = level->screens.items;
    while (screen + 1 < level->screens.items + level->screens.count &&
           !cells_any(stranded(screen, symbols)))
        screen++;
    const bool placed = cells_any(stranded(screen, symbols));
    const CellSet cells = placed ? stranded(screen, symbols) : screen->flow.spawners;
    Where where;
    if (placed)
        where = at_region(check, screen, SECTION_SYMBOL, &cells);
    else
        where = at_text(check, level->top[SECTION_TARGET], goal->pair.text);
    where.place.subject =
        hash_mix(hash_mix(symbols, (uint32_t)goal->pair.number), placed ? cells_hash(&cells) : 0);
    where.goal = goal;
    if (goal->doubtful)
        where = as_warning(naming_setting(where, goal->rests_on));
    if (cells_any(screen->flow.exits) && holds_only_other_collectible(level, goal)) {
        report_other_collectible(check, where, goal);
        return;
    }
    Barriers barriers;
    const char *why = why_no_way(check, screen, cells, &barriers);
    const char *title = translate(check->lang, goal_spec(check->dialect, goal->kind).title);
    if (placed)
        report(check, where,
               N_("the goal asks for %d of %s, but only %d can get to an exit; the one at %s "
                  "cannot: %s"),
               goal->count, title, goal->supply, cell_name(check, screen, where.cell), why);
    else
        report(check, where,
               N_("the goal asks for %d of %s, but only %d can get to an exit, and none can from a "
                  "spawner: %s"),
               goal->count, title, goal->supply, why);
    label(check, text_span(check, goal->pair.text), N_("the goal"));
    label_barriers(check, &barriers);
    if (placed && cells_any(screen->flow.exits))
        shade_reach(check, screen, cells);
    if (!cells_any(screen->flow.exits))
        advise(check, N_("add an exit in [exit], usually on the bottom row"));
    else
        advise(check,
               N_("add an exit in [exit] or a portal that leads to one, remove what is in the "
                  "way, or lower the goal"));
}

static void check_can_exit(Check *check) {
    bool any_exit = false;
    FOR_EACH (const Screen, screen, check->level->screens)
        any_exit |= cells_any(screen->flow.exits);
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_CANNOT_EXIT)
            continue;
        if (!any_exit) {
            /* With no exit at all, X and Y fail for the one reason. */
            report_cannot_exit(check, goal, failed_symbols(check));
            return;
        }
        report_cannot_exit(check, goal, goal_spec(check->dialect, goal->kind).symbols);
    }
}

#define ONE_X "[target]\nX=1\n[target]"
#define X_AT_LEFT "[symbol]\nX**\n***\n***\n[symbol]\n"
#define TWO_TOWERS "[map]\n101\n101\n101\n[map]\n"

static const Rule collectible_cannot_exit = {
    .name = "collectible-cannot-exit",
    .title = N_("Collectible goal out of reach"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_ERROR,
    .on_level = check_can_exit,
    .depends_on_first_line = true,
    .needs = HAS_ODD_GOAL,
    .reads = ALL_GRIDS,
    .presumes = FACT_GOALS,
    .summary = N_("A goal asks for more collectibles than can get to an exit."),
    .why = N_("The level cannot be won. Falls, slides, swaps and portals are all tried, and every "
              "blocker is taken as cleared."),
    .bad = {.top = ONE_X, .board = TWO_TOWERS X_AT_LEFT "[exit]\n0,2\n[exit]"},
    .good = {.top = ONE_X,
             .board = TWO_TOWERS X_AT_LEFT "[exit]\n0,2\n[exit]\n[from]\n2,2,0,0\n[from]"},
};

static void report_stranded(Check *check, const Screen *screen, const CellSet *cells) {
    Barriers barriers = {0};
    const char *why = may_be_listed(check) ? why_no_way(check, screen, *cells, &barriers) : "";
    report(check, at_region(check, screen, SECTION_SYMBOL, cells),
           N_("the collectible at %s has no way to an exit: %s"), region_name(check, screen, cells),
           why);
    label_barriers(check, &barriers);
    if (!cells_any(screen->flow.exits)) {
        advise(check, N_("add an exit in [exit], or remove the collectible"));
        return;
    }
    shade_reach(check, screen, *cells);
    advise(check, N_("give it a way to an exit, or remove it"));
}

/* Without any exit, all collectibles are stranded for the one reason, and share a finding. */
static void check_stranded(Check *check, const Screen *screen) {
    const bool any_exit = cells_any(screen->flow.exits);
    const uint64_t failed = failed_symbols(check);
    if (failed && !any_exit)
        return;
    const CellSet cells = stranded(screen, COLLECTIBLE_SYMBOLS & ~failed);
    if (!any_exit && cells_any(cells)) {
        report_stranded(check, screen, &cells);
        return;
    }
    FOR_EACH_CELL (cell, &cells) {
        const CellSet one = cells_only(cell);
        report_stranded(check, screen, &one);
    }
}

static const Rule collectible_stranded = {
    .name = "collectible-stranded",
    .title = N_("Stranded collectible"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_stranded,
    .needs = HAS_COLLECTIBLE,
    .reads = ALL_GRIDS,
    .presumes = FACT_COLLECTIBLES_EXIT,
    .summary = N_("A placed collectible has no way to an exit, though the goals can still be met."),
    .why = N_("It stays on the board for good, and the player may waste moves on it."),
    .bad = {.board = TWO_TOWERS X_AT_LEFT "[exit]\n0,2\n[exit]"},
    .good = {.board = TWO_TOWERS X_AT_LEFT "[exit]\n0,0\n[exit]"},
};

static void check_on_exit(Check *check, const Screen *screen) {
    const CellSet cells =
        cells_and(screen_live_symbols(screen, COLLECTIBLE_SYMBOLS), screen->flow.exits);
    FOR_EACH_CELL (cell, &cells) {
        report(
            check, at_cell(check, screen, SECTION_SYMBOL, cell),
            N_("the collectible at %s starts on an exit, so it is collected before the first move"),
            cell_name(check, screen, cell));
        advise(check, N_("move it further up, or move the exit"));
    }
}

static const Rule collectible_on_exit = {
    .name = "collectible-on-exit",
    .title = N_("Collectible on an exit"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_on_exit,
    .needs = HAS_COLLECTIBLE,
    .reads = ALL_GRIDS,
    .summary = N_("A collectible is placed on an exit."),
    .why = N_("The player gets it for nothing."),
    .bad = {.top = ONE_X, .board = "[symbol]\n***\n***\nX**\n[symbol]\n[exit]\n0,0\n[exit]"},
    .good = {.top = ONE_X, .board = "[symbol]\n***\nX**\n***\n[symbol]\n[exit]\n0,0\n[exit]"},
};

/* A trap is a cell that a collectible can get to, but from which it can get to no exit. Only
 * collectibles that start with a way out are followed, since the others have their own finding. */
static void check_traps(Check *check, const Screen *screen) {
    if (failed_symbols(check))
        return;
    const CellSet placed = screen_live_symbols(screen, COLLECTIBLE_SYMBOLS);
    if (!cells_any(placed) && !symbols_of_goals(check, BIT(GOAL_FINE) | BIT(GOAL_UNBOUNDED)))
        return;
    const CellSet start =
        cells_and(cells_any(placed) ? placed : screen->flow.spawners, screen->flow.to_exit);
    CellSet traps = cells_minus(flow_collectible_reach(screen, start), screen->flow.to_exit);
    FOR_EACH_REGION (region, traps) {
        Barriers barriers = {0};
        const char *why = may_be_listed(check) ? why_no_way(check, screen, region, &barriers) : "";
        report(check, at_region(check, screen, SECTION_MAP, &region),
               N_("a collectible can get trapped at %s: %s"), region_name(check, screen, &region),
               why);
        label_barriers(check, &barriers);
        shade_reach(check, screen, start);
        advise(check, N_("add an exit or a portal there, unless the trap is meant"));
    }
}

static const Rule collectible_trap = {
    .name = "collectible-trap",
    .title = N_("Trap for collectibles"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_NOTE,
    .on_flow = check_traps,
    .sections = BIT(SECTION_EXIT),
    .reads = ALL_GRIDS,
    .presumes = FACT_GOALS | FACT_COLLECTIBLES_EXIT,
    .summary =
        N_("A collectible that can reach an exit can also enter cells that have no way to one."),
    .why = N_("One wrong move may lose the level without the player noticing."),
    .bad = {.top = ONE_X, .board = "[map]\n111\n100\n101\n[map]\n" X_AT_LEFT "[exit]\n0,0\n[exit]"},
    .good = {.top = ONE_X,
             .board = "[map]\n111\n100\n101\n[map]\n" X_AT_LEFT "[exit]\n0,0\n0,2\n[exit]"},
};

/* An unreadable cell of [symbol] might hold the very collectible that uses the exit. */
static void check_exits_reached(Check *check, const Screen *screen) {
    const Flow *flow = &screen->flow;
    const Layer *exits = screen->layers[SECTION_EXIT];
    const CellSet unreached =
        cells_minus(flow->exits, cells_or(flow->from_spawners, flow->from_placed));
    if (!cells_any(unreached) || failed_symbols(check) || !screen->layers[SECTION_SYMBOL]->whole)
        return;
    const CellSet beyond =
        cells_minus(screen->playable, cells_or(flow->from_spawners, flow->from_placed));
    FOR_EACH_GOOD_ENTRY (entry, exits) {
        if (!cells_has(&unreached, entry->cells[0]))
            continue;
        const Barriers barriers =
            may_be_listed(check) ? barriers_around(screen, &beyond, +1) : (Barriers){0};
        const char *why = barriers.bar
                              ? TR(check->lang, "bars cut off the way from the spawners")
                              : TR(check->lang, "holes or other exits lie on every way to it");
        report(check, at_entry(check, screen, exits, entry),
               N_("no collectible can get to the exit at %s: %s"),
               cell_name(check, screen, entry->cells[0]), why);
        label_barriers(check, &barriers);
        const CellSet reach = cells_minus(screen->playable, beyond);
        shade_cells(check, &reach, N_("where the collectible can get to"));
        advise(check, N_("open a way to it, or delete it"));
    }
}

static const Rule exit_unreachable = {
    .name = "exit-unreachable",
    .title = N_("Exit out of reach"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_exits_reached,
    .sections = BIT(SECTION_EXIT),
    .reads = ALL_GRIDS,
    .presumes = FACT_COLLECTIBLES_EXIT,
    .summary = N_("No placed collectible and no spawner has a way to this exit."),
    .why = N_("The player is shown an exit that cannot be used."),
    .bad = {.top = ONE_X, .board = "[exit]\n1,0\n1,1\n1,2\n0,1\n[exit]"},
    .good = {.top = ONE_X, .board = "[exit]\n1,0\n1,1\n0,1\n[exit]"},
};

/* Anything that we could not read or do not understand might be one. */
static bool may_have_collectible(const Check *check) {
    const Level *level = check->level;
    if (symbols_of_goals(check, ~BIT(GOAL_UNUSED)) || level->tree.truncated)
        return true;
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->verdict == GOAL_NOT_UNDERSTOOD || goal->verdict == GOAL_SKIPPED)
            return true;
    FOR_EACH (const Screen, screen, level->screens) {
        const Makers makers = screen_makers(screen, check->dialect);
        if (((screen->symbol_kinds | makers.scripted) & COLLECTIBLE_SYMBOLS) ||
            makers.scripted_anything || !makers.known)
            return true;
    }
    return false;
}

static void check_exits_needed(Check *check) {
    const Screen *screen = check->level->screens.items;
    const Screen *end = screen + check->level->screens.count;
    while (screen < end && !(screen->sound && screen_has(screen, SECTION_EXIT)))
        screen++;
    if (screen == end || may_have_collectible(check))
        return;
    Where where = at_section(check, screen->layers[SECTION_EXIT]->section);
    where.screen = screen;
    where.cells = &screen->layers[SECTION_EXIT]->filled;
    report(check, where,
           N_("the level has exits, but no collectible is placed, scripted or asked for"));
    advise(check, N_("add a collectible and its goal, or delete [exit]"));
}

static const Rule exit_without_collectible = {
    .name = "exit-without-collectible",
    .title = N_("Exits without a collectible"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_NOTE,
    .on_level = check_exits_needed,
    .reads = ALL_SECTIONS,
    .presumes = FACT_GOALS,
    .summary = N_("There are exits, but no collectible is placed, scripted or asked for."),
    .why = N_("The exits are probably left over from the level that this one was copied from."),
    .bad = {.board = "[exit]\n0,1\n[exit]"},
    .good = {.top = ONE_X, .board = "[exit]\n0,1\n[exit]"},
};

const Rule *const collectible_rules[] = {&collectible_cannot_exit,
                                         &collectible_stranded,
                                         &collectible_on_exit,
                                         &collectible_trap,
                                         &exit_unreachable,
                                         &exit_without_collectible,
                                         NULL};
