/* Reads files from a repository's objects, as a checkout would write them. */
#ifndef GIT_OBJECTS_H
#define GIT_OBJECTS_H

#include "git/git.h"

typedef struct ObjectReader ObjectReader;

/* It starts no process until it is used, and ends its processes with the Git's arena. */
ObjectReader *object_reader_new(const Git *git);
/* `name` is an id or REVISION:PATH, and `path` chooses the filters, such as Git LFS. This replaces
 * `into` by the content, or by `most` bytes if it has as many or more. */
OsError object_read(ObjectReader *reader, Slice name, const char *path, size_t most, Buffer *into);

#endif
