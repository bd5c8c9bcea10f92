/* Goals that cannot be read, cannot be met, or could not be checked. */
#include "rules/goals.h"

#include "analysis/stock.h"

/* The subject is the goal's kind and count, so a known finding survives another spelling of its
 * name. */
static Where at_goal(const Check *check, const Goal *goal) {
    Where where = at_text(check, check->level->top[SECTION_TARGET], goal->pair.text);
    Slice name = goal->pair.name;
    if (goal->kind != NO_GOAL)
        name = slice_of(goal_spec(check->dialect, goal->kind).name);
    where.place.subject = hash_mix(hash_words(name), hash_words(goal->pair.value));
    where.goal = goal;
    return where;
}

static const char *title_of(const Check *check, const Goal *goal) {
    return translate(check->lang, goal_spec(check->dialect, goal->kind).title);
}

/* A level with carpet has the goal of spreading it, even if [target] does not say so. */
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
    const Section *target = level->top[SECTION_TARGET];
    Where where = target ? at_section(check, target) : at_level(check);
    where.place.section = "target";
    report(check, where, N_("the level has no goal"));
    advise(check, N_("add a goal with a count above 0 to [target], such as score=1000"));
}

static const Rule no_goal = {
    .name = "no-goal",
    .title = N_("No goal"),
    .group = GROUP_GOALS,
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

static bool has_digit(Slice text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.data[i]))
            return true;
    return false;
}

static const char *nearest_kind(const Check *check, const Goal *goal) {
    Suggestion suggestion = {.typed = goal->pair.name};
    for (int32_t kind = 0; kind < goal_kind_count(check->dialect); kind++)
        suggestion_offer(&suggestion, goal_spec(check->dialect, kind).name);
    return suggestion.best;
}

/* Names such as stone2, color or cakes are more likely a studio's own than a typing slip. */
static const char *kind_meant_by_slip(const Check *check, const Goal *goal) {
    enum { SHORTEST = 3, LONGEST = 24 };
    const Slice name = goal->pair.name;
    if (!goal->pair.has_number || name.size < SHORTEST || name.size > LONGEST || has_digit(name))
        return NULL;
    const char *meant = nearest_kind(check, goal);
    if (!meant || has_digit(slice_of(meant)))
        return NULL;
    const bool is_plural =
        to_lower(slice_end(name)[-1]) == 's' && slice_is(slice_first(name, name.size - 1), meant);
    return is_plural ? NULL : meant;
}

static void check_spelling(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        const char *meant =
            goal->verdict == GOAL_NOT_UNDERSTOOD ? kind_meant_by_slip(check, goal) : NULL;
        if (!meant)
            continue;
        report(check, at_goal(check, goal), N_("there is no goal `%s`; did you mean `%s`?"),
               quote(check, goal->pair.name), meant);
        advise(check, N_("correct the name, or if your game uses it, map it under `goals` in "
                         "levellint.yaml"));
    }
}

static const Rule goal_misspelt = {
    .name = "goal-misspelt",
    .title = N_("Misspelt goal"),
    .group = GROUP_GOALS,
    .severity = SEVERITY_WARNING,
    .on_level = check_spelling,
    .needs = HAS_ODD_GOAL,
    .reads = BIT(SECTION_TARGET),
    .summary = N_("A goal's name is a typing slip away from a known one."),
    .why = N_("The game ignores the goal or can never count it, and levellint cannot check it."),
    .bad = {.top = "[target]\nscroe=500\n[target]"},
    .good = {.top = "[target]\nscore=500\n[target]"},
};

static void advise_on_name(Check *check, const Goal *goal) {
    const char *nearest = nearest_kind(check, goal);
    if (nearest)
        advise(check, N_("did you mean `%s`? If not, map the name under `goals` in levellint.yaml"),
               nearest);
    else
        advise(check, N_("teach it with `goals` or `goal-line` in levellint.yaml; `levellint init` "
                         "learns most goals"));
}

/* A line with a number has a name that we do not know. One without has a form that we do not
 * know. */
static void check_understood(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_NOT_UNDERSTOOD || kind_meant_by_slip(check, goal))
            continue;
        const Where where = naming_setting(
            at_goal(check, goal), goal->pair.has_number ? SETTING_GOALS : SETTING_GOAL_LINE);
        if (report(check, where, N_("the goal `%s` is not understood, so it is not checked"),
                   quote(check, goal->pair.text)))
            advise_on_name(check, goal);
    }
}

static const Rule goal_not_understood = {
    .name = "goal-not-understood",
    .title = N_("Goal not understood"),
    .group = GROUP_GOALS,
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

/* A goal that was not checked must say so, or silence would pass for a proof. */
static void check_judged(Check *check) {
    static const char *const makers[] = {
        [MAKER_SCRIPT] = N_("a drop script has an item that may be anything"),
        [MAKER_PIECE] = N_("an egg, a luck piece or an undocumented piece may make more"),
        [MAKER_RADIO] = N_("[radio] may bring more"),
        [MAKER_GAME] = N_("the game may bring more by itself")};
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict == GOAL_SKIPPED) {
            report(check, at_goal(check, goal),
                   N_("the goal for %s is not checked, since a part of the level that it depends "
                      "on could not be read"),
                   title_of(check, goal));
            advise(check, N_("correct the level's other findings first"));
        } else if (goal->verdict == GOAL_UNBOUNDED) {
            report(check, at_goal(check, goal),
                   N_("the goal asks for %d of %s and the file provides %d, but it is not checked, "
                      "since %s"),
                   goal->count, title_of(check, goal), goal->supply,
                   translate(check->lang, makers[goal->maker]));
            advise(check, N_("play the level to see that enough appear"));
        }
    }
}

