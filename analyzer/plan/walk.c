/* Decides which files are levels, and puts them in order. */
#include "plan/plan.h"

#include "base/path.h"
#include "plan/early_reading.h"

bool has_level_extension(const char *name) {
    const Slice extension = slice_of(path_extension(name));
    return slice_is(extension, ".txt") || slice_is(extension, ".lvl") ||
           slice_is(extension, ".level");
}

static bool matches(const Patterns *patterns, Arena *arena, Matcher *matcher, Lang lang,
                    const char *path) {
    matcher_restart(matcher);
    const bool found = patterns_match(patterns, arena, matcher, path);
    require_patterns_finished(matcher, arena, lang);
    return found;
}

bool folder_takes_file(const Folder *folder, Arena *arena, Matcher *matcher, const char *name,
                       SkipReason *reason) {
    const Settings *settings = folder->settings;
    const bool by_pattern = settings->include.count > 0;
    *reason = SKIPPED_NAME;
    /* macOS leaves ._ files beside the real ones on shared drives and in zips. */
    if (slice_starts(slice_of(name), "._"))
        return false;
    if (!by_pattern && !folder->plan->takes_every_file && !has_level_extension(name))
        return false;
    if (!by_pattern && settings->exclude.count == 0)
        return true;

    const char *path = path_join(arena, folder->from_settings, name);
    *reason = SKIPPED_NOT_INCLUDED;
    if (by_pattern && (strcmp(name, SETTINGS_FILE) == 0 ||
                       !matches(&settings->include, arena, matcher, settings->lang, path)))
        return false;
    *reason = SKIPPED_EXCLUDED;
    return !matches(&settings->exclude, arena, matcher, settings->lang, path);
}

static bool takes_file(const Plan *plan, const Folder *folder, const char *name,
                       SkipReason *reason) {
    return folder_takes_file(folder, plan->arena, plan->matcher, name, reason);
}

/* A folder is entered unless `exclude` matches whatever may lie in it. */
static bool enters_folder(const Plan *plan, const Folder *parent, const char *name,
                          SkipReason *reason) {
    *reason = SKIPPED_HIDDEN;
    if (name[0] == '.')
        return false;
    *reason = SKIPPED_EXCLUDED;
    FOR_EACH (const Pattern *const, pattern, parent->settings->exclude) {
        matcher_restart(plan->matcher);
        const char *path =
            arena_format(plan->arena, "%s/", path_join(plan->arena, parent->from_settings, name));
        if (pattern_match_any_ending(*pattern, plan->matcher, plan->arena,
                                     pattern_subject(*pattern, plan->arena, path)))
            return false;
    }
    return true;
}

const char *describe_skipped(const Plan *plan, const Skipped *skipped) {
    static const char *const reasons[] = {
        [SKIPPED_NAME] = N_("its name is not that of a level"),
        [SKIPPED_NOT_INCLUDED] = N_("`include` does not match it"),
        [SKIPPED_EXCLUDED] = N_("`exclude` matches it"),
        [SKIPPED_HIDDEN] = N_("it is a hidden folder"),
        [SKIPPED_LINKED_FOLDER] = N_("it is a link to a folder; name it to have it checked")};
    const char *absolute = path_join(plan->arena, skipped->folder->absolute, skipped->name);
    return arena_format(plan->arena, TR(plan->lang, "skipped %s: %s"), plan_shown(plan, absolute),
                        translate(plan->lang, reasons[skipped->reason]));
}

static Input found_input(const char *path, const Folder *folder, OsKind kind) {
    return (Input){.path = path,
                   .folder = folder,
                   .listed = (uint8_t)kind,
                   .must_be_level = folder->settings->include.count > 0};
}

/* Whether the letter case matters is left to the file system, as when a level is named directly. */
static bool has_entry(const OsEntries *entries, const char *name) {
    FOR_EACH (const OsEntry, entry, *entries)
        if (to_lower(entry->name[0]) == name[0] && slice_is(slice_of(entry->name), name))
            return true;
    return false;
}

