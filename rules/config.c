/* The size, the colours and the limits in [config]. */
#include "rules/rule.h"

/* A key with no value has nothing else to point at than itself. */
static Where at_value(const Check *check, ConfigKey key) {
    const Pair *pair = &check->level->config.values[key].pair;
    Where where = at_text(check, check->level->config.section,
                          pair->value.size > 0 ? pair->value : pair->text);
    where.place.subject = hash_mix(key, hash_words(pair->value));
    return where;
}

/* One limit is enough: a level with steps needs no time. */
static bool is_missing(const Config *config, ConfigKey key) {
    if (config->values[key].state != CONFIG_UNKNOWN)
        return false;
    if (key != KEY_STEP && key != KEY_TIME)
        return true;
    const ConfigValue *other = &config->values[key == KEY_STEP ? KEY_TIME : KEY_STEP];
    return other->number == 0 && other->state != CONFIG_NO_NUMBER;
}

/* All missing keys share one finding, since they usually have one cause. Returns NULL if there is
 * none. */
static const char *missing_keys(const Check *check) {
    const char *list = NULL;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++) {
        if (!is_missing(&check->level->config, key))
            continue;
        const char *name =
            arena_format(check->arena, "%s (`%s`)", translate(check->lang, config_key_title(key)),
                         config_key_name(key));
        list = list ? arena_format(check->arena, TR(check->lang, "%s, %s"), list, name) : name;
    }
    return list;
}

static void check_unreadable(Check *check) {
    const Config *config = &check->level->config;
    if (!config->section)
        return;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++) {
        if (config->values[key].state != CONFIG_NO_NUMBER)
            continue;
        report(check, at_value(check, key), N_("%s must be a whole number, but is `%s`"),
               translate(check->lang, config_key_title(key)),
               quote(check, config->values[key].pair.value));
        advise(check, N_("write digits only; if this key means something else, name the right one "
                         "under `config-keys` in levellint.yaml"));
    }
    /* Missing keys share one finding. It covers each of them, so that a baseline notices one more.
     */
    const char *missing = missing_keys(check);
    if (!missing)
        return;
    report(check, naming_setting(at_section(check, config->section), SETTING_CONFIG_KEYS),
           N_("not found in [config]: %s; the setting `config-keys` teaches other names"), missing);
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        if (is_missing(config, key))
            covers(check, key);
    advise(check,
           N_("add what is missing; if your files use other names, `levellint init` learns them"));
}

static const Rule config_unreadable = {
    .name = "config-unreadable",
    .title = N_("Unreadable level settings"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .on_level = check_unreadable,
    .needs = HAS_ODD_CONFIG,
    .reads = BIT(SECTION_CONFIG),
    .summary =
        N_("The size, the colours or a limit cannot be found in [config], or is no whole number."),
    .why =
        N_("The rules that need it are skipped. Your files may simply have another name for it."),
    .bad = {.top = "[config]\nrow=3 col=3 color=4 bushu=20\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=4 bushu=20\n[config]",
             .settings = "format: {config-keys: {step: bushu}}"},
};

static void check_range(Check *check) {
    for (ConfigKey key = KEY_ROW; key <= KEY_COLOR; key++) {
        const ConfigValue *value = &check->level->config.values[key];
        if (value->state != CONFIG_OUT_OF_RANGE)
            continue;
        report(check, at_value(check, key), N_("the number of %s cannot be %s"),
               translate(check->lang, config_key_title(key)), quote(check, value->pair.value));
        advise(check, N_("use a number from 1 to %d"), key == KEY_COLOR ? MAX_COLORS : MAX_SIDE);
    }
}

static const Rule config_range = {
    .name = "config-range",
    .title = N_("Level setting out of range"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_ERROR,
    .on_level = check_range,
    .needs = HAS_ODD_CONFIG,
    .reads = BIT(SECTION_CONFIG),
    .summary = N_("The rows or columns are below 1, or the colours outside 1-6."),
    .why = N_("A board needs at least one cell, and the game has six colours."),
    .bad = {.top = "[config]\nrow=3 col=3 color=7 step=20\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=6 step=20\n[config]"},
};

static void check_limits(Check *check) {
    const Level *level = check->level;
    const ConfigValue *values = level->config.values;
    if (!limit_is_known(level, KEY_STEP) || !limit_is_known(level, KEY_TIME) ||
        values[KEY_STEP].number > 0 || values[KEY_TIME].number > 0)
        return;
    Where where;
    if (values[KEY_STEP].state == CONFIG_KNOWN)
        where = at_value(check, KEY_STEP);
    else
        where = at_section(check, level->config.section);
    where.place.subject = 0;
    report(check, where, N_("the level has neither a step limit nor a time limit"));
    advise(check, N_("set the steps or the time to a number above 0"));
}

static const Rule no_limit = {
    .name = "no-limit",
    .title = N_("No step or time limit"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .on_level = check_limits,
    .presumes = FACT_LIMITS,
    .summary = N_("Neither the step limit nor the time limit is above 0."),
    .why = N_("The player either cannot lose, or loses at once."),
    .bad = {.top = "[config]\nrow=3 col=3 color=4 step=0 time=0\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=4 step=0 time=60\n[config]"},
};

/* A count of 0 means that it is unknown or out of range, which other rules report. */
static void check_colors(Check *check) {
    const int32_t colors = check->level->config.values[KEY_COLOR].number;
    if (colors == 0 || colors >= 3)
        return;
    report(check, at_value(check, KEY_COLOR),
           N_("the number of colours is only %d, so cascades will hardly end"), colors);
    advise(check, N_("use at least 3 colours"));
}

static const Rule few_colors = {
    .name = "few-colors",
    .title = N_("Too few colours"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .on_level = check_colors,
    .presumes = FACT_COLORS,
    .summary = N_("The level has fewer than 3 colours."),
    .why = N_("New pieces then match by themselves nearly every time."),
    .bad = {.top = "[config]\nrow=3 col=3 color=2 step=20\n[config]"},
    .good = {.top = "[config]\nrow=3 col=3 color=3 step=20\n[config]"},
};

const Rule *const config_rules[] = {&config_unreadable, &config_range, &no_limit, &few_colors,
                                    NULL};
