#include "git/changes.h"

#include "base/path.h"
#include "git/listing.h"

typedef struct {
    Plan *plan;
    Git *git;
    Strings scopes; /* absolute */
    bool staged;
    GitFiles files;
    HashTable deleted; /* by absolute path */
} Changes;

static const char *absolute_of(const Changes *changes, const char *path) {
    return path_join(changes->plan->arena, changes->git->root, path);
}

static const char *shown_of(const Changes *changes, const char *path) {
    return path_relative(changes->plan->arena, changes->plan->current_folder,
                         absolute_of(changes, path));
}

static bool is_in(const Strings *folders, const char *absolute) {
    FOR_EACH (const char *const, folder, *folders)
        if (path_is_within(*folder, absolute))
            return true;
    return false;
}

/* Files that Git does not track yet, such as settings fresh from `init`, come from the disk. */
static OsError read_staged(void *context, const char *absolute, size_t most, Buffer *into) {
    const Changes *changes = context;
    const char *root = changes->git->root;
    if (table_get(&changes->deleted, hash_bytes(slice_of(absolute))))
        return ENOENT;
    if (!path_is_within(root, absolute) || strpbrk(absolute, "\r\n") || os_is_link(absolute))
        return os_read_file(absolute, OS_UNKNOWN, most, into);
    const char *path = absolute + strlen(root);
    Buffer name = {0};
    buffer_format(&name, ":0:%s", path + (*path == '/'));
    GitObject object = {.name = name.data};
    into->size = 0;
    const OsError error =
        name.failed ? ENOMEM : git_read_objects(changes->git, &object, 1, most, into);
    buffer_free(&name);
    if (error)
        return error;
    return object.too_large ? EFBIG
           : object.missing ? os_read_file(absolute, OS_UNKNOWN, most, into)
                            : 0;
}

static Changes *list_changes(Plan *plan, const char *revision, const Strings *scopes,
                             bool find_renames) {
    Changes *changes = NEW(plan->arena, Changes);
    *changes = (Changes){.plan = plan,
                         .git = git_open(plan->arena, plan->lang, plan->current_folder),
                         .staged = !revision};
    git_open_objects(changes->git);
    changes->files = git_changed_files(
        changes->git, revision ? git_merge_base(changes->git, revision) : NULL, find_renames);
    if (revision)
        git_add_untracked_files(changes->git, &changes->files);
    FOR_EACH (const GitFile, file, changes->files)
        if (file->deleted)
            *table_slot(plan->arena, &changes->deleted,
                        hash_bytes(slice_of(absolute_of(changes, file->path)))) = 1;
    FOR_EACH (const char *const, scope, *scopes) {
        const char *absolute = path_absolute(plan->arena, plan->current_folder, *scope);
        OsKind kind = OS_UNKNOWN;
        OsError error = os_kind(absolute, &kind);
        for (size_t i = 0; error && i < changes->files.count; i++)
            error = path_is_within(absolute, absolute_of(changes, changes->files.items[i].path))
                        ? 0
                        : error;
        if (error)
            plan_problem(plan, *scope, error);
        PUSH(plan->arena, changes->scopes, absolute);
    }
    return changes;
}

static bool is_candidate(const Changes *changes, const char *path, Input *input) {
    return (changes->scopes.count == 0 || is_in(&changes->scopes, absolute_of(changes, path))) &&
           plan_would_take(changes->plan, shown_of(changes, path), input);
}

/* Objects to read in one go, and where each one's bytes are wanted. */
typedef struct {
    VECTOR(GitObject) objects;
    VECTOR(Slice *) targets;
} Fetch;

static const Slice *fetch_later(Arena *arena, Fetch *fetch, const char *object) {
    if (!object)
        return NULL;
    PUSH(arena, fetch->objects, (GitObject){.name = object});
    PUSH(arena, fetch->targets, NEW(arena, Slice));
    return fetch->targets.items[fetch->targets.count - 1];
}

static void fetch_now(const Changes *changes, const Fetch *fetch) {
    Arena *arena = changes->plan->arena;
    Buffer *bytes = arena_buffer(arena);
    OsError error = git_read_objects(changes->git, fetch->objects.items, fetch->objects.count,
                                     MAX_FILE_SIZE + 1, bytes);
    const char *oversized = NULL; /* the parser refuses it by its size alone */
    for (size_t i = 0; i < fetch->objects.count && !error; i++) {
        const GitObject *object = &fetch->objects.items[i];
        if (object->too_large && !oversized)
            oversized = arena_zeroed(arena, MAX_FILE_SIZE + 1);
        *fetch->targets.items[i] =
            object->too_large ? (Slice){oversized, MAX_FILE_SIZE + 1}
                              : (Slice){buffer_slice(bytes).data + object->start, object->size};
        error = object->missing ? ENOENT : 0;
    }
    if (error)
        give_up(arena, TR(changes->plan->lang, "cannot read a file's content from Git: %s"),
                error_reason(changes->plan->lang, error));
}

