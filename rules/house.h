/* A studio's own rule, from its settings. */
#ifndef RULES_HOUSE_H
#define RULES_HOUSE_H

#include "level/figures.h"
#include "rules/rule.h"

typedef struct {
    Figure figure;
    int32_t lowest, highest;
    const char *text; /* This is the range as it was written. */
} Bound;

typedef struct HouseRule {
    const char *origin; /* This is the file and line that define the rule. */
    Patterns paths;
    const char *paths_origin; /* It is NULL if the rule is for all paths. */
    int16_t section;
    const Pattern *forbid, *require;
    VECTOR(Bound) bounds;
    const char *message, *help; /* Each is NULL if the studio gave none. */
} HouseRule;

const Rule *house_rule_make(Arena *arena, const char *name, Severity severity,
                            const HouseRule *house);
/* What the rule demands, as a sentence. */
const char *house_rule_describe(Arena *arena, Lang lang, const Dialect *dialect,
                                const HouseRule *house);

#endif
