#include "rules/rule.h"

static Where at_goal(const Check *check, const Goal *goal) {
    Where where = at_text(check, check->level->top[SECTION_TARGET], goal->pair.text);
    where.place.subject = hash_mix(
        goal->kind == NO_GOAL ? hash_words(goal->pair.name)
                              : hash_words(slice_of(goal_spec(check->dialect, goal->kind).name)),
        hash_words(goal->pair.value));
    return where;
}

static const char *title_of(const Check *check, const Goal *goal) {
    return translate(check->lang, goal_spec(check->dialect, goal->kind).title);
}

static void check_has_goal(Check *check) {
    const Level *level = check->level;
    if (!level->sound || (!level->top[SECTION_TARGET] && (level->unreadable & BIT(SECTION_TARGET))))
        return;
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->verdict != GOAL_UNUSED)
            return;
    FOR_EACH (const Screen, screen, level->screens)
        if (!screen->layers[SECTION_FOOTCLOTH]->whole ||
            cells_any(screen->layers[SECTION_FOOTCLOTH]->filled))
            return;
    Where where = level->top[SECTION_TARGET] ? at_section(check, level->top[SECTION_TARGET])
                                             : at_level(check);
    where.place.section = "target";
    report(check, where, N_("the level has no goal"));
    advise(check, N_("add a goal with a count above 0 to [target], such as score=1000"));
}

static const Rule no_goal = {
    .name = "no-goal",
    .group = "goals",
    .severity = SEVERITY_WARNING,
    .on_level = check_has_goal,
    .reads = ALL_SECTIONS,
    .presumes = FACT_GOALS,
    .summary = N_("No goal is above 0, and there is no carpet to spread."),
    .why = N_("The level is either won at once or never."),
    .bad = {.top = "[target]\nscore=0\n[target]"},
    .good = {.top = "[target]\nscore=0\n[target]",
             .board = "[footcloth]\n000\n010\n000\n[footcloth]"},
};

static void advise_on_name(Check *check, const Goal *goal) {
    Suggestion suggestion = {.typed = goal->pair.name};
    for (int32_t kind = 0; kind < goal_kind_count(check->dialect); kind++)
        suggestion_offer(&suggestion, goal_spec(check->dialect, kind).name);
    if (suggestion.best)
        advise(check, N_("did you mean `%s`? If not, map the name under `goals` in levellint.yaml"),
               suggestion.best);
    else
        advise(check, N_("teach it with `goals` or `goal-line` in levellint.yaml; `levellint init` "
                         "learns most goals"));
}

static void check_understood(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_NOT_UNDERSTOOD)
            continue;
        const Where where = taught_by(at_goal(check, goal),
                                      goal->pair.has_number ? SETTING_GOALS : SETTING_GOAL_LINE);
        if (report(check, where, N_("the goal `%s` is not understood, so it is not checked"),
                   quote(check, goal->pair.text)))
            advise_on_name(check, goal);
    }
}

static const Rule goal_not_understood = {
    .name = "goal-not-understood",
    .group = "goals",
    .severity = SEVERITY_NOTE,
    .on_level = check_understood,
    .needs = HAS_ODD_GOAL,
    .reads = BIT(SECTION_TARGET),
    .summary = N_("A line of [target] maps to no known kind of goal."),
    .why = N_("Nothing is guessed, so that goal is unchecked. The summary counts such goals at any "
              "--level."),
    .bad = {.top = "[target]\npoints=500\n[target]"},
    .good = {.top = "[target]\npoints=500\n[target]",
             .settings = "format: {goals: {score: points}}"},
};

static void check_counts(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_BAD_COUNT)
            continue;
        Where where = at_goal(check, goal);
        if (goal->pair.value.size > 0)
            where.place.span = text_span(check, goal->pair.value);
        report(check, where,
               N_("the count of the goal for %s is `%s`, which is not a whole number of 0 or more"),
               title_of(check, goal), quote(check, goal->pair.value));
        advise(check, N_("write how many the player must get, in digits only"));
    }
}

static const Rule goal_count = {
    .name = "goal-count",
    .group = "goals",
    .severity = SEVERITY_WARNING,
    .on_level = check_counts,
    .needs = HAS_ODD_GOAL,
    .reads = BIT(SECTION_TARGET),
    .summary = N_("A goal's count is negative or no number."),
    .why = N_("The game cannot tell when the goal is met."),
    .bad = {.top = "[target]\nscore=-5\n[target]"},
    .good = {.top = "[target]\nscore=5\n[target]"},
};

/* Marks what counts towards the goal, on the first screen that has any. */
static void point_at_supply(const Check *check, const Goal *goal, Where *where, CellSet *cells) {
    const GoalSpec spec = goal_spec(check->dialect, goal->kind);
    FOR_EACH (const Screen, screen, check->level->screens) {
        *cells =
            cells_or(screen_symbols(screen, spec.symbols), screen_filled(screen, spec.sections));
        if (!cells_any(*cells))
            continue;
        where->screen = screen;
        where->place.screen = screen->index;
        where->cells = cells;
        return;
    }
}

