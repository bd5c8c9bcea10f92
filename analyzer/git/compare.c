/* Turns Git's list of changes into pairs of old and new levels for `diff`. */
#include "git/compare.h"

#include "base/path.h"
#include "git/listing.h"

#include <stdlib.h>

typedef struct {
    Plan *plan;
    Repositories *repositories;
    const Git *git;
    Strings scopes; /* They are absolute. */
    Buffer *bytes;
} Comparer;

static const char *absolute_of(const Comparer *comparer, const GitEntry *entry) {
    return path_join(comparer->plan->arena, comparer->git->root, entry->path);
}

static bool is_in_scope(const Comparer *comparer, const GitEntry *entry) {
    FOR_EACH (const char *const, scope, comparer->scopes)
        if (path_is_within(*scope, absolute_of(comparer, entry)))
            return true;
    return comparer->scopes.count == 0;
}

/* Returns NULL if this side of the change is no file that a walk would take. */
static Input *input_of(const Comparer *comparer, const GitEntry *entry, bool from_object) {
    Plan *plan = comparer->plan;
    Input *input = NEW(plan->arena, Input);
    const char *path = plan_path_to(plan, absolute_of(comparer, entry));
    OsKind kind = OS_UNKNOWN;
    const bool links_to_file =
        entry->kind == GIT_LINK && !from_object && os_kind(path, &kind) == 0 && kind == OS_FILE;
    if ((entry->kind != GIT_FILE && !links_to_file) || !plan_would_take(plan, path, input))
        return NULL;
    if (!from_object)
        return input;
    const ObjectAddress address = {comparer->git->root, entry->object, entry->path};
    const OsError error =
        repositories_read(comparer->repositories, &address, MAX_FILE_SIZE + 1, comparer->bytes);
    if (error)
        fail_to_read(plan->arena, plan->lang, path, error);
    Slice *content = NEW(plan->arena, Slice);
    *content = arena_copy(plan->arena, buffer_slice(comparer->bytes));
    input->content = content;
    return input;
}

static int by_new_path(const void *left, const void *right) {
    return path_compare(((const GitChange *)left)->after.path,
                        ((const GitChange *)right)->after.path);
}

/* A path that is neither on the disk nor in the change is most likely mistyped. */
static void add_scope(Comparer *comparer, const GitChanges *changes, const char *scope) {
    Plan *plan = comparer->plan;
    const char *absolute = plan_absolute(plan, scope);
    PUSH(plan->arena, comparer->scopes, absolute);
    FOR_EACH (const GitChange, change, *changes)
        if (path_is_within(absolute, absolute_of(comparer, &change->before)) ||
            path_is_within(absolute, absolute_of(comparer, &change->after)))
            return;
    OsKind kind = OS_UNKNOWN;
    const OsError error = os_kind(absolute, &kind);
    if (error)
        plan_problem(plan, scope, error);
}

/* As in Git, A..B compares the two commits, and A...B compares B with their merge base. A side that
 * is left out is HEAD. */
static GitChanges changes_in_range(const Git *git, const char *range, const char *dots) {
    const bool from_merge_base = dots[2] == '.';
    const char *old = dots == range ? "HEAD" : arena_string(git->arena, slice_between(range, dots));
    const char *new = dots + (from_merge_base ? 3 : 2);
    const char *after = git_commit_named(git, *new ? new : "HEAD");
    return git_changes_between(
        git, from_merge_base ? git_merge_base(git, old, after) : git_commit_named(git, old), after);
}

/* With no revision the index is compared with HEAD. With one, the working tree is compared with the
 * merge base. */
Comparisons compare_with_revision(Plan *plan, Repositories *repositories, const char *revision,
                                  const Strings *scopes) {
    const Git *git = git_open(plan->arena, plan->lang, plan->current_folder);
    const char *dots = revision ? strstr(revision, "..") : NULL;
    const bool reads_disk = revision && !dots;
    GitChanges changes;
    if (reads_disk) {
        const char *base = git_merge_base(git, revision, "HEAD");
        repositories_set_earlier(repositories, plan->arena, git->root, base);
        changes = git_changes_since(git, base, true);
        git_add_untracked_files(git, &changes);
    } else {
        changes = dots ? changes_in_range(git, revision, dots) : git_staged_renames(git);
    }
    if (changes.count > 0)
        qsort(changes.items, changes.count, sizeof(GitChange), by_new_path);

    Comparer comparer = {
        .plan = plan, .repositories = repositories, .git = git, .bytes = arena_buffer(plan->arena)};
    FOR_EACH (const char *const, scope, *scopes)
        add_scope(&comparer, &changes, *scope);
    Comparisons comparisons = {0};
    FOR_EACH (const GitChange, change, changes) {
        if (!is_in_scope(&comparer, &change->before) && !is_in_scope(&comparer, &change->after))
            continue;
        /* A file that a sparse checkout leaves out is only among Git's objects. */
        OsKind kind = OS_UNKNOWN;
        const bool absent = change->after.object.size > 0 &&
                            os_kind(absolute_of(&comparer, &change->after), &kind) != 0;
        const Input *before = input_of(&comparer, &change->before, true);
        const Input *after = input_of(&comparer, &change->after, absent || !reads_disk);
        if (before || after)
            PUSH(plan->arena, comparisons,
                 (Comparison){before, after,
                              before && after && strcmp(before->path, after->path) != 0, false});
    }
    return comparisons;
}
