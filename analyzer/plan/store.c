#include "plan/store.h"

OsError store_kind(const Store *store, Arena *arena, const char *path, OsKind *kind) {
    return store ? store->kind(store->context, arena, path, kind) : os_kind(path, kind);
}

bool store_is_link(const Store *store, Arena *arena, const char *path) {
    return store ? store->is_link(store->context, arena, path) : os_is_link(path);
}

OsError store_list_folder(const Store *store, Arena *arena, const char *path, OsEntries *entries) {
    if (store)
        return store->list_folder(store->context, arena, path, entries);
    return os_list_folder(arena, path, entries);
}

OsError store_read_file(const Store *store, Arena *arena, const char *path, size_t most,
                        Buffer *into) {
    if (store)
        return store->read_file(store->context, arena, path, most, into);
    return os_read_file(path, OS_UNKNOWN, most, into);
}

bool history_read_earlier(const History *history, Arena *arena, const char *path, Buffer *into) {
    return history && history->read_earlier(history->context, arena, path, into);
}

bool history_is_left_out(const History *history, Arena *arena, const char *path) {
    return history && history->is_left_out(history->context, arena, path);
}
