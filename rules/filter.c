#include "rules/filter.h"

static void add_rule(RuleFilter *filter, const Rule *rule, uint64_t bit) {
    if (rule->on_refusal)
        filter->for_refused_files |= bit;
    if (!rule_reports_unread_files(rule))
        filter->for_levels |= bit;
    if (rule->needs == 0)
        filter->with_any_traits |= bit;
    if (rule->sections == 0)
        filter->with_any_sections |= bit;
    FOR_EACH_BIT (trait, rule->needs)
        filter->with_trait[trait] |= bit;
    FOR_EACH_BIT (section, rule->sections)
        filter->with_section[section] |= bit;
}

RuleFilters rule_filters_of(Arena *arena, const Rules *rules) {
    RuleFilters filters = {0};
    for (size_t i = 0; i < rules->count; i++) {
        if (i % RULES_A_FILTER == 0)
            PUSH(arena, filters, (RuleFilter){.first = i});
        add_rule(&filters.items[filters.count - 1], rules->items[i], BIT(i % RULES_A_FILTER));
    }
    return filters;
}

uint64_t rules_that_apply(const RuleFilter *filter, const Level *level) {
    if (level_is_refused(level))
        return filter->for_refused_files;
    uint64_t by_traits = filter->with_any_traits;
    FOR_EACH_BIT (trait, level->traits)
        by_traits |= filter->with_trait[trait];
    uint64_t by_sections = filter->with_any_sections;
    FOR_EACH_BIT (section, level->written)
        by_sections |= filter->with_section[section];
    return filter->for_levels & by_traits & by_sections;
}
