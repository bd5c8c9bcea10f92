#include "check/check.h"

#include "analysis/analyze.h"

/* A rule's index in the settings' list is how its findings refer back to it. */
static void run_rule(Checked *checked, Check *check, size_t index) {
    const Severity severity = checked->severities[index].severity;
    if (severity < checked->request.lowest)
        return;
    const Rule *rule = checked->request.settings->rules.items[index];
    sink_begin_rule(check->sink, rule->name, (uint32_t)index, severity);
    check->undecided = false;
    rule_run(rule, check);
    if (check->undecided)
        PUSH(check->arena, checked->undecided, rule);
}

static void run_rules(Checked *checked, Sink *sink) {
    const Request *request = &checked->request;
    Check check = {.level = &checked->level,
                   .file_name = request->file_name ? request->file_name : "",
                   .dialect = checked->level.dialect,
                   .arena = checked->level.arena,
                   .lang = request->lang,
                   .sink = sink,
                   .corpus = request->corpus,
                   .trial = request->trial};
    FOR_EACH (const RuleFilter, filter, request->settings->rule_filters)
        FOR_EACH_BIT (place, rules_that_apply(filter, &checked->level))
            run_rule(checked, &check, filter->first + (size_t)place);
}

/* Takes one file through every step. The dialect is given apart from the settings, so that the file
 * can be tried under another reading. */
static Checked *check_in_dialect(Arena *arena, Matcher *matcher, const Request *request,
                                 const Dialect *dialect) {
    Checked *checked = NEW(arena, Checked);
    checked->request = *request;
    checked->severities = settings_for_path(request->settings, arena, matcher, request->path);
    level_read(&checked->level, arena, dialect, matcher, request->bytes);
    level_analyze(&checked->level);

    Sink sink = {.arena = arena, .lang = request->lang, .uncapped = request->uncapped};
    run_rules(checked, &sink);
    require_patterns_finished(matcher, arena, request->lang);
    sink_finish(&sink, &checked->source, checked->level.tree.bytes);
    FOR_EACH (Finding, finding, sink.findings)
        finding->title = request->settings->rules.items[finding->rule_index]->title;
    checked->findings = sink.findings;
    checked->incomplete = sink.incomplete;
    return checked;
}

static bool may_be_upside_down(const Rules *rules, const Finding *finding) {
    return finding->severity == SEVERITY_ERROR &&
           rules->items[finding->rule_index]->depends_on_first_line;
}

/* Turning a board over changes a finding's cells, but not its rule or its place in the text. */
static uint64_t place_in_text(const Finding *finding) {
    return hash_mix(finding->rule_index, finding->labels[0].span.start);
}

/* Reads the grids the other way up. Errors that then go name the setting, unless others come. */
static void suggest_first_line(Checked *checked) {
    const Rules *rules = &checked->request.settings->rules;
    Arena *arena = checked->level.arena;
    HashTable suspects = {0};
    FOR_EACH (const Finding, finding, checked->findings)
        if (may_be_upside_down(rules, finding))
            *table_slot(arena, &suspects, place_in_text(finding)) = 1;
    if (suspects.count == 0 || is_pinned(checked->level.dialect, SETTING_FIRST_LINE))
        return;

    Dialect *turned = NEW(arena, Dialect);
    *turned = *checked->level.dialect;
    turned->first_line_is_bottom = true;
    const Checked *other =
        check_in_dialect(arena, checked->level.matcher, &checked->request, turned);
    HashTable staying = {0};
    FOR_EACH (const Finding, finding, other->findings) {
        if (!may_be_upside_down(rules, finding))
            continue;
        if (!table_get(&suspects, place_in_text(finding)))
            return;
        *table_slot(arena, &staying, place_in_text(finding)) = 1;
    }
    FOR_EACH (Finding, finding, checked->findings) {
        if (!may_be_upside_down(rules, finding) || table_get(&staying, place_in_text(finding)))
            continue;
        finding->rests_on = SETTING_FIRST_LINE;
        finding->message = arena_format(
            arena,
            TR(checked->request.lang, "%s (this assumes that a grid's first line is the top row; "
                                      "if it is the bottom, set `first-line: bottom`)"),
            finding->message);
    }
}

Checked *check_level(Arena *arena, Matcher *matcher, const Request *request) {
    matcher_restart(matcher);
    Checked *checked = check_in_dialect(arena, matcher, request, &request->settings->dialect);
    suggest_first_line(checked);
    return checked;
}

Checked *check_without_cap(Checked *checked) {
    if (!checked->incomplete)
        return checked;
    Request request = checked->request;
    request.uncapped = true;
    return check_level(checked->level.arena, checked->level.matcher, &request);
}

/* A baseline drops a row only if this is true. So every doubt here must answer no. */
bool checked_rule_ran(const Checked *checked, const Knowledge *known, const char *name) {
    const Rules *rules = &checked->request.settings->rules;
    const int32_t index = rules_find(rules, slice_of(name));
    /* A house rule that is not in these settings may be in the usual ones. */
    if (index < 0 || level_is_refused(&checked->level))
        return false;
    const Rule *rule = rules->items[index];
    if (checked->severities[index].severity < checked->request.lowest)
        return false;
    if (rule->compares_levels && !checked->request.corpus)
        return false;
    if (rule->group == GROUP_PLAY &&
        (!checked->request.trial || checked->request.trial->status != PLAYED))
        return false;
    if (rule->on_flow && !checked->level.sound)
        return false;
    FOR_EACH (const Rule *const, undecided, checked->undecided)
        if (*undecided == rule)
            return false;
    return (rule->reads & ~known->whole_sections) == 0 && (rule->presumes & ~known->facts) == 0;
}
