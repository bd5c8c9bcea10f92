/* Builds the tree of a checkout from Git's lists. */
#include "git/checkout.h"

#include "base/path.h"

enum { LONGEST_LINK = 4096 };

CheckoutEntry *checkout_entry(const Checkout *checkout, Slice path) {
    const size_t index = table_get(&checkout->by_path, hash_bytes(path));
    return index ? checkout->entries.items[index - 1] : NULL;
}

/* Gives the entry of a path, which is made with the folders above it if need be. */
/* NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the path is long. */
static CheckoutEntry *make_entry(Checkout *checkout, const char *path, OsKind kind) {
    Arena *arena = checkout->git->arena;
    size_t *index = table_slot(arena, &checkout->by_path, hash_bytes(slice_of(path)));
    if (*index)
        return checkout->entries.items[*index - 1];
    CheckoutEntry *entry = NEW(arena, CheckoutEntry);
    *entry = (CheckoutEntry){.path = path, .kind = kind};
    PUSH(arena, checkout->entries, entry);
    *index = checkout->entries.count;
    if (*path == '\0')
        return entry;

    const char *name = path_name(path);
    const Slice folder = slice_between(path, name == path ? path : name - 1);
    CheckoutEntry *parent = checkout_entry(checkout, folder);
    if (!parent)
        parent = make_entry(checkout, arena_string(arena, folder), OS_FOLDER);
    entry->next_sibling = parent->first_child;
    parent->first_child = entry;
    return entry;
}

static const char *absolute_of(const Checkout *checkout, const char *path) {
    return path_join(checkout->git->arena, checkout->git->root, path);
}

/* A link's object is the path that it leads to. Under the name `link`, no filter is meant for it.
 */
static const char *read_link_target(const Checkout *checkout, const CheckoutEntry *link) {
    Arena *arena = checkout->git->arena;
    if (link->object.size == 0)
        return os_real_path(arena, absolute_of(checkout, link->path));
    Buffer *target = arena_buffer(arena);
    const ObjectAddress address = {link->repository, link->object, "link"};
    const OsError error = repositories_read(checkout->repositories, &address, LONGEST_LINK, target);
    if (error)
        fail_to_read(arena, checkout->git->lang, link->path, error);
    return arena_string(arena, buffer_slice(target));
}

static void add_submodule(Checkout *checkout, const char *path, Slice commit);

/* `path` is from the outermost root. */
/* NOLINTNEXTLINE(misc-no-recursion): It goes as deep as submodules are nested. */
static CheckoutEntry *add_entry(Checkout *checkout, const char *repository, const char *path,
                                const GitEntry *listed) {
    if (listed->kind == GIT_SUBMODULE) {
        add_submodule(checkout, path, listed->object);
        return make_entry(checkout, path, OS_FOLDER);
    }
    CheckoutEntry *entry = make_entry(checkout, path, listed->kind == GIT_LINK ? OS_LINK : OS_FILE);
    entry->repository = repository;
    entry->object = listed->object;
    if (entry->kind == OS_LINK)
        entry->link_target = read_link_target(checkout, entry);
    return entry;
}

/* A walk knows a repository's root by this entry. */
static void mark_repository(Checkout *checkout, const char *path) {
    make_entry(checkout, path_join(checkout->git->arena, path, ".git"), OS_FOLDER);
}

/* A submodule adds the files of its recorded commit, whatever is checked out in it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_submodule(Checkout *checkout, const char *path, Slice commit) {
    Arena *arena = checkout->git->arena;
    Git inner = *checkout->git;
    inner.root = absolute_of(checkout, path);
    OsKind kind = OS_UNKNOWN;
    GitEntries entries = {0};
    if (os_kind(path_join(arena, inner.root, ".git"), &kind) != 0 ||
        !git_commit_entries(&inner, arena_string(arena, commit), &entries)) {
        PUSH(arena, checkout->missing_submodules, inner.root);
        return;
    }
    mark_repository(checkout, path);
    FOR_EACH (const GitEntry, entry, entries)
        add_entry(checkout, inner.root, path_join(arena, path, entry->path), entry);
}

static Checkout *new_checkout(Git *git, Repositories *repositories, size_t expected) {
    Checkout *checkout = NEW(git->arena, Checkout);
    *checkout = (Checkout){.git = git, .repositories = repositories};
    table_reserve(git->arena, &checkout->by_path, expected);
    mark_repository(checkout, "");
    checkout_make_store(checkout);
    return checkout;
}

/* These are the ids of the empty file, under SHA-1 and under SHA-256. */
static bool is_empty_object(Slice id) {
    return slice_is(id, "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391") ||
           slice_is(id, "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813");
}

