/* The Git repositories that a run asks about: the one that it runs in, submodules, and any others
 * that a walk meets. Any thread may ask, and no process starts until one does. */
#ifndef GIT_REPOSITORIES_H
#define GIT_REPOSITORIES_H

#include "git/git.h"
#include "plan/store.h"

typedef struct Repositories Repositories;

Repositories *repositories_new(Arena *arena, Lang lang, const char *current_folder);
/* The history's earlier versions come from HEAD, unless this names another revision. */
void repositories_set_earlier(Repositories *repositories, Arena *arena, const char *root,
                              const char *revision);
const History *repositories_history(const Repositories *repositories);

typedef struct {
    const char *root; /* This is the root of the repository that has the object. */
    Slice name;
    const char *path; /* The path is from that root. */
} ObjectAddress;

/* See object_read. */
OsError repositories_read(Repositories *repositories, const ObjectAddress *address, size_t most,
                          Buffer *into);

#endif
