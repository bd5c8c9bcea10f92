/* Decides which files are levels, and puts them in order. */
#include "plan/plan.h"

#include "base/path.h"

bool has_level_extension(const char *name) {
    const Slice extension = slice_of(path_extension(name));
    return slice_is(extension, ".txt") || slice_is(extension, ".lvl") ||
           slice_is(extension, ".level");
}

static bool matches(const Plan *plan, const Patterns *patterns, const char *path) {
    matcher_restart(plan->matcher);
    const bool found = patterns_match(patterns, plan->arena, plan->matcher, path);
    require_patterns_finished(plan->matcher, plan->arena, plan->lang);
    return found;
}

static bool takes_file(const Plan *plan, const Folder *folder, const char *name) {
    const Settings *settings = folder->settings;
    const bool by_pattern = settings->include.count > 0;
    /* macOS leaves ._ files beside the real ones on shared drives and in zips. */
    if (slice_starts(slice_of(name), "._") ||
        (!by_pattern && !plan->takes_every_file && !has_level_extension(name)))
        return false;
    if (!by_pattern && settings->exclude.count == 0)
        return true;
    const char *path = path_join(plan->arena, folder->from_settings, name);
    if (by_pattern &&
        (strcmp(name, SETTINGS_FILE) == 0 || !matches(plan, &settings->include, path)))
        return false;
    return !matches(plan, &settings->exclude, path);
}

static bool skips_folder(const Plan *plan, const Folder *parent, const char *name) {
    if (name[0] == '.')
        return true;
    FOR_EACH (const Pattern *const, pattern, parent->settings->exclude) {
        matcher_restart(plan->matcher);
        const char *path =
            arena_format(plan->arena, "%s/", path_join(plan->arena, parent->from_settings, name));
        if (pattern_match_any_ending(*pattern, plan->matcher, plan->arena, slice_of(path)))
            return true;
    }
    return false;
}

static Input found_input(const char *path, const Folder *folder, OsKind kind) {
    return (Input){.path = path,
                   .folder = folder,
                   .listed = (uint8_t)kind,
                   .must_be_level = folder->settings->include.count > 0};
}

static bool has_entry(const OsEntries *entries, const char *name) {
    FOR_EACH (const OsEntry, entry, *entries)
        if (entry->name[0] == name[0] && strcmp(entry->name, name) == 0)
            return true;
    return false;
}

static bool is_link_to_folder(const char *path, OsKind listed) {
    return listed == OS_LINK && os_kind(path, &listed) == 0 && listed == OS_FOLDER;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the system allows a path to be long */
static void walk(Plan *plan, const char *path, const char *absolute, const Folder *parent) {
    OsEntries entries = {0};
    const OsError error = os_list_folder(plan->arena, path, &entries);
    if (error) {
        plan_problem(plan, path, error);
        return;
    }
    const Folder *folder =
        parent ? plan_listed_folder(plan, parent, absolute, has_entry(&entries, SETTINGS_FILE),
                                    has_entry(&entries, ".git"))
               : plan_folder(plan, absolute);
    FOR_EACH (const OsEntry, entry, entries) {
        if (entry->kind == OS_FOLDER ? skips_folder(plan, folder, entry->name)
                                     : !takes_file(plan, folder, entry->name))
            continue;
        const char *child = path_join(plan->arena, path, entry->name);
        const size_t before = plan->inputs.count;
        if (entry->kind == OS_FOLDER) {
            walk(plan, child, path_join(plan->arena, absolute, entry->name), folder);
            /* A folder in a level's place must not pass in silence. */
            if (plan->inputs.count == before && has_level_extension(entry->name) &&
                takes_file(plan, folder, entry->name))
                plan_problem(plan, child, EISDIR);
        } else if (!is_link_to_folder(child, entry->kind)) {
            PUSH(plan->arena, plan->inputs, found_input(child, folder, entry->kind));
        }
    }
}

static bool lies_in_hidden_folder(const char *folder) {
    Slice rest = slice_of(folder);
    for (Slice part; slice_split(&rest, '/', &part);)
        if (slice_starts(part, ".") && !slice_is(part, ".."))
            return true;
    return false;
}

bool plan_would_take(Plan *plan, const char *path, Input *input) {
    const Folder *folder = plan_folder_of(plan, path);
    *input = found_input(path, folder, OS_UNKNOWN);
    const bool outside = !folder->repository && slice_starts(slice_of(folder->from_anchor), "..");
    return (outside || !lies_in_hidden_folder(folder->from_anchor)) &&
           takes_file(plan, folder, path_name(path));
}

static void add_folder(Plan *plan, const char *path) {
    const char *absolute = path_absolute(plan->arena, plan->current_folder, path);
    const size_t before = plan->inputs.count;
    PUSH(plan->arena, plan->walked, absolute);
    walk(plan, path, absolute, NULL);
    if (plan->inputs.count == before && has_level_extension(path))
        plan_problem(plan, path, EISDIR);
}

void plan_add_path(Plan *plan, const char *path, bool discover) {
    path = path_tidy(plan->arena, path);
    OsKind kind = OS_UNKNOWN;
    const OsError error = os_kind(path, &kind);
    Input input;
    if (error)
        plan_problem(plan, path, error);
    else if (kind == OS_FOLDER)
        add_folder(plan, path);
    else if (!discover)
        PUSH(plan->arena, plan->inputs,
             (Input){.path = path,
                     .folder = plan_folder_of(plan, path),
                     .listed = (uint8_t)kind,
                     .must_be_level = true});
    else if (strcmp(path_name(path), SETTINGS_FILE) ==
             0) /* changed settings concern all their levels */
        add_folder(plan, path_tidy(plan->arena, arena_format(plan->arena, "%.*s.",
                                                             (int)(path_name(path) - path), path)));
    else if (plan_would_take(plan, path, &input))
        PUSH(plan->arena, plan->inputs, input);
}

void plan_add_content(Plan *plan, const char *path, Slice content, bool must_be_level) {
    Slice *kept = NEW(plan->arena, Slice);
    *kept = content;
    PUSH(plan->arena, plan->inputs,
         (Input){.path = path,
                 .folder = plan_folder_of(plan, path),
                 .content = kept,
                 .must_be_level = must_be_level});
}

/* Two arguments may reach one file, even under two spellings. */
static void drop_repeats(Plan *plan) {
    HashTable seen = {0};
    table_reserve(plan->arena, &seen, plan->inputs.count);
    size_t kept = 0;
    FOR_EACH (const Input, input, plan->inputs) {
        size_t *first = table_slot(
            plan->arena, &seen,
            hash_mix((uintptr_t)input->folder, hash_bytes(slice_of(path_name(input->path)))));
        if (*first == 0) {
            plan->inputs.items[kept++] = *input;
            *first = kept;
        }
        plan->inputs.items[*first - 1].must_be_level |= input->must_be_level;
    }
    plan->inputs.count = kept;
}

void plan_finish(Plan *plan, bool may_repeat) {
    if (may_repeat)
        drop_repeats(plan);
    sort_by_path(plan->arena, plan->inputs.items, plan->inputs.count, sizeof(Input));
    sort_by_path(plan->arena, plan->problems.items, plan->problems.count, sizeof(const char *));
}
