/* The parts of a house rule that are in Lua: `when`, `expect`, `script`, and values in messages. */
#include "rules/house.h"

/* Returns false, and leaves the rule undecided, if the code needs what could not be read. */
static bool run(Check *check, const Chunk *chunk, Outcome *outcome) {
    const LuaCall call = {check->arena,
                          check->level->matcher,
                          check->lang,
                          {check->rule->house->view, check->level, check->file_name}};
    chunk_run(&call, chunk, outcome);
    check->undecided |= !outcome->judged;
    return outcome->judged;
}

bool house_applies(Check *check) {
    Outcome outcome;
    return run(check, check->rule->house->when, &outcome) && outcome.holds;
}

/* A value that could not be worked out is shown as a question mark. */
const char *house_fill_in(Check *check, const Template *template, const char *plain) {
    if (template->count == 0)
        return plain;
    const char *text = "";
    FOR_EACH (const MessagePart, part, *template) {
        Outcome outcome;
        const char *value = "";
        if (part->value)
            value = run(check, part->value, &outcome) ? outcome.text : "?";
        text = arena_format(check->arena, "%s%.*s%s", text, (int)part->text.size, part->text.data,
                            value);
    }
    return text;
}

/* Names each value that the expression read, as in "`steps > 10` does not hold: steps is 8". */
static const char *describe_failure(const Check *check, const Outcome *outcome) {
    const char *expression = text_visible(check->arena, check->rule->house->expect->text.data);
    const char *text =
        arena_format(check->arena, TR(check->lang, "`%s` does not hold"), expression);
    for (size_t i = 0; i < outcome->value_count; i++) {
        const NotedValue *noted = &outcome->values[i];
        const char *value = TR(check->lang, "none");
        if (noted->value != VIEW_NONE)
            value = arena_format(check->arena, "%d", noted->value);
        text =
            arena_format(check->arena,
                         i == 0 ? TR(check->lang, "%s: %s is %s") : TR(check->lang, "%s, %s is %s"),
                         text, noted->name->full_name, value);
    }
    return text;
}

/* The finding is about the values, so that a baseline notices when they change. The level's number
 * is left out, since a known finding must stay known when levels are renumbered. */
static void report_expectation(Check *check, const Outcome *outcome) {
    const ViewName *first = NULL;
    uint64_t subject = 0;
    for (size_t i = 0; i < outcome->value_count; i++) {
        const NotedValue *noted = &outcome->values[i];
        if (noted->name->type == VIEW_NUMBER)
            continue;
        if (!first)
            first = noted->name;
        subject += hash_mix(hash_bytes(slice_of(noted->name->full_name)), (uint32_t)noted->value);
    }
    Where where = first ? at_figure(check, &first->figure) : at_level(check);
    where.place.subject = subject;
    house_report(check, where, describe_failure(check, outcome));
}

/* A report without a cell is known to a baseline by its message. */
static void report_from_script(Check *check, const ScriptReport *found) {
    const HouseRule *house = check->rule->house;
    Where where = at_level(check);
    if (found->screen != NO_SCREEN)
        where = at_cell(check, &check->level->screens.items[found->screen], found->section,
                        found->cell);
    else
        where.place.subject = hash_words(slice_of(found->message ? found->message : ""));
    const char *origin =
        arena_format(check->arena, TR(check->lang, "your studio's script %s reports this"),
                     house->script->place);
    if (!found->message) {
        house_report(check, where, origin);
        return;
    }
    const char *help = house_fill_in(check, &house->help_parts, house->help);
    report(check, where, "%s", found->message);
    advise(check, "%s", help ? help : origin);
}

void house_run_lua(Check *check) {
    const HouseRule *house = check->rule->house;
    Outcome outcome;
    if (house->expect && run(check, house->expect, &outcome) && !outcome.holds)
        report_expectation(check, &outcome);
    if (house->script && run(check, house->script, &outcome))
        FOR_EACH (const ScriptReport, found, outcome.reports)
            report_from_script(check, found);
}
