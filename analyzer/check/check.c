#include "check/check.h"

static void run_rules(Checked *checked, const Request *request) {
    const Rules *rules = &request->settings->rules;
    Check check = {.level = &checked->level,
                   .dialect = checked->level.dialect,
                   .arena = checked->level.arena,
                   .lang = request->lang,
                   .sink = &checked->sink,
                   .corpus = request->corpus};
    for (size_t i = 0; i < rules->count; i++) {
        if (checked->severities[i].severity < request->lowest_shown ||
            !rule_applies(rules->items[i], &checked->level))
            continue;
        sink_begin_rule(check.sink, rules->items[i]->name, checked->severities[i].severity);
        rule_run(rules->items[i], &check);
        if (check.sink->omitted > 0)
            sink_note_omitted(check.sink);
    }
}

Checked *check_level(Arena *arena, Matcher *matcher, const Request *request) {
    Checked *checked = arena_alloc(arena, sizeof *checked);
    matcher_restart(matcher);
    checked->rules = &request->settings->rules;
    checked->severities = settings_for_path(request->settings, arena, matcher, request->path);
    level_read(&checked->level, arena, &request->settings->dialect, matcher, request->bytes);
    level_analyze(&checked->level);
    checked->sink = (Sink){.arena = arena,
                           .lang = request->lang,
                           .lowest_shown = request->lowest_shown,
                           .uncapped = request->uncapped,
                           .lists_known = request->lists_known};
    if (request->baseline) {
        baseline_query_begin(request->baseline, &checked->level);
        checked->sink.find_known = baseline_find;
        checked->sink.known_context = request->baseline;
    }
    run_rules(checked, request);
    require_patterns_finished(matcher, arena, request->lang);
    sink_finish(&checked->sink, &checked->source, checked->level.tree.bytes);
    return checked;
}

bool checked_rule_ran(const Checked *checked, const char *name) {
    const int32_t index = rules_find(checked->rules, slice_of(name));
    /* A house rule that is not in these settings may be in the usual ones. */
    if (index < 0 ||
        (level_is_refused(&checked->level) && !checked->rules->items[index]->on_refusal))
        return false;
    return checked->severities[index].severity >= checked->sink.lowest_shown;
}
