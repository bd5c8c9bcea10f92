/* Finds the settings and the baseline that apply in each folder. */
#include "plan/plan.h"

#include "base/path.h"
#include "plan/detection.h"

const char *plan_path_to(const Plan *plan, const char *absolute) {
    const char *path = path_relative(plan->arena, plan->current_folder, absolute);
    return *path ? path : ".";
}

const char *plan_shown(const Plan *plan, const char *absolute) {
    return text_visible(plan->arena, plan_path_to(plan, absolute));
}

const char *plan_absolute(Plan *plan, const char *path) {
    const char *absolute = path_absolute(plan->arena, plan->current_folder, path);
    const char *home = plan->store ? plan->store->root : plan->current_folder;
    if (path_is_within(home, absolute))
        return absolute;
    /* Each longer start of the path is tried, until one turns out to be a link that leads home. */
    for (const char *end = absolute + os_root_size(absolute); *end;) {
        end += strcspn(end + 1, "/") + 1;
        const char *start = arena_string(plan->arena, slice_between(absolute, end));
        const char *real = os_is_link(start) ? os_real_path(plan->arena, start) : NULL;
        if (real && (path_is_within(home, real) || path_is_within(real, home)))
            return path_tidy(plan->arena, arena_format(plan->arena, "%s%s", real, end));
    }
    return absolute;
}

/* Stamps are summed, so each is mixed with its path. A file that is absent adds nothing. */
static uint64_t stamp_of(const char *path) {
    const uint64_t stamp = os_stamp(path);
    return stamp == 0 ? 0 : hash_mix(stamp, hash_bytes(slice_of(path)));
}

uint64_t plan_current_stamp(const Plan *plan) {
    uint64_t stamp = 0;
    FOR_EACH (const char *const, path, plan->sought)
        stamp += stamp_of(*path);
    return stamp;
}

/* A file that an option names need not be part of the store, as when CI has just made it. */
static OsError read_source(Plan *plan, const char *absolute, bool named_by_option, size_t most,
                           Buffer *into) {
    PUSH(plan->arena, plan->sought, absolute);
    if (plan->is_watched)
        plan->stamp_as_read += stamp_of(absolute);
    OsError error = store_read_file(plan->store, plan->arena, absolute, most, into);
    if (!error)
        PUSH(plan->arena, plan->sources, absolute);
    if (error == ENOENT && plan->store && named_by_option)
        error = os_read_file(absolute, OS_UNKNOWN, most, into);
    return error;
}

/* Settings read their scripts, and the files that they extend, through this. */
static OsError read_included(void *context, const char *absolute, size_t most, Buffer *into) {
    Plan *plan = context;
    PUSH(plan->arena, plan->included, absolute);
    return read_source(plan, absolute, plan->config != NULL, most, into);
}

void plan_problem(Plan *plan, const char *path, OsError error) {
    PUSH(plan->arena, plan->problems,
         arena_format(plan->arena, TR(plan->lang, "cannot read %s: %s"),
                      text_visible(plan->arena, path), error_reason(plan->lang, error)));
}

static const Settings *add_settings(Plan *plan, const char *absolute, Slice bytes) {
    const Settings *settings =
        settings_read(plan->arena, plan->lang, &plan->choices,
                      absolute ? plan_shown(plan, absolute) : NULL, absolute, bytes);
    PUSH(plan->arena, plan->settings, settings);
    return settings;
}

/* NULL if there is no such file. */
static const Settings *load_settings(Plan *plan, const char *absolute, bool may_be_absent) {
    Buffer *bytes = arena_buffer(plan->arena);
    const OsError error =
        read_source(plan, absolute, plan->config != NULL, MAX_SETTINGS_SIZE + 1, bytes);
    if (may_be_absent && (error == ENOENT || error == ENOTDIR) &&
        !store_is_link(plan->store, plan->arena, absolute))
        return NULL;
    if (error)
        fail_to_read(plan->arena, plan->lang, plan_shown(plan, absolute), error);
    return add_settings(plan, absolute, buffer_slice(bytes));
}

