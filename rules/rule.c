/* The list of rules, and how one is run. */
#include "rules/rule.h"

/* Each file of rules ends with its list, which ends in NULL. */
extern const Rule *const file_rules[];
extern const Rule *const section_rules[];
extern const Rule *const spelling_rules[];
extern const Rule *const fullwidth_rules[];
extern const Rule *const separator_rules[];
extern const Rule *const entry_rules[];
extern const Rule *const grid_rules[];
extern const Rule *const config_rules[];
extern const Rule *const bar_rules[];
extern const Rule *const portal_rules[];
extern const Rule *const large_piece_rules[];
extern const Rule *const piece_rules[];
extern const Rule *const piece_value_rules[];
extern const Rule *const symmetry_rules[];
extern const Rule *const timer_rules[];
extern const Rule *const spawner_rules[];
extern const Rule *const match_rules[];
extern const Rule *const collectible_rules[];
extern const Rule *const goal_rules[];
extern const Rule *const clearing_rules[];
extern const Rule *const corpus_rules[];
extern const Rule *const play_rules[];

const char *group_name(RuleGroup group) {
    static const char *const names[] = {
        [GROUP_SYNTAX] = "syntax",   [GROUP_VALUES] = "values", [GROUP_BARS] = "bars",
        [GROUP_PORTALS] = "portals", [GROUP_PIECES] = "pieces", [GROUP_TIMERS] = "timers",
        [GROUP_FLOW] = "flow",       [GROUP_GOALS] = "goals",   [GROUP_CORPUS] = "corpus",
        [GROUP_PLAY] = "play",       [GROUP_HOUSE] = "house"};
    return names[group];
}

/* This is the order of the manual's list, and of findings that start at one place. */
Rules rules_built_in(Arena *arena) {
    const Rule *const *const lists[] = {
        file_rules,        section_rules, spelling_rules,    fullwidth_rules, separator_rules,
        entry_rules,       grid_rules,    config_rules,      bar_rules,       portal_rules,
        large_piece_rules, piece_rules,   piece_value_rules, symmetry_rules,  timer_rules,
        spawner_rules,     match_rules,   collectible_rules, goal_rules,      clearing_rules,
        corpus_rules,      play_rules};
    Rules rules = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const Rule *const *rule = lists[i]; *rule; rule++)
            PUSH(arena, rules, *rule);
    return rules;
}

int32_t rules_find(const Rules *rules, Slice name) {
    for (size_t i = 0; i < rules->count; i++)
        if (slice_is(name, rules->items[i]->name))
            return (int32_t)i;
    return -1;
}

/* Rules that look at one screen are called for each, so that they need no loop of their own. */
void rule_run(const Rule *rule, Check *check) {
    const Level *level = check->level;
    check->rule = rule;
    if (level_is_refused(level)) {
        rule->on_refusal(check);
    } else if (rule->on_level) {
        rule->on_level(check);
    } else {
        FOR_EACH (const Screen, screen, level->screens) {
            if (rule->sections != 0 && !(screen->written & rule->sections))
                continue;
            if (rule->on_screen)
                rule->on_screen(check, screen);
            else if (screen->sound)
                rule->on_flow(check, screen);
        }
    }
}

static const char *unless_given(const char *given, const char *tag, const char *section) {
    return strstr(given, tag) ? "" : section;
}

const char *example_level(Arena *arena, const Example *example) {
    if (example->whole)
        return example->whole;
    const char *top = example->top ? example->top : "";
    const char *board = example->board ? example->board : "";
    return arena_format(
        arena, "%s%s%s\n[screen]\n%s%s\n[screen]\n",
        unless_given(top, "[config]", "[config]\nrow=3 col=3 color=4 step=20 time=0\n[config]\n"),
        unless_given(top, "[target]", "[target]\nscore=1000\n[target]\n"), top,
        unless_given(board, "[map]", "[map]\n111\n111\n111\n[map]\n"), board);
}

bool rule_answers_to(const Rule *rule, Slice name) {
    return slice_is(name, rule->name) || slice_is(name, group_name(rule->group));
}

Suggestion suggest_rule(const Rules *rules, Slice name) {
    Suggestion suggestion = {.typed = name};
    FOR_EACH (const Rule *const, rule, *rules) {
        suggestion_offer(&suggestion, (*rule)->name);
        suggestion_offer(&suggestion, group_name((*rule)->group));
    }
    return suggestion;
}
