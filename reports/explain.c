/* Writes what a rule says about itself: for `explain`, and as the tables of docs/rules.md. */
#include "reports/explain.h"

#include "reports/escape.h"
#include "reports/style.h"
#include "rules/house.h"

enum { NAME_WIDTH = 27, SEVERITY_WIDTH = 9 };

static void put_indented(Buffer *out, const char *text) {
    Slice rest = slice_of(text ? text : "");
    for (Slice line; slice_split(&rest, '\n', &line);) {
        buffer_text(out, "    ");
        buffer_add(out, line);
        buffer_end_line(out);
    }
}

/* An example shows only its own sections, unless it has none, or is a whole file. */
static void put_example(const Explainer *explainer, const char *heading, const Example *example) {
    Buffer *out = explainer->out;
    buffer_char(out, '\n');
    styled(out, explainer->color, STYLE_BOLD, heading);
    buffer_char(out, '\n');
    const bool is_plain_level =
        !example->prose && !example->whole && !example->top && !example->board;
    if (example->prose)
        put_indented(out, translate(explainer->lang, example->prose));
    else
        put_indented(out,
                     is_plain_level ? example_level(explainer->arena, example) : example->whole);
    put_indented(out, example->top);
    put_indented(out, example->board);
    if (!example->settings)
        return;
    buffer_text(out, TR(explainer->lang, "  with this in levellint.yaml:\n"));
    put_indented(out, example->settings);
}

void explain_rule(const Explainer *explainer, const Rule *rule) {
    Buffer *out = explainer->out;
    const Lang lang = explainer->lang;
    styled(out, explainer->color, STYLE_BOLD, rule->name);
    buffer_format(out,
                  rule->fixable ? TR(lang, " (%s, in the group %s; --fix corrects it)\n\n")
                                : TR(lang, " (%s, in the group %s)\n\n"),
                  translate(lang, severity_name(rule->severity)), group_name(rule->group));
    if (!rule->house)
        buffer_format(out, "%s\n\n", translate(lang, rule->title));
    buffer_wrapped(out, translate(lang, rule->summary), 0, PAGE_WIDTH);
    buffer_char(out, '\n');
    buffer_wrapped(out, translate(lang, rule->why), 0, PAGE_WIDTH);
    if (rule->house) {
        buffer_format(out, "\n%s\n",
                      house_rule_describe(explainer->arena, lang, explainer->dialect, rule->house));
        return;
    }
    const bool on_plain_level = rule->bad.top || rule->bad.board;
    put_example(explainer,
                on_plain_level ? TR(lang, "Bad, in a level of 3x3 cells and 4 colours:")
                               : TR(lang, "Bad:"),
                &rule->bad);
    put_example(explainer, TR(lang, "Good:"), &rule->good);
}

static bool starts_group(const Rules *rules, size_t index) {
    return index == 0 || rules->items[index]->group != rules->items[index - 1]->group;
}

void explain_all(const Explainer *explainer, const Rules *rules) {
    Buffer *out = explainer->out;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = rules->items[i];
        const char *severity = translate(explainer->lang, severity_name(rule->severity));
        if (starts_group(rules, i))
            styled(out, explainer->color, STYLE_BOLD,
                   arena_format(explainer->arena, "%s%s\n", i > 0 ? "\n" : "",
                                group_name(rule->group)));
        buffer_format(out, "  %-*s ", NAME_WIDTH - 1, rule->name);
        styled(out, explainer->color, severity_style(rule->severity), severity);
        buffer_repeat(out, ' ', SEVERITY_WIDTH - text_width(slice_of(severity)));
        const char *summary = translate(explainer->lang, rule->summary);
        if (!rule->house)
            summary = arena_format(explainer->arena, TR(explainer->lang, "%s: %s"),
                                   translate(explainer->lang, rule->title), summary);
        buffer_wrapped(out, summary, 2 + NAME_WIDTH + SEVERITY_WIDTH, PAGE_WIDTH);
    }
    buffer_text(out, TR(explainer->lang,
                        "\n`levellint explain RULE` says more about one, with examples.\n"));
}

static void put_table_cell(Buffer *out, const char *text) {
    static const char *const spellings[] = {"\\|", "&lt;"};
    buffer_escaped(out, text, "|<", spellings);
}

void explain_in_markdown(const Explainer *explainer, const Rules *rules) {
    Buffer *out = explainer->out;
    const Lang lang = explainer->lang;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = rules->items[i];
        if (starts_group(rules, i))
            buffer_format(out, "\n## %s\n\n%s\n|---|---|---|---|\n", group_name(rule->group),
                          TR(lang, "| Rule | Severity | Fires when | Why it matters |"));
        buffer_format(out, "| `%s` | %s%s | ", rule->name,
                      translate(lang, severity_name(rule->severity)),
                      rule->fixable ? TR(lang, ", fix") : "");
        put_table_cell(out, translate(lang, rule->summary));
        buffer_text(out, " | ");
        put_table_cell(out, translate(lang, rule->why));
        buffer_text(out, " |\n");
    }
}
