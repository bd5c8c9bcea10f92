/* The core: one file's bytes to its findings. Files, standard input, staged content and the
 * library all come through here. It changes nothing but the arena and the matcher. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "baseline/baseline.h"
#include "settings/settings.h"

typedef struct {
    const Settings *settings;
    const char *path; /* from the settings' folder */
    Slice bytes;
    Lang lang;
    Severity lowest_shown;
    bool uncapped, lists_known;
    const struct CorpusFacts *corpus;
    BaselineQuery *baseline; /* may be NULL */
} Request;

typedef struct Checked {
    const Rules *rules;
    Level level;
    Sink sink;
    Source source;
    const RuleSetting *severities;
} Checked;

/* Gives up on the arena if one of the user's patterns cannot finish. */
Checked *check_level(Arena *arena, Matcher *matcher, const Request *request);
/* Whether a finding of this rule would have been made, had its fault been there. */
bool checked_rule_ran(const Checked *checked, const char *name);

#endif
