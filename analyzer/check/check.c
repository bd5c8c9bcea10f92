#include "check/check.h"

static void run_rules(Checked *checked, Sink *sink) {
    const Request *request = &checked->request;
    const Rules *rules = &request->settings->rules;
    Check check = {.level = &checked->level,
                   .dialect = checked->level.dialect,
                   .arena = checked->level.arena,
                   .lang = request->lang,
                   .sink = sink,
                   .corpus = request->corpus};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = rules->items[i];
        if (checked->severities[i].severity < request->lowest ||
            !rule_applies(rule, &checked->level))
            continue;
        sink_begin_rule(sink, rule->name, checked->severities[i].severity);
        check.undecided = false;
        rule_run(rule, &check);
        if (check.undecided)
            PUSH(check.arena, checked->undecided, rule);
    }
}

Checked *check_level(Arena *arena, Matcher *matcher, const Request *request) {
    Checked *checked = NEW(arena, Checked);
    checked->request = *request;
    matcher_restart(matcher);
    checked->severities = settings_for_path(request->settings, arena, matcher, request->path);
    level_read(&checked->level, arena, &request->settings->dialect, matcher, request->bytes);
    level_analyze(&checked->level);

    Sink sink = {.arena = arena, .lang = request->lang, .uncapped = request->uncapped};
    run_rules(checked, &sink);
    require_patterns_finished(matcher, arena, request->lang);
    sink_finish(&sink, &checked->source, checked->level.tree.bytes);
    checked->findings = sink.findings;
    checked->incomplete = sink.incomplete;
    return checked;
}

Checked *check_without_cap(Checked *checked) {
    if (!checked->incomplete)
        return checked;
    Request request = checked->request;
    request.uncapped = true;
    return check_level(checked->level.arena, checked->level.matcher, &request);
}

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
    if (rule->on_flow && !checked->level.sound)
        return false;
    FOR_EACH (const Rule *const, undecided, checked->undecided)
        if (*undecided == rule)
            return false;
    return (rule->reads & ~known->whole_sections) == 0 && (rule->presumes & ~known->facts) == 0;
}
