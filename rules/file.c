/* Files that cannot be read as a level at all. Each gets one finding and nothing else. */
#include "rules/rule.h"

static Where at_refusal(const Check *check) {
    return at_span(check->level->tree.refusal_span);
}

/* Nothing in such a file is checked, so a baseline may accept only these very contents. */
static void covers_file(Check *check) {
    const Tree *tree = &check->level->tree;
    covers(check, tree->refused_hash + hash_letters(slice_without_bom(tree->bytes)));
}

static void check_empty(Check *check) {
    if (check->level->tree.refusal != REFUSED_EMPTY)
        return;
    report(check, at_refusal(check), N_("the file is empty"));
    advise(check, N_("save the level again from the editor, or delete the file"));
}

static const Rule empty_file = {
    .name = "empty-file",
    .title = N_("Empty file"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_refusal = check_empty,
    .summary = N_("The file holds nothing but white space."),
    .why = N_("The game cannot load it. A save that was interrupted is the usual cause."),
    .bad = {.whole = "\n"},
};

static void check_binary(Check *check) {
    if (check->level->tree.refusal == REFUSED_ENCODING) {
        report(check, at_refusal(check),
               N_("the file is not GBK (GB18030) text, which the setting `encoding` says that "
                  "levels are"));
        covers_file(check);
        advise(check, N_("open it, choose Save As, and pick the encoding ANSI or GB18030"));
    }
    if (check->level->tree.refusal != REFUSED_BINARY)
        return;
    report(check, at_refusal(check),
           N_("the file is not plain text: it has a NUL byte, usually from being saved as UTF-16 "
              "(\"Unicode\" in Notepad)"));
    covers_file(check);
    advise(check, check->dialect->gb18030
                      ? N_("open it, choose Save As, and pick the encoding ANSI or GB18030")
                      : N_("open it, choose Save As, and pick the encoding UTF-8"));
}

static const Rule not_text = {
    .name = "not-text",
    .title = N_("Not a text file"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_refusal = check_binary,
    .summary = N_("The file has a NUL byte, or is not in the encoding that the settings give."),
    .why = N_("A file that was saved in another encoding, such as UTF-16, looks the same in "
              "Notepad, but not to the game."),
    .bad = {.prose = N_("A level saved with the encoding \"Unicode\" or \"UTF-16 LE\".")},
    .good = {.prose = N_("The same level saved with the encoding \"UTF-8\".")},
};

static void check_is_level(Check *check) {
    if (check->level->tree.refusal != REFUSED_NO_SECTION)
        return;
    report(check, at_refusal(check),
           N_("this is not a level: it has no section such as [config] or [map]"));
    covers_file(check);
    advise(check, N_("if it should be a level, restore it; if not, move it away or list it under "
                     "`exclude` in levellint.yaml"));
}

static const Rule not_a_level = {
    .name = "not-a-level",
    .title = N_("Not a level"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_refusal = check_is_level,
    .summary = N_("A file that has to be a level has no known section."),
    .why = N_("A file has to be a level if you name it, if `include` matches it, if it is named "
              "like the levels beside it, or if it was one before."),
    .bad = {.whole = "To do: the ice levels\n"},
};

/* A board's size is known only after parsing, so the level may refuse a file that the parser
 * took. */
static void check_size(Check *check) {
    const Level *level = check->level;
    if (level->tree.refusal == REFUSED_TOO_LARGE) {
        report(check, at_refusal(check), N_("the file is larger than the limit of 1 MiB"));
        advise(check, N_("a level takes a few kilobytes; see whether something else was saved "
                         "under this name"));
    } else if (level->excess == TOO_MANY_SCREENS) {
        report(check, at_text(check, NULL, level->excess_text),
               N_("the file has more screens than the limit of %d"), MAX_SCREENS);
        advise(check, N_("split it into several levels"));
    } else if (level->excess != WITHIN_LIMITS) {
        report(check, at_text(check, NULL, level->excess_text),
               level->excess == TOO_MANY_ROWS
                   ? N_("the board has more rows than the limit of %d")
                   : N_("the board has more columns than the limit of %d"),
               MAX_SIDE);
        advise(check, N_("correct the size, or make the board smaller"));
    } else {
        return;
    }
    covers_file(check);
}

static const Rule too_large = {
    .name = "too-large",
    .title = N_("Too large"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_refusal = check_size,
    .summary = N_("The file is past a limit: 1 MiB, 32 rows, 32 columns or 64 screens."),
    .why = N_("Such a file cannot be checked, and must not pass as if it had been."),
    .bad = {.top = "[config]\nrow=33 col=3 color=4 step=20\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=4 step=33\n[config]"},
};

static void check_conflict(Check *check) {
    if (check->level->tree.refusal != REFUSED_CONFLICT)
        return;
    report(check, at_refusal(check), N_("the file holds an unfinished Git merge"));
    covers_file(check);
    advise(
        check,
        N_("keep one of the two versions, and delete the lines with <<<<<<<, ======= and >>>>>>>"));
}

static const Rule merge_conflict = {
    .name = "merge-conflict",
    .title = N_("Unfinished merge"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_refusal = check_conflict,
    .summary = N_("Git's conflict markers are still in the file."),
    .why = N_("Two people changed the same lines, and both versions are there. Nothing else is "
              "checked until one is chosen."),
    .bad =
        {.top =
             "[target]\n<<<<<<< HEAD\nscore=1000\n=======\nscore=2000\n>>>>>>> harder\n[target]"},
    .good = {.top = "[target]\nscore=2000\n[target]"},
};

const Rule *const file_rules[] = {&empty_file, &not_text,       &not_a_level,
                                  &too_large,  &merge_conflict, NULL};