static size_t *slot_of(Arena *arena, HashTable *table, const char *path) {
    return table_slot(arena, table, hash_bytes(slice_of(path)));
}

static size_t look_up(const HashTable *table, const char *path) {
    return table->count > 0 ? table_get(table, hash_bytes(slice_of(path))) : 0;
}

/* `git add -N` puts an empty file into the index, which no commit takes. Git's listing does not
 * tell it from a real empty file, but its list of changes does. */
static HashTable find_intended(const Git *git, const GitEntries *index, const GitChanges *staged) {
    HashTable intended = {0};
    bool any_empty = false;
    FOR_EACH (const GitEntry, entry, *index)
        any_empty |= is_empty_object(entry->object);
    if (!any_empty)
        return intended;
    const GitChanges with_intended = git_staged_changes(git, true);
    FOR_EACH (const GitChange, change, with_intended)
        *slot_of(git->arena, &intended, change->after.path) = is_empty_object(change->after.object);
    FOR_EACH (const GitChange, change, *staged)
        if (change->after.kind != GIT_NOTHING)
            *slot_of(git->arena, &intended, change->after.path) = 0;
    return intended;
}

Checkout *checkout_of_index(Git *git, Repositories *repositories, const GitChanges *staged) {
    const GitEntries index = git_index_entries(git);
    const HashTable intended = find_intended(git, &index, staged);
    Checkout *checkout = new_checkout(git, repositories, index.count);
    FOR_EACH (const GitEntry, listed, index) {
        if (look_up(&intended, listed->path))
            continue;
        if (listed->unmerged && !checkout_entry(checkout, slice_of(listed->path)))
            PUSH(git->arena, checkout->unmerged, absolute_of(checkout, listed->path));
        add_entry(checkout, git->root, listed->path, listed)->may_be_on_disk =
            !listed->sparse && !listed->unwatched;
    }
    return checkout;
}

/* A file on the disk is much quicker to read than an object, and is the same unless Git lists it as
 * changed. */
void checkout_use_working_copies(Checkout *checkout) {
    const GitChanges unstaged = git_unstaged_changes(checkout->git);
    FOR_EACH (const GitChange, change, unstaged) {
        CheckoutEntry *entry = checkout_entry(checkout, slice_of(change->after.path));
        if (entry)
            entry->may_be_on_disk = false;
    }
    FOR_EACH (CheckoutEntry *const, entry, checkout->entries)
        (*entry)->on_disk = (*entry)->may_be_on_disk;
}

/* Starts from the index, applies what is not staged, and adds what is not tracked. */
Checkout *checkout_of_working_tree(Git *git, Repositories *repositories,
                                   const GitChanges *untracked) {
    const GitEntries index = git_index_entries(git);
    const GitChanges unstaged = git_unstaged_changes(git);
    HashTable changed = {0};
    for (size_t i = 0; i < unstaged.count; i++)
        *slot_of(git->arena, &changed, unstaged.items[i].after.path) = i + 1;

    Checkout *checkout = new_checkout(git, repositories, index.count);
    FOR_EACH (const GitEntry, listed, index) {
        const size_t change = look_up(&changed, listed->path);
        const GitEntry *current =
            change && !listed->unmerged ? &unstaged.items[change - 1].after : listed;
        if (current->kind != GIT_NOTHING)
            add_entry(checkout, git->root, listed->path, current)->on_disk = !listed->sparse;
    }
    FOR_EACH (const GitChange, change, *untracked)
        add_entry(checkout, git->root, change->after.path, &change->after)->on_disk = true;
    return checkout;
}
