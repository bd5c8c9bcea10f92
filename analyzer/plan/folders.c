/* Finds the settings and the baseline that apply in each folder. */
#include "plan/plan.h"

#include "base/path.h"

static const char *shown(const Plan *plan, const char *absolute) {
    return text_visible(plan->arena, path_relative(plan->arena, plan->current_folder, absolute));
}

static _Noreturn void fail_to_read(const Plan *plan, const char *absolute, OsError error) {
    give_up(plan->arena, TR(plan->lang, "cannot read %s: %s"), shown(plan, absolute),
            error_reason(plan->lang, error));
}

void plan_problem(Plan *plan, const char *path, OsError error) {
    PUSH(plan->arena, plan->problems,
         arena_format(plan->arena, TR(plan->lang, "cannot read %s: %s"),
                      text_visible(plan->arena, path), error_reason(plan->lang, error)));
}

static const Settings *add_settings(Plan *plan, const char *absolute, Slice bytes) {
    const Settings *settings = settings_read(
        plan->arena, plan->lang, &plan->choices, absolute ? shown(plan, absolute) : NULL,
        absolute ? path_parent(plan->arena, absolute) : NULL, bytes);
    PUSH(plan->arena, plan->settings, settings);
    return settings;
}

/* NULL if there is no such file. */
static const Settings *load_settings(Plan *plan, const char *absolute, bool may_be_absent) {
    Buffer *bytes = arena_buffer(plan->arena);
    const OsError error = store_read(&plan->store, absolute, MAX_SETTINGS_SIZE + 1, bytes);
    if (may_be_absent && (error == ENOENT || error == ENOTDIR) && !os_is_link(absolute))
        return NULL;
    if (error)
        fail_to_read(plan, absolute, error);
    return add_settings(plan, absolute, buffer_slice(bytes));
}

static void load_baseline(Plan *plan, Baseline *baseline, const char *absolute) {
    const char *folder = path_parent(plan->arena, absolute);
    *baseline = (Baseline){.path = absolute, .folder = folder ? folder : absolute, .plan = plan};
    Buffer *bytes = arena_buffer(plan->arena);
    const OsError error = store_read(&plan->store, absolute, MAX_BASELINE_SIZE + 1, bytes);
    if (error == ENOENT && !plan->creates_baseline)
        give_up(plan->arena,
                TR(plan->lang, "the baseline %s does not exist; create it with --write-baseline"),
                shown(plan, absolute));
    if (error && error != ENOENT)
        fail_to_read(plan, absolute, error);
    baseline_parse(baseline, plan->arena, plan->lang, shown(plan, absolute), buffer_slice(bytes));
    buffer_free(bytes);
}

static const Baseline *baseline_at(Plan *plan, const char *absolute) {
    FOR_EACH (Baseline *const, known, plan->baselines)
        if (strcmp((*known)->path, absolute) == 0)
            return *known;
    Baseline *baseline = NEW(plan->arena, Baseline);
    load_baseline(plan, baseline, absolute);
    PUSH(plan->arena, plan->baselines, baseline);
    return baseline;
}

void plan_reload_baselines(Plan *plan) {
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        load_baseline(plan, *baseline, (*baseline)->path);
}

static void release_matcher(void *matcher) {
    matcher_free(matcher);
}

void plan_begin(Plan *plan) {
    plan->current_folder = os_current_folder(plan->arena);
    if (!plan->current_folder)
        give_up(plan->arena, "%s", TR(plan->lang, "the current folder no longer exists"));
    plan->matcher = NEW(plan->arena, Matcher);
    arena_defer(plan->arena, release_matcher, plan->matcher);
}

/* The settings of every folder that has no file at or above it. */
static const Settings *fallback_settings(Plan *plan) {
    if (!plan->fallback)
        plan->fallback =
            plan->config
                ? load_settings(
                      plan, path_absolute(plan->arena, plan->current_folder, plan->config), false)
                : add_settings(plan, NULL, NO_TEXT);
    return plan->fallback;
}

static const Folder *make_folder(Plan *plan, const char *absolute, const char *repository,
                                 const Settings *settings) {
    Arena *arena = plan->arena;
    Folder *folder = NEW(arena, Folder);
    *folder = (Folder){.absolute = absolute,
                       .repository = repository,
                       .settings = settings ? settings : fallback_settings(plan)};
    const char *settings_folder =
        folder->settings->folder ? folder->settings->folder : plan->current_folder;
    folder->from_settings = path_relative(arena, settings_folder, absolute);
    folder->from_root =
        path_relative(arena, repository ? repository : plan->current_folder, absolute);
    folder->from_anchor = repository ? folder->from_root : folder->from_settings;
    const char *baseline = plan->baseline
                               ? path_absolute(arena, plan->current_folder, plan->baseline)
                               : folder->settings->baseline;
    if (baseline && !plan->ignores_baseline) {
        folder->baseline = baseline_at(plan, baseline);
    }
    PUSH(arena, plan->folders, folder);
    *table_slot(arena, &plan->folders_by_path, hash_bytes(slice_of(absolute))) =
        plan->folders.count;
    return folder;
}

static const Folder *known_folder(const Plan *plan, const char *absolute) {
    const size_t index = table_get(&plan->folders_by_path, hash_bytes(slice_of(absolute)));
    return index ? plan->folders.items[index - 1] : NULL;
}

/* Settings are read once, however many folders lie under them. */
static const Settings *settings_in(Plan *plan, const char *absolute) {
    if (plan->isolated || plan->config)
        return NULL;
    size_t *slot =
        table_slot(plan->arena, &plan->settings_by_folder, hash_bytes(slice_of(absolute)));
    if (*slot == 0)
        *slot = load_settings(plan, path_join(plan->arena, absolute, SETTINGS_FILE), true)
                    ? plan->settings.count + 1
                    : 1;
    return *slot > 1 ? plan->settings.items[*slot - 2] : NULL;
}

const Folder *plan_listed_folder(Plan *plan, const Folder *parent, const char *absolute,
                                 bool has_settings, bool is_repository) {
    const Folder *folder = known_folder(plan, absolute);
    if (folder)
        return folder;
    const Settings *own = has_settings ? settings_in(plan, absolute) : NULL;
    return make_folder(plan, absolute, is_repository ? absolute : parent->repository,
                       own || is_repository ? own : parent->settings);
}

const Folder *plan_folder(Plan *plan, const char *absolute) {
    const Folder *folder = known_folder(plan, absolute);
    if (folder)
        return folder;
    const Settings *settings = NULL;
    const char *at = absolute;
    for (OsKind kind; at; at = path_parent(plan->arena, at)) {
        settings = settings ? settings : settings_in(plan, at);
        if (os_kind(path_join(plan->arena, at, ".git"), &kind) == 0)
            break;
    }
    return make_folder(plan, absolute, at, settings);
}

const Folder *plan_folder_of(Plan *plan, const char *path) {
    const char *absolute = path_absolute(plan->arena, plan->current_folder, path);
    const char *parent = path_parent(plan->arena, absolute);
    return plan_folder(plan, parent ? parent : absolute);
}

Rules plan_rules(const Plan *plan) {
    Rules rules = rules_built_in(plan->arena);
    FOR_EACH (const Settings *const, settings, plan->settings)
        FOR_EACH (const Rule *const, rule, (*settings)->rules)
            if ((*rule)->house && rules_find(&rules, slice_of((*rule)->name)) < 0)
                PUSH(plan->arena, rules, *rule);
    return rules;
}
