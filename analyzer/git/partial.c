/* --staged and --since. The plan walks a checkout that exists only in memory, exactly as a full
 * check would walk a clone, and is then narrowed to what the change affects. */
#include "git/partial.h"

#include "base/path.h"
#include "git/affected.h"
#include "plan/detection.h"

/* From here on, asking Git which working copies are unchanged costs less than reading objects. */
enum { MANY_FILES = 200 };

static bool is_deleted(const Checkout *checkout, const GitChanges *changes, const char *absolute) {
    FOR_EACH (const GitChange, change, *changes)
        if (path_is_within(absolute, path_join(checkout->git->arena, checkout->git->root,
                                               change->before.path)))
            return true;
    return false;
}

/* A scope that is only on the disk, or that the change deletes, has nothing to check. */
static void add_scope(Plan *plan, const Checkout *checkout, const GitChanges *changes,
                      const char *scope) {
    const char *root = checkout->git->root;
    const char *absolute = plan_absolute(plan, scope);
    OsKind kind = OS_UNKNOWN;
    if (path_is_within(absolute, root))
        plan_add_path(plan, root, true);
    else if (!path_is_within(root, absolute))
        PUSH(plan->arena, plan->problems,
             arena_format(plan->arena, TR(plan->lang, "%s lies outside the repository"),
                          text_visible(plan->arena, scope)));
    else if (store_kind(plan->store, plan->arena, absolute, &kind) == 0 ||
             (os_kind(absolute, &kind) != 0 && !is_deleted(checkout, changes, absolute)))
        plan_add_path(plan, plan_path_to(plan, absolute), true);
}

static void walk_checkout(Plan *plan, const Checkout *checkout, const GitChanges *changes,
                          const Strings *scopes) {
    plan->store = &checkout->store;
    if (scopes->count == 0)
        plan_add_path(plan, plan_path_to(plan, checkout->git->root), false);
    FOR_EACH (const char *const, scope, *scopes)
        add_scope(plan, checkout, changes, *scope);
}

/* A walk from the root reaches the current folder as ../levels, which nobody would type. */
static void finish(Plan *plan, const Strings *scopes) {
    if (scopes->count > 0 || strcmp(plan->store->root, plan->current_folder) != 0)
        FOR_EACH (Input, input, plan->inputs)
            input->path = input_path_from(plan->arena, input, plan->current_folder);
    plan_finish(plan, true);
}

/* The index holds several versions of such a file, and none of them is what will be committed. */
static void refuse_unmerged(Plan *plan, const Checkout *checkout) {
    FOR_EACH (const char *const, path, checkout->unmerged) {
        Input input;
        if (plan_has_walked(plan, *path) && plan_would_take(plan, *path, &input))
            PUSH(plan->arena, plan->problems,
                 arena_format(plan->arena,
                              TR(plan->lang, "%s has a merge conflict that is not resolved"),
                              plan_shown(plan, *path)));
    }
}

/* An unchanged submodule that is not checked out gets the walk's warning, as in a full check. */
static void refuse_missing_submodules(Plan *plan, const Checkout *checkout, bool checks_all) {
    FOR_EACH (const char *const, path, checkout->missing_submodules) {
        const CheckoutEntry *entry = checkout_entry(
            checkout, slice_of(path_relative(plan->arena, checkout->git->root, *path)));
        OsKind kind = OS_UNKNOWN;
        const bool is_checked_out = os_kind(path_join(plan->arena, *path, ".git"), &kind) == 0;
        if (plan_has_entered(plan, *path) && (entry->changed || (checks_all && is_checked_out)))
            PUSH(plan->arena, plan->problems,
                 arena_format(plan->arena,
                              TR(plan->lang,
                                 "the recorded commit of the submodule %s is not here; run `git "
                                 "submodule update --init`, or list it under `exclude`"),
                              plan_shown(plan, *path)));
    }
}

static bool holds_a_level(Plan *plan) {
    OsReader *reader = arena_reader(plan->arena);
    FOR_EACH (const Input, input, plan->inputs)
        if (input_reads_as_level(input, plan->arena, reader))
            return true;
    return false;
}

static Checkout *open_checkout(Plan *plan, Repositories *repositories, const char *since,
                               GitChanges *changes) {
    Git *git = git_open(plan->arena, plan->lang, plan->current_folder);
    if (!since) {
        *changes = git_staged_changes(git, false);
        return checkout_of_index(git, repositories, changes);
    }
    const char *base = git_merge_base(git, since, "HEAD");
    repositories_set_earlier(repositories, plan->arena, git->root, base);
    GitChanges untracked = {0};
    git_add_untracked_files(git, &untracked);
    *changes = git_changes_since(git, base, false);
    FOR_EACH (const GitChange, change, untracked)
        PUSH(plan->arena, *changes, *change);
    return checkout_of_working_tree(git, repositories, &untracked);
}

/* Returns true if the change leaves the checkout without any level. */
bool plan_git_changes(Plan *plan, Repositories *repositories, const char *since,
                      const Strings *scopes) {
    GitChanges changes = {0};
    Checkout *checkout = open_checkout(plan, repositories, since, &changes);
    FOR_EACH (const GitChange, change, changes) {
        CheckoutEntry *entry = checkout_entry(checkout, slice_of(change->after.path));
        if (entry)
            entry->changed = true;
        if (change->before.kind == GIT_SUBMODULE)
            repositories_set_earlier(
                repositories, plan->arena,
                path_join(plan->arena, checkout->git->root, change->before.path),
                arena_string(plan->arena, change->before.object));
    }
    bool reads_disk = since != NULL;
    if (!reads_disk && changes.count > MANY_FILES) {
        checkout_use_working_copies(checkout);
        reads_disk = true;
    }
    walk_checkout(plan, checkout, &changes, scopes);
    plan_review_patterns(plan);
    refuse_unmerged(plan, checkout);

    const bool leaves_no_level =
        change_may_remove_levels(plan, checkout, &changes) && !holds_a_level(plan);
    const bool checks_all = keep_affected_inputs(plan, checkout, &changes);
    refuse_missing_submodules(plan, checkout, checks_all);
    /* These are about files that the change has not touched. */
    if (!checks_all)
        plan->warnings.count = plan->skipped.count = 0;
    if (!reads_disk && plan->inputs.count > MANY_FILES)
        checkout_use_working_copies(checkout);
    finish(plan, scopes);
    return leaves_no_level;
}

void plan_git_files(Plan *plan, Repositories *repositories, Git *git) {
    GitChanges untracked = {0};
    git_add_untracked_files(git, &untracked);
    walk_checkout(plan, checkout_of_working_tree(git, repositories, &untracked), &untracked,
                  &(Strings){0});
    finish(plan, &(Strings){0});
}
