/* Text that is in the wrong place, and tags whose meaning is plain enough to respell them. */
#include "rules/rule.h"

/* A row, an entry or a pair, and not a title: numbers and one-letter values, or name=number. */
static bool reads_as_data(Slice line) {
    size_t words = 0;
    size_t values = 0;
    bool after_assignment = false;
    for (Word word; pairs_next_word(&line, &word); after_assignment = word.assigns) {
        size_t plain = 0;
        for (size_t i = 0; i < word.text.size; i++)
            plain += is_digit(word.text.data[i]) || word.text.data[i] == '*';
        const bool value =
            text_is_ascii(word.text) &&
            (plain * 3 > word.text.size * 2 || (word.text.size == 1 && is_letter(*word.text.data)));
        if (value && after_assignment && plain > 0)
            return true;
        words++;
        values += value;
    }
    return values > 0 && values * 3 > words * 2;
}

/* A run of loose lines gets one finding, which covers all of them that read as data. */
static void check_loose_run(Check *check, const Section *run) {
    bool reported = false;
    FOR_EACH_LINE (line, run) {
        if (!reads_as_data(token_text(line)))
            continue;
        if (!reported) {
            report(check, at_text(check, NULL, token_text(line)),
                   N_("this looks like level data, but stands outside any section"));
            advise(check, N_("move it between its section's two tags, or delete it"));
            reported = true;
        }
        covers_text(check, token_text(line));
    }
}

/* Several comments in a row get one finding. One on the opening tag's own line is not yet among the
 * data. */
static bool starts_comment_among_data(const Section *section, const Token *comment) {
    const Token *before = comment - 1;
    if (comment > section->body && before->type == TOKEN_COMMENT)
        return false;
    if (before->type != TOKEN_TAG)
        return true;
    const Slice gap = slice_between(before->data, comment->data);
    return slice_has(gap, '\n') || slice_has(gap, '\r');
}

static void check_comments(Check *check, const Section *section) {
    for (const Token *token = section->body; token < section->body + section->body_count; token++) {
        if (token->type != TOKEN_COMMENT || !starts_comment_among_data(section, token))
            continue;
        report(check, at_text(check, section, token_text(token)),
               N_("a comment stands among the data of [%s]"),
               check->dialect->sections[section->kind]->name);
        advise(check, N_("move it above the section, since the game may read it as data"));
    }
}

static void check_stray_text(Check *check) {
    FOR_EACH (const Section, run, check->level->tree.loose)
        check_loose_run(check, run);
    FOR_EACH (const Section, section, check->level->tree.sections)
        if (section->has_comment && section->closure == CLOSED &&
            section->kind != UNKNOWN_SECTION &&
            is_board_shape(check->dialect->sections[section->kind]->shape))
            check_comments(check, section);
}

static const Rule stray_text = {
    .name = "stray-text",
    .title = N_("Stray text"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_WARNING,
    .on_level = check_stray_text,
    .needs = HAS_ODD_TEXT,
    .presumes = FACT_TAGS,
    .summary = N_("Data stands outside any section, or a comment inside a grid or a list."),
    .why = N_("Data outside a section has no effect, and a comment inside one may be read as data. "
              "Titles and comments between sections are fine."),
    .bad = {.board = "[bar]\n0,0,0,1\n[bar]\n1,0,1,1"},
    .good = {.board = "[bar]\n0,0,0,1\n[bar]\n// 1,0,1,1"},
};

/* A section's two tags share one finding, with an edit for each. */
static void check_tags_of(Check *check, const Section *section) {
    const Token *tags[] = {section->open, section->close};
    bool reported = false;
    for (size_t i = 0; i < COUNT_OF(tags) && section->closure != NEVER_TAGGED; i++) {
        if (!tags[i] || !tags[i]->loosely_spelt)
            continue;
        const char *name = check->dialect->sections[tags[i]->kind]->name;
        if (!reported) {
            Where where = at_text(check, section, token_text(tags[i]));
            where.place.subject = 0;
            report(check, where, N_("the tag %s should be written [%s]"),
                   quote(check, token_text(tags[i])), name);
            advise(check, N_("write it in small letters, with no spaces and no slash"));
            reported = true;
        }
        covers(check, i);
        fix_replace(check, text_span(check, (Slice){tags[i]->data + 1, tags[i]->size - 2}),
                    slice_of(name));
    }
}

static void check_tags(Check *check) {
    if (!check->level->tree.has_loose_spelling)
        return;
    FOR_EACH (const Section, section, check->level->tree.sections)
        check_tags_of(check, section);
    FOR_EACH (const Section, screen, check->level->tree.screens)
        check_tags_of(check, screen);
}

static const Rule tag_spelling = {
    .name = "tag-spelling",
    .title = N_("Spelling of a tag"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_WARNING,
    .fixable = true,
    .on_level = check_tags,
    .needs = HAS_ODD_TEXT,
    .presumes = FACT_TAGS,
    .summary = N_("A tag has capitals, spaces or a slash."),
    .why = N_("The format writes both tags of a section alike and in small letters. The game may "
              "know no other spelling."),
    .bad = {.board = "[BAR]\n0,0,0,1\n[/bar]"},
    .good = {.board = "[bar]\n0,0,0,1\n[bar]"},
};

const Rule *const spelling_rules[] = {&stray_text, &tag_spelling, NULL};
