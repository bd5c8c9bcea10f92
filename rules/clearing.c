/* Whether matches can get at what has to be cleared or covered: ice, carpet and blockers. */
#include "rules/rule.h"

#include "analysis/matches.h"

/* If the level has any carpet, every playable cell has to get some. */
static void check_ice_and_carpet(Check *check, const Screen *screen, const CellSet *matchable) {
    const Layer *carpet = screen->layers[SECTION_FOOTCLOTH];
    const CellSet ice = screen->layers[SECTION_JELLY]->filled;
    CellSet wanted = ice;
    if (cells_any(carpet->filled))
        wanted = cells_or(wanted,
                          cells_minus(screen->playable, cells_or(carpet->filled, carpet->unknown)));
    CellSet cells = cells_minus(cells_and(wanted, screen->playable), *matchable);
    FOR_EACH_REGION (region, cells) {
        const bool iced = cells_has(&ice, cells_first(&region));
        report(check, at_region(check, screen, iced ? SECTION_JELLY : SECTION_FOOTCLOTH, &region),
               iced ? N_("the ice at %s lies in no possible match, so only a tool can clear it")
                    : N_("%s lies in no possible match, so only a tool can bring carpet there"),
               region_name(check, screen, &region));
        advise(check, N_("make sure that the player can get a tool that reaches it"));
    }
}

/* Takes the cells that it reports out of `untouched`, since two goals may count one blocker. */
static void check_goal_blockers(Check *check, const Screen *screen, const Goal *goal,
                                CellSet *untouched) {
    const GoalSpec spec = goal_spec(check->dialect, goal->kind);
    FOR_EACH_BIT (section, (spec.sections & check->dialect->fixed) | BIT(SECTION_SYMBOL)) {
        CellSet own = screen->layers[section]->filled;
        if (section == SECTION_SYMBOL)
            own = screen_symbols(screen, spec.symbols & FIXED_SYMBOLS);
        CellSet cells = cells_and(own, *untouched);
        *untouched = cells_minus(*untouched, cells);
        FOR_EACH_REGION (region, cells) {
            report(check, at_region(check, screen, section, &region),
                   N_("no match can touch the %s at %s, so only a tool can clear it"),
                   translate(check->lang, spec.title), region_name(check, screen, &region));
            advise(check, N_("make sure that the player can get a tool that reaches it"));
        }
    }
}

/* A board with no match at all has a graver finding of its own. */
static void check_needs_special(Check *check, const Screen *screen) {
    const CellSet matchable = cells_in_matches(&screen->playable);
    if (!cells_any(matchable))
        return;
    check_ice_and_carpet(check, screen, &matchable);
    CellSet untouched = blockers_out_of_reach(screen, check->dialect);
    FOR_EACH (const Goal, goal, check->level->goals)
        if (goal->verdict == GOAL_FINE && cells_any(untouched))
            check_goal_blockers(check, screen, goal, &untouched);
}

static const Rule goal_needs_special = {
    .name = "goal-needs-special",
    .title = N_("Goal that needs a tool"),
    .group = GROUP_GOALS,
    .severity = SEVERITY_NOTE,
    .on_flow = check_needs_special,
    .reads = ALL_GRIDS,
    .presumes = FACT_GOALS,
    .summary = N_("No possible match reaches some ice, a bare cell of a carpet level, or a blocker "
                  "that a goal asks for."),
    .why = N_("Only a tool can reach it, which makes the level harder than it looks."),
    .bad = {.board = "[map]\n111\n100\n101\n[map]\n[jelly]\n000\n000\n001\n[jelly]"},
    .good = {.board = "[map]\n111\n100\n101\n[map]\n[jelly]\n000\n000\n100\n[jelly]"},
};

static void check_carpet(Check *check, const Screen *screen) {
    const Layer *carpet = screen->layers[SECTION_FOOTCLOTH];
    if (!cells_any(carpet->filled) || cells_any(cells_minus(screen->playable, carpet->filled)))
        return;
    report(check, at_section(check, carpet->section),
           N_("every cell starts with carpet, so there is none to spread"));
    advise(check, N_("write 1 only where the carpet starts"));
}

static const Rule carpet_complete = {
    .name = "carpet-complete",
    .title = N_("Carpet everywhere"),
    .group = GROUP_GOALS,
    .severity = SEVERITY_WARNING,
    .on_flow = check_carpet,
    .sections = BIT(SECTION_FOOTCLOTH),
    .reads = BIT(SECTION_FOOTCLOTH),
    .summary = N_("Every playable cell starts with carpet."),
    .why = N_("Covering the board is the goal, and it is met before the first move."),
    .bad = {.board = "[footcloth]\n111\n111\n111\n[footcloth]"},
    .good = {.board = "[footcloth]\n111\n111\n110\n[footcloth]"},
};

const Rule *const clearing_rules[] = {&goal_needs_special, &carpet_complete, NULL};