static bool leads_to_folder(const Plan *plan, const Folder *folder, const OsEntry *entry) {
    OsKind kind = entry->kind;
    if (kind == OS_LINK)
        store_kind(plan->store, plan->arena, path_join(plan->arena, folder->absolute, entry->name),
                   &kind);
    return kind == OS_FOLDER;
}

static void warn_of_absent_submodule(Plan *plan, const Folder *folder) {
    OsKind kind = OS_UNKNOWN;
    if (folder->repository &&
        store_kind(plan->store, plan->arena,
                   path_join(plan->arena, folder->repository, ".gitmodules"), &kind) == 0 &&
        history_is_left_out(plan->history, plan->arena, folder->absolute))
        PUSH(plan->arena, plan->warnings,
             arena_format(
                 plan->arena,
                 TR(plan->lang, "the submodule %s is not checked out, so nothing in it is checked"),
                 plan_shown(plan, folder->absolute)));
}

static void visit_file(Plan *plan, const char *path, const Folder *folder, const OsEntry *entry,
                       const Slice *content) {
    SkipReason reason = SKIPPED_NAME;
    if (!takes_file(plan, folder, entry->name, &reason)) {
        PUSH(plan->arena, plan->skipped, (Skipped){folder, entry->name, reason, false});
        return;
    }
    Input input = found_input(path_join(plan->arena, path, entry->name), folder, entry->kind);
    input.content = content;
    PUSH(plan->arena, plan->inputs, input);
}

static void walk(Plan *plan, const char *path, const char *absolute, const Folder *parent);

/* NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the system allows a path to be long. */
static void visit_folder(Plan *plan, const char *path, const Folder *parent, const OsEntry *entry) {
    SkipReason reason = SKIPPED_NAME;
    const bool wanted = enters_folder(plan, parent, entry->name, &reason);
    if (!wanted || entry->kind == OS_LINK) {
        PUSH(plan->arena, plan->skipped,
             (Skipped){parent, entry->name, wanted ? SKIPPED_LINKED_FOLDER : reason, true});
        return;
    }
    const char *child = path_join(plan->arena, path, entry->name);
    const size_t before = plan->inputs.count;
    walk(plan, child, path_join(plan->arena, parent->absolute, entry->name), parent);
    /* A folder in a level's place must not pass in silence. */
    if (plan->inputs.count == before && has_level_extension(entry->name) &&
        takes_file(plan, parent, entry->name, &reason))
        plan_problem(plan, child, EISDIR);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk(Plan *plan, const char *path, const char *absolute, const Folder *parent) {
    Listing listing = {.path = path, .absolute = absolute};
    const OsError error = listing_read(&listing, plan);
    if (error) {
        plan_problem(plan, path, error);
        return;
    }
    const OsEntries entries = listing.entries;
    const Folder *folder =
        parent ? plan_listed_folder(plan, parent, absolute, has_entry(&entries, SETTINGS_FILE),
                                    has_entry(&entries, ".git"))
               : plan_folder(plan, absolute);
    if (entries.count == 0)
        warn_of_absent_submodule(plan, folder);
    if (plan->inputs.capacity == 0 && entries.count > 0)
        RESERVE(plan->arena, plan->inputs, entries.count);
    listing_offer(&listing, plan, folder);
    const size_t *order = order_by_path(plan->arena, entries.items, entries.count, sizeof(OsEntry));
    for (size_t i = 0; i < entries.count; i++) {
        const OsEntry *entry = &entries.items[order[i]];
        if (leads_to_folder(plan, folder, entry))
            visit_folder(plan, path, folder, entry);
        else
            visit_file(plan, path, folder, entry, listing_content(&listing, order[i]));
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
    SkipReason reason = SKIPPED_HIDDEN;
    if ((outside || !lies_in_hidden_folder(folder->from_anchor)) &&
        takes_file(plan, folder, path_name(path), &reason))
        return true;
    PUSH(plan->arena, plan->skipped, (Skipped){folder, path_name(path), reason, false});
    return false;
}

static void add_folder(Plan *plan, const char *path) {
    const char *absolute = plan_absolute(plan, path);
    const size_t before = plan->inputs.count;
    PUSH(plan->arena, plan->walked, absolute);
    walk(plan, path, absolute, NULL);
    if (plan->inputs.count == before && has_level_extension(path))
        plan_problem(plan, path, EISDIR);
}

static bool is_included(const Plan *plan, const char *absolute) {
    FOR_EACH (const char *const, included, plan->included)
        if (strcmp(*included, absolute) == 0)
            return true;
    return false;
}

/* Settings anywhere may name a script, or extend a file. Only a walk can find out whether any do,
 * and if none does, the walk is undone. */
static bool add_levels_that_include(Plan *plan, const char *absolute) {
    const Slice extension = slice_of(path_extension(absolute));
    if (!slice_is(extension, ".lua") && !slice_is(extension, ".yaml") &&
        !slice_is(extension, ".yml"))
        return false;
    const Plan before = *plan;
    add_folder(plan, ".");
    if (is_included(plan, absolute))
        return true;
    plan->inputs.count = before.inputs.count;
    plan->walked.count = before.walked.count;
    plan->skipped.count = before.skipped.count;
    plan->problems.count = before.problems.count;
    plan->warnings.count = before.warnings.count;
    return false;
}

/* Changed settings concern all their levels, and so does a changed baseline. */
static void discover_file(Plan *plan, const char *path) {
    const Folder *folder = plan_folder_of(plan, path);
    const char *absolute = path_join(plan->arena, folder->absolute, path_name(path));
    if (plan_has_walked(plan, plan->current_folder) && is_included(plan, absolute))
        return;
    if (add_levels_that_include(plan, absolute))
        return;
    const char *concerned = NULL;
    if (strcmp(path_name(path), SETTINGS_FILE) == 0)
        concerned = folder->absolute;
    else if (folder->baseline && strcmp(folder->baseline->path, absolute) == 0)
        concerned =
            folder->settings->folder ? folder->settings->outermost_folder : plan->current_folder;
    Input input;
    if (concerned)
        add_folder(plan, plan_path_to(plan, concerned));
    else if (plan_would_take(plan, path, &input))
        PUSH(plan->arena, plan->inputs, input);
}

void plan_add_path(Plan *plan, const char *path, bool discover) {
    path = path_tidy(plan->arena, path);
    OsKind kind = OS_UNKNOWN;
    const OsError error =
        store_kind(plan->store, plan->arena, plan->store ? plan_absolute(plan, path) : path, &kind);
    if (error)
        plan_problem(plan, path, error);
    else if (kind == OS_FOLDER)
        add_folder(plan, path);
    else if (discover)
        discover_file(plan, path);
    else
        PUSH(plan->arena, plan->inputs,
             (Input){.path = path,
                     .folder = plan_folder_of(plan, path),
                     .listed = (uint8_t)kind,
                     .must_be_level = true});
}

void plan_add_standard_input(Plan *plan, const char *path, Slice content, bool must_be_level) {
    Slice *kept = NEW(plan->arena, Slice);
    *kept = content;
    PUSH(plan->arena, plan->inputs,
         (Input){.path = path,
                 .folder = plan_folder_of(plan, path),
                 .content = kept,
                 .must_be_level = must_be_level,
                 .is_standard_input = true});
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

void plan_finish(Plan *plan, bool from_several_paths) {
    if (from_several_paths) {
        drop_repeats(plan);
        sort_by_path(plan->arena, plan->inputs.items, plan->inputs.count, sizeof(Input));
    }
    sort_by_path(plan->arena, plan->problems.items, plan->problems.count, sizeof(const char *));
}

bool plan_has_walked(const Plan *plan, const char *absolute) {
    FOR_EACH (const char *const, folder, plan->walked)
        if (path_is_within(*folder, absolute))
            return true;
    return false;
}
