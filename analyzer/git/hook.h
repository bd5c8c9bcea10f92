/* The pre-commit hook. Someone else's hook is kept beside ours, and ours runs it. */
#ifndef GIT_HOOK_H
#define GIT_HOOK_H

#include "git/git.h"

typedef struct {
    const char *path;
    const char *other; /* where the earlier hook is kept, or was; NULL if there is none */
    bool was_ours;
} Hook;

Hook hook_install(const Git *git, Lang lang);
Hook hook_uninstall(const Git *git, Lang lang);

#endif
