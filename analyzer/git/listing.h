/* Git's lists of files. Paths are from the repository's root. */
#ifndef GIT_LISTING_H
#define GIT_LISTING_H

#include "git/git.h"

typedef enum { GIT_NOTHING, GIT_FILE, GIT_LINK, GIT_SUBMODULE } GitKind;

/* One side of a change, or an entry of the index or of a commit. */
typedef struct {
    const char *path;
    GitKind kind;
    Slice object;   /* It is empty if the content is only on the disk. */
    bool sparse;    /* A sparse checkout leaves it out. */
    bool unwatched; /* Git was told to assume that the working copy is unchanged. */
    bool unmerged;
} GitEntry;

typedef VECTOR(GitEntry) GitEntries;

typedef struct {
    GitEntry before, after;
} GitChange;

typedef VECTOR(GitChange) GitChanges;

GitEntries git_index_entries(const Git *git);
/* Returns false if the repository does not have the commit. */
bool git_commit_entries(const Git *git, const char *commit, GitEntries *entries);

/* How the index differs from HEAD. What `git add -N` names is left out, unless `with_intended`. */
GitChanges git_staged_changes(const Git *git, bool with_intended);
/* How the working tree differs from the index. Submodules are left out. */
GitChanges git_unstaged_changes(const Git *git);
/* How the working tree differs from a commit. */
GitChanges git_changes_since(const Git *git, const char *commit, bool find_renames);
/* How a commit differs from an earlier one, with renames. */
GitChanges git_changes_between(const Git *git, const char *before, const char *after);
/* How the index differs from HEAD, with renames. */
GitChanges git_staged_renames(const Git *git);
/* Adds each file that Git neither tracks nor ignores, as a change from nothing. */
void git_add_untracked_files(const Git *git, GitChanges *changes);

#endif
