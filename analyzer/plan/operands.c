/* Adds to a plan what the user has named: files, folders and standard input. */
#include "plan/steps.h"

#include "base/path.h"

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
    plan_walk_folder(plan, ".");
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
        plan_walk_folder(plan, plan_path_to(plan, concerned));
    else if (plan_would_take(plan, path, &input))
        PUSH(plan->arena, plan->inputs, input);
}

/* A file that is named is always taken for a level, unless a hook names it. */
void plan_add_path(Plan *plan, const char *path, bool discover) {
    path = path_tidy(plan->arena, path);
    OsKind kind = OS_UNKNOWN;
    const OsError error =
        store_kind(plan->store, plan->arena, plan->store ? plan_absolute(plan, path) : path, &kind);
    if (error)
        plan_problem(plan, path, error);
    else if (kind == OS_FOLDER)
        plan_walk_folder(plan, path);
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
