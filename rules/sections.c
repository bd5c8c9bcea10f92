/* Sections that are unclosed, repeated, missing, unknown or in the wrong place. */
#include "rules/rule.h"

/* The finding points at the tag that is not a known name, or else at the closing one. */
static void report_mismatch(Check *check, const Section *section) {
    const bool blame_open =
        section->open->kind == UNKNOWN_SECTION && section->close->kind != UNKNOWN_SECTION;
    const Token *wrong = blame_open ? section->open : section->close;
    if (!report(check, at_text(check, section, token_text(wrong)),
                N_("the section opens with %s but closes with %s"),
                quote(check, token_text(section->open)), quote(check, token_text(section->close))))
        return;
    label(check, text_span(check, token_text(section->open)), N_("opened here"));
    label(check, text_span(check, token_text(section->close)), N_("closed here"));
    advise(check, N_("write [%s] in both places"), name_of_section(check, section));
}

static void report_unclosed(Check *check, const Section *section) {
    if (section->open && section->close) {
        report_mismatch(check, section);
        return;
    }
    const char *name = name_of_section(check, section);
    if (section->closure == LACKS_OPENING_TAG) {
        report(check, at_section(check, section), N_("[%s] is closed here, but was never opened"),
               name);
        advise(check, N_("add a line with [%s] before the section's first line"), name);
    } else if (section->closure == CUT_SHORT) {
        report(check, at_section(check, section), N_("the file ends before [%s] is closed"), name);
        advise(check,
               N_("if the end of the file was lost, save the level again; otherwise add a last "
                  "line with [%s]"),
               name);
    } else {
        report(check, at_section(check, section), N_("[%s] is opened here, but never closed"),
               name);
        advise(check, N_("add a line with [%s] after the section's last line"), name);
    }
}

/* Unless the parser could recover the section, its text goes unchecked, and so does all that is
 * missing from a file that was cut short. */
static void covers_unread_text(Check *check, const Section *section) {
    covers(check, section->closure);
    if (section_is_readable(section))
        return;
    covers_section(check, section);
    if (section->closure != CUT_SHORT)
        return;
    uint64_t present = 0;
    FOR_EACH (const Section, other, check->level->tree.sections)
        present += hash_words(other->name);
    covers(check, present);
}

static void check_unclosed_among(Check *check, const Sections *sections) {
    FOR_EACH (const Section, section, *sections) {
        if (section->closure == CLOSED || section->closure == NEVER_TAGGED)
            continue;
        report_unclosed(check, section);
        covers_unread_text(check, section);
    }
}

static void check_unclosed(Check *check) {
    check_unclosed_among(check, &check->level->tree.sections);
    check_unclosed_among(check, &check->level->tree.screens);
}

