/* Walks a folder, and adds its levels to the plan in their natural order. */
#include "plan/steps.h"

#include "base/path.h"
#include "plan/early_reading.h"

/* Whether the letter case matters is left to the file system, as when a level is named directly. */
static bool has_entry(const OsEntries *entries, const char *name) {
    FOR_EACH (const OsEntry, entry, *entries)
        if (to_lower(entry->name[0]) == name[0] && slice_is(slice_of(entry->name), name))
            return true;
    return false;
}

/* A link has to be followed to learn what it is. One that is broken is treated as a file, so that
 * reading it reports the problem. */
static bool leads_to_folder(const Plan *plan, const Folder *folder, const OsEntry *entry) {
    OsKind kind = entry->kind;
    if (kind == OS_LINK)
        store_kind(plan->store, plan->arena, path_join(plan->arena, folder->absolute, entry->name),
                   &kind);
    return kind == OS_FOLDER;
}

/* An empty folder may be a submodule full of levels that was never fetched. */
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
    if (!plan_takes_file(plan, folder, entry->name, &reason)) {
        PUSH(plan->arena, plan->skipped, (Skipped){folder, entry->name, reason, false});
        return;
    }
    Input input =
        input_found_by_walk(path_join(plan->arena, path, entry->name), folder, entry->kind);
    input.content = content;
    PUSH(plan->arena, plan->inputs, input);
}

static void walk(Plan *plan, const char *path, const char *absolute, const Folder *parent);

/* NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the system allows a path to be long. */
static void visit_folder(Plan *plan, const char *path, const Folder *parent, const OsEntry *entry) {
    SkipReason reason = SKIPPED_NAME;
    const bool wanted = plan_enters_folder(plan, parent, entry->name, &reason);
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
        plan_takes_file(plan, parent, entry->name, &reason))
        plan_problem(plan, child, EISDIR);
}

/* `path` is the folder as the user would write it, and goes into the reports. `parent` is NULL for
 * a folder that the user named. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk(Plan *plan, const char *path, const char *absolute, const Folder *parent) {
    Listing listing = {.path = path, .absolute = absolute};
    const OsError error = listing_read(&listing, plan);
    if (error) {
        plan_problem(plan, path, error);
        return;
    }
    const OsEntries entries = listing.entries;
    /* Below the first folder, the listing already says whether there are settings or a repository.
     */
    const Folder *folder = NULL;
    if (parent)
        folder = plan_listed_folder(plan, parent, absolute, has_entry(&entries, SETTINGS_FILE),
                                    has_entry(&entries, ".git"));
    else
        folder = plan_folder(plan, absolute);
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

void plan_walk_folder(Plan *plan, const char *path) {
    const char *absolute = plan_absolute(plan, path);
    const size_t before = plan->inputs.count;
    PUSH(plan->arena, plan->walked, absolute);
    walk(plan, path, absolute, NULL);
    if (plan->inputs.count == before && has_level_extension(path))
        plan_problem(plan, path, EISDIR);
}

bool plan_has_walked(const Plan *plan, const char *absolute) {
    FOR_EACH (const char *const, folder, plan->walked)
        if (path_is_within(*folder, absolute))
            return true;
    return false;
}
