/* The Git hooks that run `check --staged`. Someone else's hook is kept, and goes on running. */
#ifndef GIT_HOOK_H
#define GIT_HOOK_H

#include "git/git.h"

typedef struct {
    const char *path;
    const char *other; /* The earlier hook is kept here, or was. It is NULL if there is none. */
    bool was_ours;
    bool shared; /* The file is husky's, and belongs in the repository. */
} Hook;

/* The first is pre-commit. Git does not run that for a merge that has no conflict, but the second.
 */
typedef struct {
    Hook items[2];
} Hooks;

Hooks hooks_install(const Git *git, Lang lang);
Hooks hooks_uninstall(const Git *git, Lang lang);

#endif
