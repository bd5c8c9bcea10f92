/* Where a plan finds its files. Paths are absolute. Any thread may call these with its own arena.
 */
#ifndef PLAN_STORE_H
#define PLAN_STORE_H

#include "os/os.h"

/* A tree of files other than the disk, such as what a checkout of Git's index would hold. Each
 * function does what the one of the same name in os.h does. A NULL store is the disk. */
typedef struct {
    void *context;
    const char *root;
    OsError (*kind)(void *context, Arena *arena, const char *path, OsKind *kind);
    bool (*is_link)(void *context, Arena *arena, const char *path);
    OsError (*list_folder)(void *context, Arena *arena, const char *path, OsEntries *entries);
    OsError (*read_file)(void *context, Arena *arena, const char *path, size_t most, Buffer *into);
} Store;

OsError store_kind(const Store *store, Arena *arena, const char *path, OsKind *kind);
bool store_is_link(const Store *store, Arena *arena, const char *path);
OsError store_list_folder(const Store *store, Arena *arena, const char *path, OsEntries *entries);
OsError store_read_file(const Store *store, Arena *arena, const char *path, size_t most,
                        Buffer *into);

/* What version control knows of a file beyond the tree. A NULL history knows nothing. */
typedef struct {
    void *context;
    bool (*read_earlier)(void *context, Arena *arena, const char *path, Buffer *into);
    bool (*is_left_out)(void *context, Arena *arena, const char *path);
} History;

/* Reads the file as it was before the change that is being checked. Returns false if it was not
 * there. */
bool history_read_earlier(const History *history, Arena *arena, const char *path, Buffer *into);
/* Returns true if the path is absent only because the checkout is sparse, or because it lies in a
 * submodule that is not checked out. */
bool history_is_left_out(const History *history, Arena *arena, const char *path);

#endif