static void check_supply(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_EXCEEDS_SUPPLY)
            continue;
        Where where = assuming(at_goal(check, goal), goal->rests_on);
        CellSet cells;
        point_at_supply(check, goal, &where, &cells);
        report(check, where, N_("the goal asks for %s of %s, but the level can supply at most %d"),
               quote(check, goal->pair.value), title_of(check, goal), goal->supply);
        if (goal->supply > 0)
            advise(check, N_("lower the goal to %d or less, or put more on the board"),
                   goal->supply);
        else
            advise(check, N_("put some on the board, or delete the goal"));
    }
}

static const Rule goal_exceeds_supply = {
    .name = "goal-exceeds-supply",
    .group = "goals",
    .severity = SEVERITY_ERROR,
    .on_level = check_supply,
    .needs = HAS_ODD_GOAL,
    .presumes = FACT_GOALS,
    .summary = N_("A goal is above the most that the level could supply."),
    .why = N_("The level cannot be won, whether the goal counts pieces, layers or cells."),
    .bad = {.top = "[target]\njelly=4\n[target]", .board = "[jelly]\n000\n000\n120\n[jelly]"},
    .good = {.top = "[target]\njelly=3\n[target]", .board = "[jelly]\n000\n000\n120\n[jelly]"},
};

static void check_sources(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_WITHOUT_SOURCE)
            continue;
        report(check, at_goal(check, goal),
               N_("the goal asks for %s, but nothing in the level places or makes it"),
               title_of(check, goal));
        advise(
            check,
            goal->kind < GOAL_SCORE
                ? N_("colours count from 0; ask for a lower colour, or raise the number of colours")
                : N_("put some on the board, or delete the goal"));
    }
}

static const Rule goal_without_source = {
    .name = "goal-without-source",
    .group = "goals",
    .severity = SEVERITY_WARNING,
    .on_level = check_sources,
    .needs = HAS_ODD_GOAL,
    .presumes = FACT_GOALS,
    .summary = N_("A goal asks for a colour that is not in play, or for something that nothing "
                  "places, scripts or might make."),
    .why = N_("Unless the game brings it in by itself, the level cannot be won."),
    .bad = {.top = "[target]\nchocolate=5\n[target]"},
    .good = {.top = "[target]\nchocolate=5\n[target]",
             .board = "[symbol]\n***\n***\nH**\n[symbol]"},
};

static void check_needs_special(Check *check, const Screen *screen) {
    const CellSet matchable = cells_in_matches(&screen->playable);
    const Layer *carpet = screen->layers[SECTION_FOOTCLOTH];
    const CellSet ice = screen->layers[SECTION_JELLY]->filled;
    const CellSet bare =
        cells_any(carpet->filled)
            ? cells_minus(screen->playable, cells_or(carpet->filled, carpet->unknown))
            : NO_CELLS;
    CellSet cells = cells_any(matchable)
                        ? cells_minus(cells_and(cells_or(ice, bare), screen->playable), matchable)
                        : NO_CELLS;
    FOR_EACH_REGION (region, cells) {
        const bool iced = cells_has(&ice, cells_first(&region));
        report(check, at_region(check, screen, iced ? SECTION_JELLY : SECTION_FOOTCLOTH, &region),
               iced ? N_("the ice at %s lies in no possible match, so only a tool can clear it")
                    : N_("%s lies in no possible match, so only a tool can bring carpet there"),
               region_name(check, screen, &region));
        advise(check, N_("make sure that the player can get a tool that reaches it"));
    }
}

static const Rule goal_needs_special = {
    .name = "goal-needs-special",
    .group = "goals",
    .severity = SEVERITY_NOTE,
    .on_flow = check_needs_special,
    .sections = BIT(SECTION_JELLY) | BIT(SECTION_FOOTCLOTH),
    .reads = ALL_GRIDS,
    .summary = N_("Ice, or a bare cell of a carpet level, lies in no possible match."),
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
    .group = "goals",
    .severity = SEVERITY_WARNING,
    .on_flow = check_carpet,
    .sections = BIT(SECTION_FOOTCLOTH),
    .reads = BIT(SECTION_FOOTCLOTH),
    .summary = N_("Every playable cell starts with carpet."),
    .why = N_("Covering the board is the goal, and it is met before the first move."),
    .bad = {.board = "[footcloth]\n111\n111\n111\n[footcloth]"},
    .good = {.board = "[footcloth]\n111\n111\n110\n[footcloth]"},
};

const Rule *const goal_rules[] = {&no_goal,
                                  &goal_not_understood,
                                  &goal_count,
                                  &goal_exceeds_supply,
                                  &goal_without_source,
                                  &goal_needs_special,
                                  &carpet_complete,
                                  NULL};
