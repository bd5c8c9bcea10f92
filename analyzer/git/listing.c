#include "git/listing.h"

#include "base/path.h"

/* Paths and ids point into Git's output, which lasts as long as the arena. */
static Slice next_part(Slice *rest, char separator) {
    Slice part = NO_TEXT;
    slice_split(rest, separator, &part);
    return part;
}

/* Git writes 100644 or 100755 for a file, 120000 for a link, and 160000 for a submodule. */
static GitKind kind_of_mode(Slice mode) {
    if (slice_starts(mode, "100"))
        return GIT_FILE;
    if (slice_starts(mode, "120"))
        return GIT_LINK;
    return slice_starts(mode, "160") ? GIT_SUBMODULE : GIT_NOTHING;
}

/* Git writes an id of zeros for content that it has not stored. */
static Slice object_of(Slice id) {
    return strspn(id.data, "0") >= id.size ? NO_TEXT : id;
}

/* record := ":" old-mode " " new-mode " " old-id " " new-id " " status NUL path NUL (new-path NUL)?
 */
static GitChange read_change(Slice *rest) {
    GitChange change = {0};
    Slice header = next_part(rest, '\0');
    next_part(&header, ':');
    change.before.kind = kind_of_mode(next_part(&header, ' '));
    change.after.kind = kind_of_mode(next_part(&header, ' '));
    change.before.object = object_of(next_part(&header, ' '));
    change.after.object = object_of(next_part(&header, ' '));
    change.after.unmerged = slice_starts(header, "U");
    change.before.path = change.after.path = next_part(rest, '\0').data;
    if (slice_starts(header, "R") || slice_starts(header, "C"))
        change.after.path = next_part(rest, '\0').data;
    return change;
}

static GitChanges read_changes(const Git *git, const char *const *arguments) {
    GitChanges changes = {0};
    for (Slice rest = git_run(git, arguments); rest.size > 0;)
        PUSH(git->arena, changes, read_change(&rest));
    return changes;
}

#define RAW_DIFF "--raw", "-z", "--no-abbrev", "--no-color", "--no-ext-diff"

GitChanges git_staged_changes(const Git *git, bool with_intended) {
    const char *intended = with_intended ? "--ita-visible-in-index" : "--ita-invisible-in-index";
    return read_changes(git, (const char *[]){"diff", RAW_DIFF, "--ignore-submodules=dirty",
                                              "--no-renames", intended, "--cached", "--", NULL});
}

GitChanges git_unstaged_changes(const Git *git) {
    return read_changes(git, (const char *[]){"diff-files", RAW_DIFF, "--ignore-submodules=all",
                                              "--no-renames", NULL});
}

GitChanges git_changes_since(const Git *git, const char *commit, bool find_renames) {
    return read_changes(git,
                        (const char *[]){"diff", RAW_DIFF, "--ignore-submodules=dirty",
                                         find_renames ? "-M" : "--no-renames", commit, "--", NULL});
}

GitChanges git_changes_between(const Git *git, const char *before, const char *after) {
    return read_changes(git, (const char *[]){"diff", RAW_DIFF, "-M", before, after, "--", NULL});
}

GitChanges git_staged_renames(const Git *git) {
    return read_changes(git, (const char *[]){"diff", RAW_DIFF, "-M", "--ita-invisible-in-index",
                                              "--cached", "--", NULL});
}

/* Naming the root outright is much quicker than `:/`, but works only from there. */
static const char *whole_tree(const Git *git) {
    const bool below_root = path_is_within(git->root, git->current_folder) &&
                            strcmp(git->root, git->current_folder) != 0;
    return below_root ? ":/" : ".";
}

/* record := tag " " mode " " id " " stage TAB path NUL */
GitEntries git_index_entries(const Git *git) {
    GitEntries entries = {0};
    Slice rest = git_run(git, (const char *[]){"ls-files", "--stage", "-v", "-z", "--full-name",
                                               "--", whole_tree(git), NULL});
    while (rest.size > 0) {
        Slice record = next_part(&rest, '\0');
        const char tag = next_part(&record, ' ').data[0];
        /* The tag is S for a file that a sparse checkout leaves out, and a small letter for one
         * that Git was told to assume unchanged. */
        GitEntry entry = {.sparse = to_upper(tag) == 'S', .unwatched = tag != to_upper(tag)};
        entry.kind = kind_of_mode(next_part(&record, ' '));
        entry.object = next_part(&record, ' ');
        entry.unmerged = !slice_is(next_part(&record, '\t'), "0");
        entry.path = record.data;
        PUSH(git->arena, entries, entry);
    }
    return entries;
}

/* record := mode " " type " " id TAB path NUL */
bool git_commit_entries(const Git *git, const char *commit, GitEntries *entries) {
    Slice rest;
    if (!git_try(git, (const char *[]){"ls-tree", "-r", "-z", "--full-tree", commit, NULL}, &rest))
        return false;
    while (rest.size > 0) {
        Slice record = next_part(&rest, '\0');
        GitEntry entry = {.kind = kind_of_mode(next_part(&record, ' '))};
        next_part(&record, ' ');
        entry.object = next_part(&record, '\t');
        entry.path = record.data;
        PUSH(git->arena, *entries, entry);
    }
    return true;
}

void git_add_untracked_files(const Git *git, GitChanges *changes) {
    Slice rest = git_run(git, (const char *[]){"ls-files", "--others", "--exclude-standard", "-z",
                                               "--full-name", "--", whole_tree(git), NULL});
    while (rest.size > 0) {
        const Slice path = next_part(&rest, '\0');
        /* A path that ends in a slash is another repository, which no commit would take along. */
        if (slice_end(path)[-1] == '/')
            continue;
        const bool is_link = os_is_link(path_join(git->arena, git->root, path.data));
        PUSH(git->arena, *changes,
             (GitChange){.before = {.path = path.data},
                         .after = {.path = path.data, .kind = is_link ? GIT_LINK : GIT_FILE}});
    }
}
