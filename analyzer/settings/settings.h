/* One levellint.yaml, with the command line on top. It does not change once it is read. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "rules/filter.h"
#include "settings/format_values.h"

#define SETTINGS_FILE "levellint.yaml"
enum { MAX_SETTINGS_SIZE = 256 * 1024 };

/* Reads a file that the settings name, which is a script or settings to extend. */
typedef struct {
    void *context;
    OsError (*read)(void *context, const char *absolute, size_t most, Buffer *into);
} FileReader;

/* What the command line says, which wins over every file. */
typedef struct {
    Strings sets, select, ignore;
    Lang lang;
    FileReader files; /* Without it, settings can name no file. */
} Choices;

typedef enum {
    TOP_INCLUDE,
    TOP_EXCLUDE,
    TOP_BASELINE,
    TOP_FAIL_ON,
    TOP_LANG,
    TOP_CHECK_CORPUS,
    TOP_EXTENDS,
    TOP_REQUIRED_VERSION,
    TOP_FORMAT,
    TOP_RULES,
    TOP_OVERRIDES,
    TOP_HOUSE_RULES,
    TOP_KEYS
} TopKey;
extern const char *const top_key_names[TOP_KEYS];

typedef struct {
    Severity severity;
    const char *origin; /* This is the file and line that set it, or NULL for the rule's default. */
} RuleSetting;

typedef struct {
    Patterns paths;
    RuleSetting *rules; /* Only those with an origin apply. */
} Override;

typedef enum { AS_SET, SELECTED_BY_NAME, LEFT_OUT } Selection;

typedef struct {
    const char *name;          /* Messages call the file so. It is NULL if there is no file. */
    const char *path, *folder; /* These are absolute, and NULL if there is no file. */
    Dialect dialect;
    Rules rules;
    RuleFilters rule_filters;
    RuleSetting *rule_settings;
    VECTOR(Override) overrides;
    Selection *selections;
    bool by_path;          /* Which rules run depends on the path. */
    RuleSetting *in_force; /* Otherwise these hold for every path. */

    Patterns include, exclude;
    const char *baseline; /* The path is absolute. */
    Severity fail_on;
    bool checks_corpus; /* `check` compares the levels with each other. */
    const char
        *outermost_folder; /* This is the highest folder above that it extends, or its own. */
    Lang lang;

    const Node *top[TOP_KEYS]; /* Each comes from the nearest file that sets it. */
    FormatValues format[SETTING_COUNT];
} Settings;

/* Gives up on the arena, with the file and line, if something is wrong. */
Settings *settings_read(Arena *arena, Lang lang, const Choices *choices, const char *name,
                        const char *path, Slice bytes);
/* Each rule's severity for a path, which is from the settings' folder. */
const RuleSetting *settings_for_path(const Settings *settings, Arena *arena, Matcher *matcher,
                                     const char *path);

/* Gives up if a pattern ran into a limit, since its answer then means nothing. */
void require_patterns_finished(const Matcher *matcher, Arena *arena, Lang lang);

#endif
