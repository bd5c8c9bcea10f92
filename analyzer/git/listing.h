/* Git's lists of files. Paths are from the repository's root. */
#ifndef GIT_LISTING_H
#define GIT_LISTING_H

#include "git/git.h"

typedef struct {
    const char *path, *old_path;
    const char *old_object, *new_object; /* NULL where that side is no file, or only on the disk */
    bool deleted, unmerged;
} GitFile;

typedef VECTOR(GitFile) GitFiles;

/* What is staged if `base` is NULL. Otherwise how the working tree differs from it. */
GitFiles git_changed_files(const Git *git, const char *base, bool find_renames);
void git_add_tracked_files(const Git *git, GitFiles *files);
void git_add_untracked_files(const Git *git, GitFiles *files);

#endif
