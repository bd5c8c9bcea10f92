/* Faults that an entry of any list can have. */
#include "rules/rule.h"

/* Returns how an entry of this list should look, in the designer's words. */
static const char *entry_form(const Check *check, const Layer *layer) {
    if (layer->section->kind == SECTION_FROM)
        return TR(check->lang, "exit row,exit column,entrance row,entrance column");
    static const char *const forms[] = {N_("row,column"), N_("row,column,row,column"),
                                        N_("row,column,row,column,row,column"),
                                        N_("row,column,row,column,row,column,row,column")};
    if (layer->section->kind == SECTION_SCRIPT)
        return TR(check->lang, "row,column,item,... or row,column,REPEAT(item,...)");
    return translate(check->lang, forms[layer->spec->cells - 1]);
}

static void report_malformed(Check *check, const Screen *screen, const Layer *layer,
                             const Entry *entry) {
    const Where where = at_culprit(check, screen, layer, entry);
    const char *name = layer->spec->name;
    if (entry->fault == ENTRY_BROKEN_REPEAT)
        report(check, where,
               N_("this REPEAT is broken: it needs one pair of brackets with items in it, and must "
                  "come last"));
    else if (entry->fault == ENTRY_FIELD_COUNT && layer->section->kind == SECTION_SCRIPT)
        report(check, where, N_("this drop script needs a cell and at least one item"));
    else if (entry->fault == ENTRY_FIELD_COUNT)
        report(check, where, N_("an entry of [%s] needs %d numbers, but this one has %u"), name,
               2 * layer->spec->cells, entry->detail);
    else if (entry->culprit.size == 0)
        report(check, where, N_("a value is missing in this entry of [%s]"), name);
    else
        report(check, where, N_("`%s` is not a whole number, which an entry of [%s] needs here"),
               quote(check, entry->culprit), name);
    advise(check, N_("write each entry on its own line, as %s"), entry_form(check, layer));
}

static void check_malformed(Check *check, const Screen *screen) {
    FOR_EACH_BIT (kind, screen->written & check->dialect->lists) {
        /* A portal with the wrong number of fields has a rule of its own. */
        const uint64_t faults = BIT(ENTRY_NOT_A_NUMBER) | BIT(ENTRY_BROKEN_REPEAT) |
                                (kind == SECTION_FROM ? 0 : BIT(ENTRY_FIELD_COUNT));
        FOR_EACH_FAULT (entry, screen->layers[kind], faults)
            report_malformed(check, screen, screen->layers[kind], entry);
    }
}

static const Rule malformed_entry = {
    .name = "malformed-entry",
    .title = N_("Broken entry"),
    .group = GROUP_SYNTAX,
    .severity = SEVERITY_ERROR,
    .on_screen = check_malformed,
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SECTIONS,
    .summary = N_("A list entry has the wrong number of fields, a field that is no number, or a "
                  "broken REPEAT."),
    .why = N_("The game cannot tell which cell is meant."),
    .bad = {.board = "[bar]\n0,0,1\n[bar]"},
    .good = {.board = "[bar]\n0,0,1,0\n[bar]"},
};

static void check_bounds(Check *check, const Screen *screen) {
    FOR_EACH_BIT (kind, screen->written & check->dialect->lists) {
        FOR_EACH_FAULT (entry, screen->layers[kind], BIT(ENTRY_OUT_OF_BOUNDS)) {
            report(check, at_culprit(check, screen, screen->layers[kind], entry),
                   N_("%s: the cell %s is off the board"), title_of_section(check, kind),
                   quote(check, entry->culprit));
            advise(check,
                   screen->rows_from_top
                       ? N_("rows run from 0 (top) to %d, and columns from 0 (left) to %d")
                       : N_("rows run from 0 (bottom) to %d, and columns from 0 (left) to %d"),
                   screen->rows - 1, screen->cols - 1);
        }
    }
}

static const Rule cell_out_of_bounds = {
    .name = "cell-out-of-bounds",
    .title = N_("Cell off the board"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_bounds,
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SHAPES,
    .summary = N_("A list names a cell that is off the grid."),
    .why = N_("Rows and columns count from 0, so the last row of a 9x9 board is row 8."),
    .bad = {.board = "[bar]\n2,0,3,0\n[bar]"},
    .good = {.board = "[bar]\n1,0,2,0\n[bar]"},
};

/* A fix may delete the line only if it says nothing else, and nothing different. */
static void report_repeated_pair(Check *check, const Section *section, const RepeatedPair *repeat) {
    if (report(check, at_text(check, section, repeat->text),
               repeat->same ? N_("`%s` is set twice, to the same value")
                            : N_("`%s` is set twice, to different values"),
               quote(check, repeat->name))) {
        label(check, text_span(check, repeat->first), N_("first set here"));
        advise(check, N_("delete one of the two"));
    }
    if (repeat->same && repeat->alone)
        fix_remove_line(check, section, repeat->line);
}

/* Of two different scripts we cannot tell which is meant, so those have no fix. */
static void report_repeated_entry(Check *check, const Screen *screen, const Layer *layer,
                                  const Entry *entry) {
    const bool same = entry->fault == ENTRY_REPEATED;
    report(check, at_entry(check, screen, layer, entry),
           same ? N_("%s at %s is listed twice")
                : N_("%s at %s is given twice, with different items"),
           translate(check->lang, layer->spec->title), cell_name(check, screen, entry->cells[0]));
    label(check, text_span(check, token_text(layer->entries.items[entry->detail].line)),
          N_("first listed here"));
    advise(check, N_("delete one of the two"));
    for (int32_t i = 1; i < layer->spec->cells; i++)
        mark_cell(check, entry->cells[i]);
    if (same)
        fix_remove_line(check, layer->section, entry->line);
}

static void check_repeats(Check *check) {
    const Level *level = check->level;
    FOR_EACH (const RepeatedPair, repeat, level->config.repeats)
        report_repeated_pair(check, level->config.section, repeat);
    FOR_EACH (const RepeatedPair, repeat, level->repeated_goals)
        report_repeated_pair(check, level->top[SECTION_TARGET], repeat);
    FOR_EACH (const Screen, screen, level->screens)
        FOR_EACH_BIT (kind, screen->written & check->dialect->lists)
            FOR_EACH_FAULT (entry, screen->layers[kind],
                            BIT(ENTRY_REPEATED) | BIT(ENTRY_SECOND_SCRIPT))
                report_repeated_entry(check, screen, screen->layers[kind], entry);
}

static const Rule duplicate_entry = {
    .name = "duplicate-entry",
    .title = N_("Repeated entry"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .fixable = true,
    .on_level = check_repeats,
    .needs = HAS_ODD_LAYER | HAS_ODD_GOAL | HAS_ODD_CONFIG,
    .reads = BIT(SECTION_MAP),
    .presumes = FACT_SHAPES,
    .summary = N_("The same entry, key or goal stands twice, or one cell has two drop scripts."),
    .why = N_("One of the two has no effect, and was often meant for another cell. Only a true "
              "repeat on a line of its own is fixed."),
    .bad = {.board = "[bar]\n0,0,0,1\n0,1,0,0\n[bar]"},
    .good = {.board = "[bar]\n0,0,0,1\n0,1,0,2\n[bar]"},
};

const Rule *const entry_rules[] = {&malformed_entry, &cell_out_of_bounds, &duplicate_entry, NULL};
