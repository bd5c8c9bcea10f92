/* Lets any thread ask Git about a repository or a submodule. The processes are started at the first
 * question, so a run that has none pays nothing. */
#include "git/repositories.h"

#include "base/hash.h"
#include "base/path.h"
#include "git/listing.h"
#include "git/objects.h"
#include "syntax/tree.h"

typedef struct {
    Git git;
    ObjectReader *objects;
    const char *earlier;
    bool listed;
    HashTable left_out; /* This holds the paths of sparse files and of absent submodules. */
} Repository;

/* The lock guards all of it, and its arena. */
struct Repositories {
    OsMonitor *lock;
    Arena arena;
    Lang lang;
    const char *current_folder;
    VECTOR(Repository *) known;
    History history;
};

/* One question, with room for its answer. */
typedef struct {
    Repositories *repositories;
    ObjectAddress address;
    size_t most;
    Buffer *into;
    OsError error;
} Question;

static Repository *repository_at(Repositories *repositories, const char *root) {
    FOR_EACH (Repository *const, known, repositories->known)
        if (strcmp((*known)->git.root, root) == 0)
            return *known;
    Arena *arena = &repositories->arena;
    Repository *repository = NEW(arena, Repository);
    repository->git = (Git){.arena = arena,
                            .lang = repositories->lang,
                            .current_folder = repositories->current_folder,
                            .root = arena_string(arena, slice_of(root))};
    repository->objects = object_reader_new(&repository->git);
    repository->earlier = "HEAD";
    PUSH(arena, repositories->known, repository);
    return repository;
}

/* Git answers one question at a time. A failure becomes an error code here, since a jump would
 * leave the lock held. */
static OsError ask(Question *question, void (*answer)(void *question)) {
    Repositories *repositories = question->repositories;
    os_lock(repositories->lock);
    if (!arena_try(&repositories->arena, answer, question))
        question->error = repositories->arena.failure ? OS_GIT_FAILED : ENOMEM;
    os_unlock(repositories->lock);
    return question->error;
}

static void answer_content(void *context) {
    Question *question = context;
    const ObjectAddress *address = &question->address;
    question->error = object_read(repository_at(question->repositories, address->root)->objects,
                                  address->name, address->path, question->most, question->into);
}

OsError repositories_read(Repositories *repositories, const ObjectAddress *address, size_t most,
                          Buffer *into) {
    return ask(&(Question){repositories, *address, most, into, 0}, answer_content);
}

/* Returns false if the path lies in no repository. */
static bool find_address(Arena *arena, const char *path, ObjectAddress *address) {
    OsKind kind = OS_UNKNOWN;
    const char *root = path_parent(arena, path);
    while (root && os_kind(path_join(arena, root, ".git"), &kind) != 0)
        root = path_parent(arena, root);
    if (root)
        *address = (ObjectAddress){root, NO_TEXT, path_relative(arena, root, path)};
    return root != NULL;
}

/* Where Git is missing or fails, the history knows nothing. Only lack of memory ends the run. */
static bool ask_history(Question *question, Arena *arena, const char *path,
                        void (*answer)(void *question)) {
    if (!find_address(arena, path, &question->address))
        return false;
    if (ask(question, answer) == ENOMEM)
        arena_out_of_memory(arena);
    return question->error == 0;
}

static void answer_earlier(void *context) {
    Question *question = context;
    const Repository *repository = repository_at(question->repositories, question->address.root);
    question->address.name = slice_of(
        arena_format(repository->git.arena, "%s:%s", repository->earlier, question->address.path));
    answer_content(question);
}

static bool read_earlier(void *context, Arena *arena, const char *path, Buffer *into) {
    Question question = {.repositories = context, .most = MAX_FILE_SIZE + 1, .into = into};
    return ask_history(&question, arena, path, answer_earlier);
}

static void list_left_out(Repository *repository) {
    Arena *arena = repository->git.arena;
    repository->listed = true;
    const GitEntries entries = git_index_entries(&repository->git);
    FOR_EACH (const GitEntry, entry, entries)
        if (entry->sparse || entry->kind == GIT_SUBMODULE)
            *table_slot(arena, &repository->left_out, hash_bytes(slice_of(entry->path))) = 1;
}

/* A path in a submodule that is checked out belongs to that repository, and is not asked here. */
static void answer_left_out(void *context) {
    Question *question = context;
    Repository *repository = repository_at(question->repositories, question->address.root);
    if (!repository->listed)
        list_left_out(repository);
    const Slice path = slice_of(question->address.path);
    question->error = ENOENT;
    /* The path itself, or any folder above it, may be what is left out. */
    for (size_t size = 1; size <= path.size; size++)
        if ((size == path.size || path.data[size] == '/') &&
            table_get(&repository->left_out, hash_bytes(slice_first(path, size))))
            question->error = 0;
}

static bool is_left_out(void *context, Arena *arena, const char *path) {
    return ask_history(&(Question){.repositories = context}, arena, path, answer_left_out);
}

static void release(void *resource) {
    Repositories *repositories = resource;
    arena_free(&repositories->arena);
    if (repositories->lock)
        os_monitor_free(repositories->lock);
}

Repositories *repositories_new(Arena *arena, Lang lang, const char *current_folder) {
    Repositories *repositories = NEW(arena, Repositories);
    arena_defer(arena, release, repositories);
    *repositories = (Repositories){.lock = os_monitor_new(),
                                   .lang = lang,
                                   .current_folder = current_folder,
                                   .history = {repositories, read_earlier, is_left_out}};
    if (!repositories->lock)
        arena_out_of_memory(arena);
    return repositories;
}

static void answer_revision(void *context) {
    const Question *question = context;
    repository_at(question->repositories, question->address.root)->earlier =
        question->address.name.data;
}

void repositories_set_earlier(Repositories *repositories, Arena *arena, const char *root,
                              const char *revision) {
    Question question = {.repositories = repositories, .address = {root, slice_of(revision), ""}};
    if (ask(&question, answer_revision) != 0)
        arena_out_of_memory(arena);
}

const History *repositories_history(const Repositories *repositories) {
    return &repositories->history;
}
