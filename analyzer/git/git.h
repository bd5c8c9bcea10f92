/* Talks to `git`, with no shell and a fixed number of processes. Failures give up on the arena. */
#ifndef GIT_GIT_H
#define GIT_GIT_H

#include "diag/language.h"

typedef struct {
    Arena *arena;
    Lang lang;
    const char *current_folder, *root;
    bool shallow;
    struct ObjectReader *objects;
} Git;

Git *git_open(Arena *arena, Lang lang, const char *current_folder);
/* Runs git with the arguments, which end in NULL. False if it fails. */
bool git_try(const Git *git, const char *const *arguments, Slice *output);
Slice git_run(const Git *git, const char *const *arguments);
OsChild git_start(const Git *git, const char *const *arguments, bool with_errors);
const char *git_merge_base(const Git *git, const char *revision);

typedef struct {
    const char *name;   /* an object's id, or :0:path for the index */
    size_t start, size; /* in the buffer */
    bool missing, too_large;
} GitObject;

/* Starts the two processes that git_read_objects needs. */
void git_open_objects(Git *git);
/* Appends the objects that are below `most` bytes. Any thread may call it; it never gives up. */
OsError git_read_objects(const Git *git, GitObject *objects, size_t count, size_t most,
                         Buffer *into);

#endif
