/* Lines that would be valid with other separators. The model has read them as they were meant. */
#include "rules/rule.h"

/* A section gets one finding, at its first wrong character, and an edit for each wrong line. */
static void report_separator(Check *check, const Layer *layer, const Token *line, Slice repaired,
                             bool first) {
    size_t same = 0;
    while (same < repaired.size && repaired.data[same] == line->data[same])
        same++;
    if (first) {
        Where where =
            at_text(check, layer->section, slice_first(slice_after(token_text(line), same), 1));
        where.place.subject = 0;
        report(check, where,
               layer->spec->packed
                   ? N_("[%s] takes one character a cell, with nothing between them")
                   : N_("the values in [%s] must be separated by commas"),
               layer->spec->name);
        advise(check, N_("write this line as `%s`, and others like it in the same way"),
               text_quote(check->arena, repaired));
    }
    covers_text(check, token_text(line));
    fix_replace(check, text_span(check, slice_after(token_text(line), same)),
                slice_after(repaired, same));
}

/* A layer has either rows or entries, so only one of the two loops runs. */
static void check_separators(Check *check, const Screen *screen) {
    FOR_EACH_BIT (kind, screen->written) {
        const Layer *layer = screen->layers[kind];
        if (!layer->wrong_separator)
            continue;
        size_t found = 0;
        for (int32_t line = 0; line < MIN(layer->row_count, MAX_SIDE); line++) {
            const GridRow *row = &layer->rows[grid_row_of_line(layer, line)];
            if (row->wrong_separator)
                report_separator(check, layer, row->line,
                                 grid_repaired_row(check->arena, layer, row), found++ == 0);
        }
        FOR_EACH (const Entry, entry, layer->entries)
            if (entry->wrong_separator)
                report_separator(check, layer, entry->line, entry_repaired(check->arena, entry),
                                 found++ == 0);
    }
}

static const Rule wrong_separator = {
    .name = "wrong-separator",
    .title = N_("Wrong separator"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .fixable = true,
    .on_screen = check_separators,
    .needs = HAS_ODD_LAYER,
    .reads = ALL_SECTIONS,
    .summary = N_("A line would be valid with the right separators."),
    .why = N_("Lists take commas. [map], [footcloth] and [jelly] take no separator at all, and no "
              "grid takes semicolons."),
    .bad = {.board = "[bar]\n0;0;0;1\n[bar]"},
    .good = {.board = "[bar]\n0, 0, 0, 1\n[bar]"},
};

const Rule *const separator_rules[] = {&wrong_separator, NULL};