/* Changed settings concern every level under them. */
static void add_files_under_changed_settings(Changes *changes) {
    Plan *plan = changes->plan;
    const char *config =
        plan->config ? path_absolute(plan->arena, plan->current_folder, plan->config) : NULL;
    Strings folders = {0};
    FOR_EACH (const GitFile, file, changes->files) {
        if (config ? strcmp(config, absolute_of(changes, file->path)) != 0
                   : plan->isolated || strcmp(path_name(file->path), SETTINGS_FILE) != 0)
            continue;
        const char *folder = plan_folder_of(plan, absolute_of(changes, file->path))->absolute;
        PUSH(plan->arena, folders, config ? changes->git->root : folder);
    }
    GitFiles tracked = {0};
    if (folders.count > 0)
        git_add_tracked_files(changes->git, &tracked);
    FOR_EACH (GitFile, file, tracked) {
        const char *absolute = absolute_of(changes, file->path);
        file->new_object = changes->staged ? file->new_object : NULL;
        if (is_in(&folders, absolute) &&
            !table_get(&changes->deleted, hash_bytes(slice_of(absolute))))
            PUSH(plan->arena, changes->files, *file);
    }
}

static bool leads_nowhere(const GitFile *file, const Input *input) {
    OsKind kind = OS_UNKNOWN;
    return !file->new_object && os_kind(input->path, &kind) == 0 && kind == OS_FOLDER;
}

/* Only a file that may have stopped being a level needs its earlier version. */
static void fetch_earlier_versions(const Changes *changes, const Strings *old_objects) {
    Plan *plan = changes->plan;
    OsReader *reader = arena_reader(plan->arena);
    Fetch fetch = {0};
    for (size_t i = 0; i < old_objects->count; i++) {
        Input *input = &plan->inputs.items[i];
        Slice bytes;
        if (old_objects->items[i] && input_read(input, reader, &bytes) == 0 &&
            !slice_find(bytes, "\n[map]"))
            input->earlier = fetch_later(plan->arena, &fetch, old_objects->items[i]);
    }
    fetch_now(changes, &fetch);
}

void plan_git_changes(Plan *plan, const char *since, const Strings *scopes) {
    Changes *changes = list_changes(plan, since, scopes, false);
    if (changes->staged)
        plan->store = (Store){read_staged, changes};
    add_files_under_changed_settings(changes);
    Fetch fetch = {0};
    Strings old_objects = {0};
    FOR_EACH (const GitFile, file, changes->files) {
        Input input;
        if (file->deleted || !is_candidate(changes, file->path, &input) ||
            leads_nowhere(file, &input))
            continue;
        if (file->unmerged) {
            PUSH(plan->arena, plan->problems,
                 arena_format(plan->arena,
                              TR(plan->lang, "%s has a merge conflict that is not resolved"),
                              text_visible(plan->arena, input.path)));
            continue;
        }
        input.content = fetch_later(plan->arena, &fetch, file->new_object);
        PUSH(plan->arena, plan->inputs, input);
        PUSH(plan->arena, old_objects, file->old_object);
    }
    fetch_now(changes, &fetch);
    fetch_earlier_versions(changes, &old_objects);
    plan_finish(plan, true);
}

void plan_git_files(Plan *plan, Git *git) {
    Changes changes = {.plan = plan, .git = git};
    git_add_tracked_files(git, &changes.files);
    git_add_untracked_files(git, &changes.files);
    FOR_EACH (const GitFile, file, changes.files) {
        Input input;
        OsKind kind = OS_UNKNOWN;
        if (is_candidate(&changes, file->path, &input) && os_kind(input.path, &kind) == 0 &&
            kind == OS_FILE)
            PUSH(plan->arena, plan->inputs, input);
    }
}

Comparisons compare_with_revision(Plan *plan, const char *revision, const Strings *scopes) {
    Changes *changes = list_changes(plan, revision, scopes, true);
    sort_by_path(plan->arena, changes->files.items, changes->files.count, sizeof(GitFile));
    Comparisons comparisons = {0};
    Fetch fetch = {0};
    FOR_EACH (const GitFile, file, changes->files) {
        Input *sides = NEW_ARRAY(plan->arena, Input, 2);
        const bool had =
            file->old_object && plan_would_take(plan, shown_of(changes, file->old_path), &sides[0]);
        const bool has = !file->deleted && is_candidate(changes, file->path, &sides[1]) &&
                         !leads_nowhere(file, &sides[1]);
        if (!has && !(had && is_candidate(changes, file->old_path, &sides[0])))
            continue;
        sides[1].earlier = sides[0].content =
            had ? fetch_later(plan->arena, &fetch, file->old_object) : NULL;
        PUSH(plan->arena, comparisons,
             (Comparison){had ? &sides[0] : NULL, has ? &sides[1] : NULL,
                          had && has && file->path != file->old_path});
    }
    fetch_now(changes, &fetch);
    return comparisons;
}
