/* Talks to `git`, with no shell. Failures give up on the arena. */
#ifndef GIT_GIT_H
#define GIT_GIT_H

#include "diag/language.h"

typedef struct {
    Arena *arena;
    Lang lang;
    const char *current_folder;
    const char *root;
    bool shallow;
} Git;

/* Opens the repository that holds the current folder. */
Git *git_open(Arena *arena, Lang lang, const char *current_folder);
/* These run git with the arguments, which end in NULL. git_try returns false if it fails. */
bool git_try(const Git *git, const char *const *arguments, Slice *output);
Slice git_run(const Git *git, const char *const *arguments);
/* The first line of what git_try gives, or NULL if it fails. */
const char *git_try_line(const Git *git, const char *const *arguments);
OsChild git_start(const Git *git, const char *const *arguments, bool with_errors);

const char *git_commit_named(const Git *git, const char *revision);
/* `other` is HEAD, or a commit's id. */
const char *git_merge_base(const Git *git, const char *revision, const char *other);

#endif
