#define LEVELLINT_BUILDING
#include "library/levellint.h"

#include "base/path.h"
#include "base/version.h"
#include "diag/listing.h"
#include "plan/plan.h"

#include <stdlib.h>

struct levellint_settings {
    Arena arena;
    const char *error;
    const char *current_folder;
    const Settings *settings;
};

struct levellint_result {
    Arena arena;
    const char *error;
    levellint_finding *findings;
    size_t count;
};

const char *levellint_version(void) {
    return LEVELLINT_VERSION;
}

static const char *failure_of(const Arena *arena, Lang lang) {
    return arena && arena->failure ? arena->failure : error_reason(lang, ENOMEM);
}

typedef struct {
    levellint_settings *loaded;
    const char *config, *level_path, *lang;
} Loading;

static void load(void *context) {
    const Loading *loading = context;
    Arena *arena = &loading->loaded->arena;
    const Lang lang = loading->lang ? lang_named(slice_of(loading->lang)) : LANG_UNSET;
    if (loading->lang && lang == LANG_UNSET)
        give_up(arena, "%s", TR(lang, "the language must be `en` or `zh`"));
    Plan plan = {.arena = arena,
                 .lang = lang ? lang : LANG_EN,
                 .choices.lang = lang,
                 .config = loading->config,
                 .isolated = !loading->config && !loading->level_path,
                 .ignores_baseline = true};
    plan_begin(&plan);
    loading->loaded->current_folder = plan.current_folder;
    loading->loaded->settings =
        plan_folder_of(&plan, loading->level_path ? loading->level_path : SETTINGS_FILE)->settings;
}

static levellint_settings *load_settings(const char *config, const char *level_path,
                                         const char *lang) {
    levellint_settings *loaded = calloc(1, sizeof *loaded);
    if (loaded && !arena_try(&loaded->arena, load, &(Loading){loaded, config, level_path, lang}))
        loaded->error = failure_of(&loaded->arena, LANG_EN);
    return loaded;
}

levellint_settings *levellint_settings_load(const char *path, const char *lang) {
    return load_settings(path, NULL, lang);
}

levellint_settings *levellint_settings_find(const char *level_path, const char *lang) {
    return load_settings(NULL, level_path, lang);
}

const char *levellint_settings_error(const levellint_settings *settings) {
    return settings ? settings->error : failure_of(NULL, LANG_EN);
}

void levellint_settings_free(levellint_settings *settings) {
    if (settings)
        arena_free(&settings->arena);
    free(settings);
}

typedef struct {
    levellint_result *result;
    const levellint_settings *loaded;
    const char *path;
    Slice bytes;
    levellint_severity lowest;
    Matcher matcher;
} Checking;

static const char *copy(Arena *arena, const char *text) {
    return arena_string(arena, slice_of(text));
}

/* The texts are copied, since some of them belong to the settings. */
static levellint_finding export_finding(Arena *arena, const Finding *finding) {
    levellint_cell *cells = NEW_ARRAY(arena, levellint_cell, finding->cells.count);
    for (size_t i = 0; i < finding->cells.count; i++)
        cells[i] = (levellint_cell){finding->cells.items[i].row, finding->cells.items[i].col};
    const Position start = finding->labels[0].start;
    return (levellint_finding){copy(arena, finding->rule),
                               (levellint_severity)finding->severity,
                               copy(arena, finding->message),
                               copy(arena, finding->help),
                               start.line,
                               start.column,
                               finding->end.line,
                               finding->end.column,
                               copy(arena, finding->section),
                               finding->screen,
                               cells,
                               finding->cells.count,
                               finding_is_fixable(finding)};
}

static void check(void *context) {
    Checking *checking = context;
    Arena *arena = &checking->result->arena;
    const levellint_settings *loaded = checking->loaded;
    if (levellint_settings_error(loaded))
        give_up(arena, "%s", loaded ? loaded->error : "no settings were given");
    const Settings *settings = loaded->settings;
    const char *path =
        checking->path && settings->by_path
            ? path_relative(arena, settings->folder,
                            path_absolute(arena, loaded->current_folder, checking->path))
            : "";
    const Request request = {
        .settings = settings,
        .path = path,
        .bytes = checking->bytes,
        .lang = settings->lang,
        .lowest = (Severity)MAX(LEVELLINT_NOTE, MIN(checking->lowest, LEVELLINT_ERROR))};
    const Findings findings =
        findings_to_list(arena, &check_level(arena, &checking->matcher, &request)->findings,
                         (ListingRules){.lowest = request.lowest, .lang = request.lang});
    checking->result->findings = NEW_ARRAY(arena, levellint_finding, findings.count);
    for (size_t i = 0; i < findings.count; i++)
        checking->result->findings[i] = export_finding(arena, &findings.items[i]);
    checking->result->count = findings.count;
}

levellint_result *levellint_check(const levellint_settings *settings, const char *path,
                                  const void *bytes, size_t size, levellint_severity lowest) {
    levellint_result *result = calloc(1, sizeof *result);
    Checking checking = {result, settings, path, bytes ? (Slice){bytes, size} : NO_TEXT,
                         lowest, {0}};
    if (result && !arena_try(&result->arena, check, &checking))
        result->error = failure_of(&result->arena, LANG_EN);
    matcher_free(&checking.matcher);
    return result;
}

const char *levellint_result_error(const levellint_result *result) {
    return result ? result->error : failure_of(NULL, LANG_EN);
}

size_t levellint_result_count(const levellint_result *result) {
    return result ? result->count : 0;
}

const levellint_finding *levellint_result_finding(const levellint_result *result, size_t index) {
    return index < levellint_result_count(result) ? &result->findings[index] : NULL;
}

void levellint_result_free(levellint_result *result) {
    if (result)
        arena_free(&result->arena);
    free(result);
}
