/* Where files are read from: the disk, or Git's index under --staged. */
#ifndef PLAN_STORE_H
#define PLAN_STORE_H

#include "os/os.h"

typedef struct {
    /* NULL for the disk. It may be called from any thread. */
    OsError (*read)(void *context, const char *absolute_path, size_t most, Buffer *into);
    void *context;
} Store;

static inline OsError store_read(const Store *store, const char *path, size_t most, Buffer *into) {
    return store->read ? store->read(store->context, path, most, into)
                       : os_read_file(path, OS_UNKNOWN, most, into);
}

#endif
