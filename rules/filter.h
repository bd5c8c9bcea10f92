/* Finds the rules that apply to a level. Most rules have nothing to look at in a given level, so
 * they are looked up by what the level has, and are not asked one by one. */
#ifndef RULES_FILTER_H
#define RULES_FILTER_H

#include "rules/rule.h"

enum { RULES_A_FILTER = 64, TRAIT_BITS = 32 };

/* A filter covers up to 64 consecutive rules. Each of its masks has a bit for each of them. */
typedef struct {
    size_t first; /* This is the index of the rule that the lowest bit stands for. */
    uint64_t for_refused_files, for_levels;
    uint64_t with_any_traits, with_trait[TRAIT_BITS];
    uint64_t with_any_sections, with_section[MAX_SECTION_KINDS];
} RuleFilter;

typedef VECTOR(RuleFilter) RuleFilters;

RuleFilters rule_filters_of(Arena *arena, const Rules *rules);
/* Returns the mask of the filter's rules that apply to the level. */
uint64_t rules_that_apply(const RuleFilter *filter, const Level *level);

#endif