static const Rule unclosed_section = {
    .name = "unclosed-section",
    .title = N_("Missing tag"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_level = check_unclosed,
    .needs = HAS_ODD_TREE,
    .summary = N_("One of a section's two tags is missing or misspelt."),
    .why = N_("A section opens and closes with the same tag. Without both, the game cannot tell "
              "where it ends."),
    .bad = {.board = "[bar]\n0,0,0,1"},
    .good = {.board = "[bar]\n0,0,0,1\n[bar]"},
};

static void check_repeated(Check *check) {
    FOR_EACH (const RepeatedSection, repeat, check->level->repeated_sections) {
        report(check, at_section(check, repeat->section), N_("[%s] is here a second time"),
               name_of_section(check, repeat->section));
        label(check, text_span(check, token_text(section_head(repeat->first))),
              N_("only this first one counts"));
        advise(check, N_("merge the two sections, or delete one"));
        FOR_EACH_LINE (line, repeat->section)
            covers_text(check, token_text(line));
    }
}

static const Rule duplicate_section = {
    .name = "duplicate-section",
    .title = N_("Repeated section"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_level = check_repeated,
    .needs = HAS_ODD_TREE,
    .presumes = FACT_TAGS,
    .summary = N_("A section stands twice in one screen, or twice at the top level."),
    .why = N_("Only one of them can count, so what the other holds is lost."),
    .bad = {.board = "[bar]\n0,0,0,1\n[bar]\n[bar]\n1,0,1,1\n[bar]"},
    .good = {.board = "[bar]\n0,0,0,1\n1,0,1,1\n[bar]"},
};

/* A section that may be hidden in unreadable text is not called missing. */
static void check_missing(Check *check) {
    const Level *level = check->level;
    Where start = at_level(check);
    if (!level->config.section && !(level->unreadable & BIT(SECTION_CONFIG))) {
        start.place.section = "config";
        report(check, start, N_("the level has no [config]"));
        advise(check, N_("add a [config] section with the rows, columns, colours and the step or "
                         "time limit"));
    }
    if (level->screens.count == 0 && !(level->unreadable & BIT(SECTION_MAP))) {
        start.place.section = "screen";
        report(check, start, N_("the level has no board"));
        advise(check, N_("add a [screen] section with a [map] in it"));
    }
    FOR_EACH (const Screen, screen, level->screens) {
        if (screen_has(screen, SECTION_MAP) || (level->unreadable & BIT(SECTION_MAP)))
            continue;
        Where where = as_warning(at_section(check, screen->node));
        where.place.section = "map";
        where.place.screen = screen->index;
        report(check, where,
               N_("this screen has no [map], so all its cells are taken as playable"));
        advise(check, N_("add a [map] with 1 for each playable cell and 0 for each hole"));
    }
}

static const Rule missing_section = {
    .name = "missing-section",
    .title = N_("Missing section"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_level = check_missing,
    .presumes = FACT_SECTIONS,
    .summary = N_("The level has no [config], or no board. A screen without [map] is a warning."),
    .why = N_("The game needs both to set a level up. An empty section counts as a missing one."),
    .bad = {.top = "[config]\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=4 step=20\n[config]"},
};

/* An empty section can do no harm, and an unclosed one has its finding already. */
static void report_unknown(Check *check, const Section *section) {
    if (section->kind != UNKNOWN_SECTION || section->closure != CLOSED || section->line_count == 0)
        return;
    const char *name = name_of_section(check, section);
    int16_t meant = UNKNOWN_SECTION;
    if (may_be_listed(check))
        meant = vocabulary_guess(&check->dialect->vocabulary, section->name);
    const Where where = at_section(check, section);
    if (meant == UNKNOWN_SECTION) {
        report(check, naming_setting(where, SETTING_SECTIONS),
               N_("[%s] is not a known section, so it is not checked"), name);
        advise(check, N_("if it is your studio's own, declare it under `sections` in "
                         "levellint.yaml, or run `levellint init`"));
    } else {
        report(check, where, N_("[%s] is not a known section; did you mean [%s]?"), name,
               check->dialect->sections[meant]->name);
        advise(check,
               N_("correct both tags, or declare the section under `sections` in levellint.yaml"));
    }
}

static void check_unknown(Check *check) {
    FOR_EACH (const Section, screen, check->level->tree.screens)
        report_unknown(check, screen);
    FOR_EACH (const Section, section, check->level->tree.sections)
        report_unknown(check, section);
}

static const Rule unknown_section = {
    .name = "unknown-section",
    .title = N_("Unknown section"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_WARNING,
    .error_once_pinned = SETTING_SECTIONS,
    .on_level = check_unknown,
    .needs = HAS_ODD_TREE,
    .presumes = FACT_TAGS,
    .summary =
        N_("A section's name is not one that levellint knows. An error once `sections` is set."),
    .why = N_("If the name is a typing slip, the game ignores the section. If it is a new "
              "mechanic, declare it and it will be checked."),
    .bad = {.board = "[jely]\n000\n010\n000\n[jely]"},
    .good = {.board = "[jelly]\n000\n010\n000\n[jelly]"},
};

static void check_misplaced(Check *check) {
    const Sections *sections = &check->level->tree.sections;
    FOR_EACH (const Section, section, *sections) {
        if (!section->misplaced || section->line_count == 0 || section->screen >= 0)
            continue;
        report(check, at_section(check, section),
               N_("[%s] belongs to the whole level, but stands inside [screen]"),
               name_of_section(check, section));
        advise(check, N_("move it above the first [screen] tag"));
    }
    /* One pair of tags mends all the board's sections, so they share one finding. */
    bool reported = false;
    FOR_EACH (const Section, section, *sections) {
        if (!section->misplaced || section->line_count == 0 || section->screen < 0)
            continue;
        if (!reported) {
            report(check, at_section(check, section),
                   N_("[%s] belongs to a board, but stands outside [screen]"),
                   name_of_section(check, section));
            advise(check, N_("put all of the board's sections between two [screen] tags"));
            reported = true;
        }
        covers_text(check, section->name);
    }
}

static const Rule misplaced_section = {
    .name = "misplaced-section",
    .title = N_("Misplaced section"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_WARNING,
    .on_level = check_misplaced,
    .needs = HAS_ODD_TREE,
    .presumes = FACT_TAGS,
    .summary = N_("A board's section stands outside [screen], or a top-level section inside it."),
    .why = N_("The game may not look for it there. It is checked as if it were in its place."),
    .bad = {.top = "[bar]\n0,0,0,1\n[bar]"},
    .good = {.whole = "[config]\nrow=1 col=3 color=4 "
                      "step=20\n[config]\n[screen]\n[map]\n111\n[map]\n[screen]\n[target]\nscore="
                      "1000\n[target]"},
};

const Rule *const section_rules[] = {&unclosed_section, &duplicate_section, &missing_section,
                                     &unknown_section,  &misplaced_section, NULL};