static _Noreturn void fail_without_baseline(const Plan *plan, const char *absolute) {
    OsKind kind = OS_UNKNOWN;
    if (plan->store && os_kind(absolute, &kind) == 0)
        give_up(plan->arena,
                TR(plan->lang, "the baseline %s is not in Git, so a clone could not be checked; "
                               "add it with `git add`"),
                plan_shown(plan, absolute));
    give_up(plan->arena,
            TR(plan->lang, "the baseline %s does not exist; create it with --write-baseline"),
            plan_shown(plan, absolute));
}

static void load_baseline(Plan *plan, Baseline *baseline, const char *absolute, bool from_disk) {
    Buffer *bytes = arena_buffer(plan->arena);
    const size_t most = MAX_BASELINE_SIZE + 1;
    OsError error = 0;
    if (from_disk)
        error = os_read_file(absolute, OS_UNKNOWN, most, bytes);
    else
        error = read_source(plan, absolute, plan->baseline != NULL, most, bytes);
    if (error == ENOENT && !plan->creates_baseline)
        fail_without_baseline(plan, absolute);
    if (error && error != ENOENT)
        fail_to_read(plan->arena, plan->lang, plan_shown(plan, absolute), error);
    const char *folder = path_parent(plan->arena, absolute);
    *baseline =
        (Baseline){.path = absolute, .folder = folder ? folder : absolute, .exists = !error};
    baseline_parse(baseline, plan->arena, plan->lang, plan_shown(plan, absolute),
                   buffer_slice(bytes));
}

/* Several folders may name one baseline, which is then read once. */
static const Baseline *baseline_at(Plan *plan, const char *absolute) {
    FOR_EACH (Baseline *const, known, plan->baselines)
        if (strcmp((*known)->path, absolute) == 0)
            return *known;
    Baseline *baseline = NEW(plan->arena, Baseline);
    load_baseline(plan, baseline, absolute, false);
    PUSH(plan->arena, plan->baselines, baseline);
    return baseline;
}

void plan_reload_baselines(Plan *plan) {
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        load_baseline(plan, *baseline, (*baseline)->path, true);
}

void plan_begin(Plan *plan) {
    plan->current_folder = os_current_folder(plan->arena);
    if (!plan->current_folder)
        give_up(plan->arena, "%s", TR(plan->lang, "the current folder no longer exists"));
    plan->matcher = arena_matcher(plan->arena);
    plan->folder_facts = folder_facts_new(plan->arena);
    plan->choices.files = (FileReader){plan, read_included};
}

/* The settings of every folder that has no file at or above it. */
static const Settings *fallback_settings(Plan *plan) {
    if (!plan->fallback && plan->config)
        plan->fallback = load_settings(plan, plan_absolute(plan, plan->config), false);
    else if (!plan->fallback)
        plan->fallback = add_settings(plan, NULL, NO_TEXT);
    return plan->fallback;
}

static bool is_repository_root(const Plan *plan, const char *absolute) {
    OsKind kind = OS_UNKNOWN;
    return store_kind(plan->store, plan->arena, path_join(plan->arena, absolute, ".git"), &kind) ==
           0;
}

/* CI services take paths from the checkout in which we run, also for the files of its submodules.
 */
static const char *checkout_of(Plan *plan, const char *repository) {
    if (path_is_within(repository, plan->current_folder))
        return repository;
    const char *at = plan->checkout ? plan->checkout : plan->current_folder;
    while (at && !is_repository_root(plan, at))
        at = path_parent(plan->arena, at);
    plan->checkout = at;
    return at && path_is_within(at, repository) ? at : repository;
}

