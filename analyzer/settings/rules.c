/* Which rules run, and how gravely: `rules`, `overrides`, --select and --ignore. */
#include "settings/parts.h"

#include "rules/house.h"

enum { MOST_OVERRIDES = 1000 };

/* A rule's own name wins over its group's, whichever comes first. */
static void read_severities(const NodeReader *reader, const Rules *rules, const Node *map,
                            RuleSetting *into) {
    const size_t count = node_key_count(reader, map);
    bool *named = NEW_ARRAY(reader->arena, bool, rules->count);
    for (size_t i = 0; i < count; i++) {
        const Slice name = slice_of(node_key(map, i)->text);
        bool found = false;
        for (size_t r = 0; r < rules->count; r++) {
            if (!rule_answers_to(rules->items[r], name))
                continue;
            found = true;
            /* Only its own name can excuse a file that could not be read. */
            const bool by_own_name = slice_is(name, rules->items[r]->name);
            if (by_own_name || (!named[r] && !rule_reports_unread_files(rules->items[r])))
                into[r] = (RuleSetting){
                    read_severity(reader, node_value(map, i), SEVERITY_OFF, SEVERITY_ERROR),
                    node_place(reader->arena, node_key(map, i))};
            named[r] |= by_own_name;
        }
        if (found)
            continue;
        const Suggestion suggestion = suggest_rule(rules, name);
        fail_unknown(node_word(reader, node_key(map, i)), N_("rule"), &suggestion);
    }
}

static void read_overrides(const NodeReader *reader, Settings *settings, const Node *list) {
    static const char *const names[] = {"paths", "rules"};
    if (list->type != NODE_LIST || list->children.count > MOST_OVERRIDES)
        node_fail(
            reader, list,
            N_("`overrides` takes a list of at most %d entries, each starting with `- paths:`"),
            MOST_OVERRIDES);
    FOR_EACH (const Node *const, entry, list->children) {
        const Node *fields[COUNT_OF(names)];
        node_fields(reader, *entry, names, COUNT_OF(names), fields);
        if (!fields[0])
            node_fail(reader, *entry, N_("an override needs `paths`"));
        const Override override = {read_path_patterns(reader, fields[0], "overrides"),
                                   NEW_ARRAY(reader->arena, RuleSetting, settings->rules.count)};
        read_severities(reader, &settings->rules, fields[1], override.rules);
        PUSH(reader->arena, settings->overrides, override);
        settings->by_path = true;
    }
}

/* Ignoring wins, except that a rule's own name wins over its group's. */
static Selection select_rule(const Rule *rule, const Choices *choices) {
    Selection selection = choices->select.count > 0 ? LEFT_OUT : AS_SET;
    FOR_EACH (const char *const, name, choices->select) {
        if (slice_is(slice_of(*name), rule->name))
            selection = SELECTED_BY_NAME;
        else if (selection == LEFT_OUT && rule_answers_to(rule, slice_of(*name)))
            selection = AS_SET;
    }
    FOR_EACH (const char *const, name, choices->ignore)
        if (slice_is(slice_of(*name), rule->name) ||
            (selection != SELECTED_BY_NAME && rule_answers_to(rule, slice_of(*name))))
            return LEFT_OUT;
    return selection;
}

/* Later sources win: the rule's default, `rules`, each matching override, and then the command
 * line. */
static RuleSetting *resolve(const Settings *settings, Arena *arena, Matcher *matcher,
                            const char *path) {
    const size_t count = settings->rules.count;
    RuleSetting *rules = memcpy(arena_alloc(arena, count * sizeof *rules), settings->rule_settings,
                                count * sizeof *rules);
    FOR_EACH (const Override, override, settings->overrides) {
        if (!patterns_match(&override->paths, arena, matcher, path))
            continue;
        for (size_t r = 0; r < count; r++)
            if (override->rules[r].origin)
                rules[r] = override->rules[r];
    }
    for (size_t r = 0; r < count; r++) {
        const Rule *rule = settings->rules.items[r];
        if (settings->selections[r] == SELECTED_BY_NAME && rules[r].severity == SEVERITY_OFF)
            rules[r] = (RuleSetting){rule->severity ? rule->severity : SEVERITY_ERROR, NULL};
        /* No selection lets a file pass that could not be read. */
        if (settings->selections[r] == LEFT_OUT && !rule_reports_unread_files(rule))
            rules[r] = (RuleSetting){SEVERITY_OFF, NULL};
        else if (rule->house && rule->house->paths_origin &&
                 !patterns_match(&rule->house->paths, arena, matcher, path))
            rules[r] = (RuleSetting){SEVERITY_OFF, rule->house->paths_origin};
    }
    return rules;
}

const RuleSetting *settings_for_path(const Settings *settings, Arena *arena, Matcher *matcher,
                                     const char *path) {
    return settings->by_path ? resolve(settings, arena, matcher, path) : settings->in_force;
}

void read_rules(const SettingsFiles *files, Settings *settings, const Choices *choices) {
    const NodeReader *reader = &files->items[0].reader;

    settings->rule_settings = NEW_ARRAY(reader->arena, RuleSetting, settings->rules.count);
    settings->selections = NEW_ARRAY(reader->arena, Selection, settings->rules.count);
    for (size_t r = 0; r < settings->rules.count; r++) {
        const Rule *rule = settings->rules.items[r];
        settings->rule_settings[r] = (RuleSetting){rule->severity, NULL};
        /* Once the setting is pinned, the rule no longer rests on an assumption. */
        if (is_pinned(&settings->dialect, rule->error_once_pinned)) {
            const FormatValue *pin = settings->format[rule->error_once_pinned].items;
            settings->rule_settings[r] = (RuleSetting){SEVERITY_ERROR, pin->place};
        }
        settings->selections[r] = select_rule(rule, choices);
        /* Asking for a corpus rule is asking for the comparison that it needs. */
        settings->checks_corpus |= rule->compares_levels && choices->select.count > 0 &&
                                   settings->selections[r] != LEFT_OUT;
        settings->by_path |= rule->house && rule->house->paths_origin;
    }
    FOR_EACH (const SettingsFile, file, *files) {
        read_severities(&file->reader, &settings->rules, file->top[TOP_RULES],
                        settings->rule_settings);
        if (file->top[TOP_OVERRIDES])
            read_overrides(&file->reader, settings, file->top[TOP_OVERRIDES]);
    }
    if (!settings->by_path)
        settings->in_force = resolve(settings, reader->arena, NULL, "");
}