static const Rule goal_unchecked = {
    .name = "goal-unchecked",
    .title = N_("Goal not checked"),
    .group = GROUP_GOALS,
    .severity = SEVERITY_NOTE,
    .on_level = check_judged,
    .needs = HAS_ODD_GOAL,
    .presumes = FACT_GOALS,
    .summary =
        N_("A goal is understood, but levellint cannot tell whether the level can supply it."),
    .why = N_("Something may make more pieces than the file lists, or another fault is in the way. "
              "The summary counts such goals at any --level."),
    .bad = {.top = "[target]\nstone=9\n[target]",
            .board = "[symbol]\n***\n***\nA**\n[symbol]\n[tool]\n0,0,0\n0,11,0\n0,0,0\n[tool]"},
    .good = {.top = "[target]\nstone=1\n[target]",
             .board = "[symbol]\n***\n***\nA**\n[symbol]\n[tool]\n0,0,0\n0,11,0\n0,0,0\n[tool]"},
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
    .title = N_("Bad count of a goal"),
    .group = GROUP_GOALS,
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

/* The name of a section that would count towards the goal, were it spelt right, or NULL. */
static const char *misspelt_source(const Check *check, const Goal *goal) {
    const GoalSpec spec = goal_spec(check->dialect, goal->kind);
    const uint64_t sections = spec.sections | (spec.symbols ? BIT(SECTION_SYMBOL) : 0);
    FOR_EACH_BIT (kind, sections & check->level->misspelt)
        return check->dialect->sections[kind]->name;
    return NULL;
}

/* The analysis has given the verdict. If it rests on an open setting, the finding is only a
 * warning. */
static void check_supply(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_EXCEEDS_SUPPLY)
            continue;
        Where where = at_goal(check, goal);
        if (goal->doubtful)
            where = as_warning(naming_setting(where, goal->rests_on));
        CellSet cells;
        point_at_supply(check, goal, &where, &cells);
        report(check, where, N_("the goal asks for %s of %s, but the level can supply at most %d"),
               quote(check, goal->pair.value), title_of(check, goal), goal->supply);
        if (misspelt_source(check, goal))
            advise(check,
                   N_("a section's name is a misspelling of [%s], so what it holds does not count; "
                      "correct both tags"),
                   misspelt_source(check, goal));
        else if (goal->kind == GOAL_FOOTCLOTH)
            advise(check,
                   N_("carpet can cover only the playable cells; lower the goal to %d or less"),
                   goal->supply);
        else if (goal->supply > 0)
            advise(check, N_("lower the goal to %d or less, or put more on the board"),
                   goal->supply);
        else
            advise(check, N_("put some on the board, or delete the goal"));
    }
}

static const Rule goal_exceeds_supply = {
    .name = "goal-exceeds-supply",
    .title = N_("Goal too high"),
    .group = GROUP_GOALS,
    .severity = SEVERITY_ERROR,
    .on_level = check_supply,
    .needs = HAS_ODD_GOAL,
    .presumes = FACT_GOALS,
    .summary = N_("A goal is above the most that the level could supply."),
    .why = N_("The level cannot be won, whether the goal counts pieces, layers or cells."),
    .bad = {.top = "[target]\njelly=4\n[target]", .board = "[jelly]\n000\n000\n120\n[jelly]"},
    .good = {.top = "[target]\njelly=3\n[target]", .board = "[jelly]\n000\n000\n120\n[jelly]"},
};

void report_other_collectible(Check *check, Where where, const Goal *goal) {
    const GoalSpec other = goal_spec(check->dialect, goal->kind == GOAL_X ? GOAL_Y : GOAL_X);
    report(check, where, N_("the goal asks for %s, but the board holds only %s"),
           title_of(check, goal), translate(check->lang, other.title));
    advise(check, N_("change the goal, or the collectibles on the board, so that they agree"));
}

static void check_sources(Check *check) {
    FOR_EACH (const Goal, goal, check->level->goals) {
        if (goal->verdict != GOAL_WITHOUT_SOURCE)
            continue;
        if (goal_spec(check->dialect, goal->kind).supply == SUPPLY_COLLECTED) {
            report_other_collectible(check, at_goal(check, goal), goal);
            continue;
        }
        report(check, assuming(at_goal(check, goal), goal->rests_on),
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
    .title = N_("Goal with nothing to count"),
    .group = GROUP_GOALS,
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

const Rule *const goal_rules[] = {
    &no_goal,    &goal_misspelt,       &goal_not_understood, &goal_unchecked,
    &goal_count, &goal_exceeds_supply, &goal_without_source,

    NULL};