/* Works out once for each folder the paths that every file in it will need. */
static const Folder *make_folder(Plan *plan, const char *absolute, const char *repository,
                                 const Settings *settings) {
    Arena *arena = plan->arena;
    Folder *folder = NEW(arena, Folder);
    *folder = (Folder){.plan = plan,
                       .absolute = absolute,
                       .repository = repository,
                       .settings = settings ? settings : fallback_settings(plan)};
    const char *settings_folder =
        folder->settings->folder ? folder->settings->folder : plan->current_folder;
    folder->from_settings = path_relative(arena, settings_folder, absolute);
    folder->from_root = path_relative(
        arena, repository ? checkout_of(plan, repository) : plan->current_folder, absolute);
    folder->from_anchor = repository ? folder->from_root : folder->from_settings;
    const char *baseline =
        plan->baseline ? plan_absolute(plan, plan->baseline) : folder->settings->baseline;
    if (baseline && !plan->ignores_baseline)
        folder->baseline = baseline_at(plan, baseline);
    PUSH(arena, plan->folders, folder);
    *table_slot(arena, &plan->folders_by_path, hash_bytes(slice_of(absolute))) =
        plan->folders.count;
    return folder;
}

static const Folder *known_folder(const Plan *plan, const char *absolute) {
    const size_t index = table_get(&plan->folders_by_path, hash_bytes(slice_of(absolute)));
    return index ? plan->folders.items[index - 1] : NULL;
}

bool plan_has_entered(const Plan *plan, const char *absolute) {
    return known_folder(plan, absolute) != NULL;
}

/* These are the values in settings_by_folder. From FIRST_SETTINGS on, they count plan->settings. */
enum { NOT_LOOKED_FOR, NO_SETTINGS, FIRST_SETTINGS };

/* Settings are read once, however many folders lie under them. */
static const Settings *settings_in(Plan *plan, const char *absolute) {
    if (plan->isolated || plan->config)
        return NULL;
    size_t *slot =
        table_slot(plan->arena, &plan->settings_by_folder, hash_bytes(slice_of(absolute)));
    if (*slot == NOT_LOOKED_FOR) {
        const char *path = path_join(plan->arena, absolute, SETTINGS_FILE);
        *slot = NO_SETTINGS;
        if (load_settings(plan, path, true))
            *slot = FIRST_SETTINGS + plan->settings.count - 1;
    }
    if (*slot == NO_SETTINGS)
        return NULL;
    return plan->settings.items[*slot - FIRST_SETTINGS];
}

/* A folder inherits its parent's settings, but not across the root of a repository. */
const Folder *plan_listed_folder(Plan *plan, const Folder *parent, const char *absolute,
                                 bool has_settings, bool has_git) {
    const Folder *folder = known_folder(plan, absolute);
    if (folder)
        return folder;
    const bool is_repository = has_git && is_repository_root(plan, absolute);
    const Settings *own = has_settings ? settings_in(plan, absolute) : NULL;
    return make_folder(plan, absolute, is_repository ? absolute : parent->repository,
                       own || is_repository ? own : parent->settings);
}

/* Looks upwards for the nearest settings, as far as the root of the repository. */
const Folder *plan_folder(Plan *plan, const char *absolute) {
    const Folder *folder = known_folder(plan, absolute);
    if (folder)
        return folder;
    const Settings *settings = NULL;
    const char *at = absolute;
    for (; at; at = path_parent(plan->arena, at)) {
        if (!settings)
            settings = settings_in(plan, at);
        if (is_repository_root(plan, at))
            break;
    }
    return make_folder(plan, absolute, at, settings);
}

const Folder *plan_folder_of(Plan *plan, const char *path) {
    const char *absolute = path_absolute(plan->arena, plan->current_folder, path);
    const char *parent = path_parent(plan->arena, absolute);
    if (!parent)
        return plan_folder(plan, absolute);
    /* Many files of one folder may be named, and looking for links costs system calls. */
    const Folder *folder = known_folder(plan, parent);
    return folder ? folder : plan_folder(plan, plan_absolute(plan, parent));
}

Rules plan_rules(const Plan *plan) {
    Rules rules = rules_built_in(plan->arena);
    FOR_EACH (const Settings *const, settings, plan->settings)
        FOR_EACH (const Rule *const, rule, (*settings)->rules)
            if ((*rule)->house && rules_find(&rules, slice_of((*rule)->name)) < 0)
                PUSH(plan->arena, rules, *rule);
    return rules;
}
