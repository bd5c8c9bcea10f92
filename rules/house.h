/* A studio's own rule, from its settings. */
#ifndef RULES_HOUSE_H
#define RULES_HOUSE_H

#include "lua/chunk.h"
#include "rules/rule.h"

typedef struct {
    Figure figure;
    int32_t lowest, highest;
    const char *text; /* This is the range as it was written. */
} Bound;

/* A message is a run of texts, each of which may be followed by a value in braces. */
typedef struct {
    Slice text;
    const Chunk *value;
} MessagePart;

typedef VECTOR(MessagePart) Template;

typedef struct HouseRule {
    const char *origin; /* This is the file and line that define the rule. */
    Patterns paths;
    const char *paths_origin; /* It is NULL if the rule is for all paths. */
    int16_t section;
    const Pattern *forbid, *require;
    VECTOR(Bound) bounds;
    const char *message, *help; /* Each is NULL if the studio gave none. */

    const View *view; /* It is set if the rule has any Lua. */
    const Chunk *when, *expect, *script;
    Template message_parts, help_parts;
} HouseRule;

const Rule *house_rule_make(Arena *arena, const char *name, Severity severity,
                            const HouseRule *house);
/* What the rule demands, as a sentence. */
const char *house_rule_describe(Arena *arena, Lang lang, const Dialect *dialect,
                                const HouseRule *house);

/* For house.c and house_lua.c. `fact` says what is wrong, for a rule that has no message. */
void house_report(Check *check, Where where, const char *fact);
Where at_figure(const Check *check, const Figure *figure);
bool house_applies(Check *check);
void house_run_lua(Check *check);
const char *house_fill_in(Check *check, const Template *template, const char *plain);

#endif
