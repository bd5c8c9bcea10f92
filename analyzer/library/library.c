/* The C interface. Settings and results each own an arena, and every entry point is a try, so no
 * jump ever reaches the caller's frames. */
#define LEVELLINT_BUILDING
#include "library/levellint.h"

#include "base/path.h"
#include "base/version.h"
#include "diag/listing.h"
#include "run/moves.h"

#include <stdlib.h>

struct levellint_settings {
    Arena arena;
    const char *error;
    Plan plan;
    const Settings *settings;
    const Baseline *baseline;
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

/* There is no arena if even the object itself could not be allocated. */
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
    Plan *plan = &loading->loaded->plan;
    *plan = (Plan){.arena = arena,
                   .lang = lang ? lang : LANG_EN,
                   .choices.lang = lang,
                   .config = loading->config,
                   .isolated = !loading->config && !loading->level_path,
                   .ignores_baseline = true};
    plan_begin(plan);
    loading->loaded->settings =
        plan_folder_of(plan, loading->level_path ? loading->level_path : SETTINGS_FILE)->settings;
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

/* Moved levels are followed now, so that later checks only look rows up and can run on any
 * thread. */
static void load_baseline(void *context) {
    levellint_settings *loaded = context;
    Plan *plan = &loaded->plan;
    const char *path =
        plan->baseline ? plan_absolute(plan, plan->baseline) : loaded->settings->baseline;
    if (!path)
        return;
    /* The folders that were met so far have no baseline, so a new plan takes over. */
    *plan = (Plan){.arena = plan->arena,
                   .lang = plan->lang,
                   .choices = plan->choices,
                   .config = plan->config,
                   .isolated = plan->isolated,
                   .baseline = path};
    plan_begin(plan);
    const char *folder = NULL;
    if (loaded->settings->folder)
        folder = loaded->settings->outermost_folder;
    else
        folder = path_parent(plan->arena, path);
    loaded->baseline = plan_folder(plan, folder)->baseline;
    plan_add_path(plan, folder, false);
    find_moves(plan, NULL, 1);
}

void levellint_settings_use_baseline(levellint_settings *settings, const char *path) {
    if (levellint_settings_error(settings))
        return;
    settings->plan.baseline = path;
    if (!arena_try(&settings->arena, load_baseline, settings))
        settings->error = failure_of(&settings->arena, LANG_EN);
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

static levellint_range export_range(const Source *source, Span span) {
    const Position start = source_position(source, span.start);
    const Position end = source_position(source, span.end);
    return (levellint_range){span.start, span.end, start.line, start.column, end.line, end.column};
}

/* The texts are copied, since some of them belong to the settings. */
static levellint_finding export_finding(Arena *arena, const Source *source,
                                        const Finding *finding) {
    levellint_label *labels = NEW_ARRAY(arena, levellint_label, finding->label_count);
    for (size_t i = 0; i < finding->label_count; i++)
        labels[i] = (levellint_label){export_range(source, finding->labels[i].span),
                                      copy(arena, finding->labels[i].text)};
    levellint_edit *edits = NEW_ARRAY(arena, levellint_edit, finding->edits.count);
    for (size_t i = 0; i < finding->edits.count; i++)
        edits[i] = (levellint_edit){export_range(source, finding->edits.items[i].span),
                                    arena_string(arena, finding->edits.items[i].replacement)};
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
                               finding_is_fixable(finding),
                               labels,
                               finding->label_count,
                               edits,
                               finding->edits.count};
}

static void check(void *context) {
    Checking *checking = context;
    Arena *arena = &checking->result->arena;
    const levellint_settings *loaded = checking->loaded;
    if (levellint_settings_error(loaded))
        give_up(arena, "%s", loaded ? loaded->error : "no settings were given");
    const Settings *settings = loaded->settings;
    const char *absolute =
        checking->path ? path_absolute(arena, loaded->plan.current_folder, checking->path) : NULL;
    const char *path =
        absolute && settings->by_path ? path_relative(arena, settings->folder, absolute) : "";
    const Request request = {
        .settings = settings,
        .path = path,
        .file_name = absolute ? path_name(absolute) : NULL,
        .bytes = checking->bytes,
        .lang = settings->lang,
        .lowest = (Severity)MAX(LEVELLINT_NOTE, MIN(checking->lowest, LEVELLINT_ERROR))};
    Checked *checked = check_level(arena, &checking->matcher, &request);
    /* Known findings are marked before the list is capped, so that they cannot hide a new one. */
    if (loaded->baseline && absolute) {
        BaselineMatch match;
        checked = check_without_cap(checked);
        baseline_mark_known(&match, loaded->baseline,
                            path_relative(arena, loaded->baseline->folder, absolute), checked);
    }
    const Findings findings = findings_to_list(
        arena, &checked->findings, (ListingRules){.lowest = request.lowest, .lang = request.lang});
    checking->result->findings = NEW_ARRAY(arena, levellint_finding, findings.count);
    for (size_t i = 0; i < findings.count; i++)
        checking->result->findings[i] = export_finding(arena, &checked->source, &findings.items[i]);
    checking->result->count = findings.count;
}

/* Each call has a matcher of its own, which is what lets threads share the settings. */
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
