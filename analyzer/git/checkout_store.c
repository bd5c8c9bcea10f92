/* Answers a Store's questions from a checkout's tree. What a link leads to outside the checkout is
 * read from the disk, as it would be in a real one. */
#include "git/checkout.h"

#include "base/path.h"
#include "plan/detection.h"

enum { MOST_LINKS = 40 };

static const char *below(const char *root, const char *path) {
    path += strlen(root);
    return *path == '/' ? path + 1 : path;
}

/* Finds the first part of the path that is a link, and puts its target in its place. */
static OsError follow_first_link(const Checkout *checkout, Arena *arena, const char **path) {
    const char *start = below(checkout->git->root, *path);
    for (const char *end = start; *end;) {
        end += strcspn(end + 1, "/") + 1;
        const CheckoutEntry *entry = checkout_entry(checkout, slice_between(start, end));
        if (!entry || (entry->kind == OS_LINK && !entry->link_target))
            return ENOENT;
        if (entry->kind != OS_LINK)
            continue;
        const char *folder = path_parent(arena, arena_string(arena, slice_between(*path, end)));
        *path = path_absolute(arena, folder, arena_format(arena, "%s%s", entry->link_target, end));
        return 0;
    }
    return ENOENT;
}

/* Follows links until the path is an entry of the checkout or lies outside it. Links that go round
 * in a circle end as they would on a disk. */
OsError checkout_locate(const Checkout *checkout, Arena *arena, const char *path,
                        const CheckoutEntry **entry, const char **outside) {
    for (int links = 0; links < MOST_LINKS; links++) {
        *entry = NULL;
        *outside = path;
        if (!path_is_within(checkout->git->root, path))
            return 0;
        *entry = checkout_entry(checkout, slice_of(below(checkout->git->root, path)));
        if (*entry && (*entry)->kind != OS_LINK)
            return 0;
        const OsError error = follow_first_link(checkout, arena, &path);
        if (error)
            return error;
    }
    return ELOOP;
}

static OsError kind_of(void *context, Arena *arena, const char *path, OsKind *kind) {
    const CheckoutEntry *entry = NULL;
    const OsError error = checkout_locate(context, arena, path, &entry, &path);
    if (error)
        return error;
    if (!entry)
        return os_kind(path, kind);
    *kind = entry->kind;
    return 0;
}

static bool is_link(void *context, Arena *arena, const char *path) {
    (void)arena;
    const Checkout *checkout = context;
    if (!path_is_within(checkout->git->root, path))
        return os_is_link(path);
    const CheckoutEntry *entry =
        checkout_entry(checkout, slice_of(below(checkout->git->root, path)));
    return entry && entry->kind == OS_LINK;
}

static OsError list_folder(void *context, Arena *arena, const char *path, OsEntries *entries) {
    const CheckoutEntry *folder = NULL;
    const OsError error = checkout_locate(context, arena, path, &folder, &path);
    if (error)
        return error;
    if (!folder)
        return os_list_folder(arena, path, entries);
    for (const CheckoutEntry *child = folder->first_child; child; child = child->next_sibling)
        PUSH(arena, *entries, (OsEntry){.name = path_name(child->path), .kind = child->kind});
    return 0;
}

static OsError read_file(void *context, Arena *arena, const char *path, size_t most, Buffer *into) {
    const Checkout *checkout = context;
    const CheckoutEntry *entry = NULL;
    OsError error = checkout_locate(checkout, arena, path, &entry, &path);
    if (error)
        return error;
    if (!entry)
        return os_read_file(path, OS_UNKNOWN, most, into);
    if (entry->kind != OS_FILE)
        return EISDIR;
    if (entry->on_disk) {
        error = os_read_file(path, OS_FILE, most, into);
        /* Git also calls a working copy unchanged if LFS has not fetched it. */
        if (entry->object.size == 0 || (!error && !is_lfs_pointer(buffer_slice(into))))
            return error;
    }
    const ObjectAddress address = {entry->repository, entry->object,
                                   below(entry->repository, path)};
    error = repositories_read(checkout->repositories, &address, most, into);
    return error == ENOENT ? OS_GIT_FAILED : error;
}

void checkout_make_store(Checkout *checkout) {
    checkout->store =
        (Store){checkout, checkout->git->root, kind_of, is_link, list_folder, read_file};
}
