#include "plan/detection.h"

#include "base/path.h"

/* The table holds a key for each folder that was surveyed, and for each fact about it. */
struct FolderFacts {
    OsMonitor *lock;
    Arena arena;
    HashTable facts;
};

enum { FACT_SURVEYED, FACT_HAS_LEVEL };
enum { MOST_SNIFFED = 64 * 1024 };

static void release(void *resource) {
    struct FolderFacts *known = resource;
    arena_free(&known->arena);
    if (known->lock)
        os_monitor_free(known->lock);
}

struct FolderFacts *folder_facts_new(Arena *arena) {
    struct FolderFacts *known = NEW(arena, struct FolderFacts);
    arena_defer(arena, release, known);
    known->lock = os_monitor_new();
    if (!known->lock)
        arena_out_of_memory(arena);
    return known;
}

/* level_7.txt and Level-120b.txt have the same shape. */
uint64_t name_shape(const char *name) {
    uint64_t shape = 0;
    for (const char *at = name; *at; at++) {
        if (is_digit(*at)) {
            while (is_digit(at[1]))
                at++;
            /* A variant such as level_12b goes with level_12. */
            if (is_letter(at[1]) && at[2] == '.')
                at++;
            shape = hash_mix(shape, '0');
        } else if (!strchr(" _-", *at)) {
            shape = hash_mix(shape, (uint8_t)to_lower(*at));
        }
    }
    return shape;
}

static bool is_level_or_conflict(Refusal refusal) {
    return refusal == NOT_REFUSED || refusal == REFUSED_CONFLICT;
}

bool bytes_read_as_level(Arena *arena, const Dialect *dialect, Slice bytes) {
    Tree tree;
    tree_parse(&tree, arena, &dialect->vocabulary, bytes);
    return is_level_or_conflict(tree.refusal);
}

typedef struct {
    Arena arena;
    const Dialect *dialect;
    Slice bytes;
    bool is_level;
} Probe;

static void run_probe(void *context) {
    Probe *probe = context;
    probe->is_level = bytes_read_as_level(&probe->arena, probe->dialect, probe->bytes);
}

/* The tree is made in an arena of its own, since a caller may try a whole folder. */
bool input_reads_as_level(const Input *input, Arena *arena, OsReader *reader) {
    Probe probe = {.dialect = &input->folder->settings->dialect};
    const OsError error = input_read(input, arena, reader, &probe.bytes);
    if (error == ENOMEM)
        arena_out_of_memory(arena);
    if (error)
        return false;
    const bool finished = arena_try(&probe.arena, run_probe, &probe);
    arena_free(&probe.arena);
    if (!finished)
        arena_out_of_memory(arena);
    return probe.is_level;
}

static uint64_t key_of(const Folder *folder, uint64_t fact) {
    return hash_mix((uintptr_t)folder, fact);
}

typedef struct {
    struct FolderFacts *known;
    VECTOR(uint64_t) keys;
} Survey;

static void store_survey(void *context) {
    const Survey *survey = context;
    FOR_EACH (const uint64_t, key, survey->keys)
        *table_slot(&survey->known->arena, &survey->known->facts, *key) = 1;
}

/* For each shape of name, this reads files until one is a level. Two threads may both survey a
 * folder, which is cheaper than making one wait for the other's reads. */
static void survey_folder(Arena *arena, const Folder *folder) {
    Survey survey = {.known = folder->plan->folder_facts};
    OsReader *reader = arena_reader(arena);
    Matcher *matcher = arena_matcher(arena);
    OsEntries entries = {0};
    if (store_list_folder(folder->plan->store, arena, folder->absolute, &entries) == ENOMEM)
        arena_out_of_memory(arena);
    HashTable level_shapes = {0};
    FOR_EACH (const OsEntry, entry, entries) {
        const uint64_t shape = name_shape(entry->name);
        SkipReason reason;
        if (entry->kind == OS_FOLDER || table_get(&level_shapes, shape) ||
            !folder_takes_file(folder, arena, matcher, entry->name, &reason))
            continue;
        const Input sibling = {.path = path_join(arena, folder->absolute, entry->name),
                               .folder = folder};
        if (!input_reads_as_level(&sibling, arena, reader))
            continue;
        *table_slot(arena, &level_shapes, shape) = 1;
        PUSH(arena, survey.keys, key_of(folder, shape));
    }
    if (level_shapes.count > 0)
        PUSH(arena, survey.keys, key_of(folder, FACT_HAS_LEVEL));
    PUSH(arena, survey.keys, key_of(folder, FACT_SURVEYED));

    os_lock(survey.known->lock);
    const bool stored = arena_try(&survey.known->arena, store_survey, &survey);
    os_unlock(survey.known->lock);
    if (!stored)
        arena_out_of_memory(arena);
}

static bool is_stored(const Folder *folder, uint64_t fact) {
    struct FolderFacts *known = folder->plan->folder_facts;
    os_lock(known->lock);
    const bool stored = table_get(&known->facts, key_of(folder, fact)) != 0;
    os_unlock(known->lock);
    return stored;
}

/* `fact` is FACT_HAS_LEVEL, or the shape of a name that one of the folder's levels must have. */
static bool folder_shows(Arena *arena, const Folder *folder, uint64_t fact) {
    if (!is_stored(folder, FACT_SURVEYED))
        survey_folder(arena, folder);
    return is_stored(folder, fact);
}

/* A save that broke off within the first tag leaves something like `[conf`. */
static bool is_start_of_tag(const Dialect *dialect, Slice bytes) {
    bytes = slice_without_bom(bytes);
    if (!slice_starts(bytes, "["))
        return false;
    const Slice typed = slice_after(bytes, 1);
    for (int16_t kind = 0; kind < dialect->vocabulary.count; kind++)
        if (slice_equal_any_case(slice_first(dialect->vocabulary.index.names[kind], typed.size),
                                 typed))
            return true;
    return false;
}

/* A level that was saved as UTF-16, or that has grown too large, still shows its tags. */
static bool shows_tags(Arena *arena, const Dialect *dialect, Slice bytes) {
    const Slice start = slice_first(bytes, MOST_SNIFFED);
    char *text = arena_alloc(arena, start.size);
    size_t size = 0;
    for (size_t i = 0; i < start.size; i++)
        if (start.data[i] != '\0')
            text[size++] = start.data[i];
    return bytes_read_as_level(arena, dialect, (Slice){text, size});
}

bool is_lfs_pointer(Slice bytes) {
    return slice_starts(bytes, "version https://git-lfs.");
}

static bool has_baseline_row(Arena *arena, const Input *input) {
    const Baseline *baseline = input->folder->baseline;
    return baseline && baseline_rows_of_path(
                           baseline, baseline_path_hash(
                                         arena, input_path_from(arena, input, baseline->folder)));
}

/* Asks Git what the file held before the change that is being checked. */
static bool was_level_before(Arena *arena, const Input *input) {
    const Folder *folder = input->folder;
    Buffer *earlier = arena_buffer(arena);
    return folder->repository &&
           history_read_earlier(folder->plan->history, arena, input_absolute(arena, input),
                                earlier) &&
           bytes_read_as_level(arena, &folder->settings->dialect, buffer_slice(earlier));
}

/* The signs are tried from the cheapest to the dearest: the name, the bytes, the baseline, the
 * files beside it, and Git. */
bool input_seems_damaged_level(Arena *arena, const Input *input, Slice bytes) {
    const char *name = path_name(input->path);
    const Slice extension = slice_of(path_extension(name));
    const Dialect *dialect = &input->folder->settings->dialect;
    if (slice_is(extension, ".lvl") || slice_is(extension, ".level"))
        return true;
    if (is_start_of_tag(dialect, bytes) || shows_tags(arena, dialect, bytes))
        return true;
    /* If no level of a folder was fetched, only their numbers tell what the pointers stand for. */
    if (is_lfs_pointer(bytes) && strpbrk(name, "0123456789"))
        return true;
    return has_baseline_row(arena, input) || folder_shows(arena, input->folder, name_shape(name)) ||
           was_level_before(arena, input);
}

bool input_is_other_text(const Input *input, const Level *level, Slice bytes) {
    const Refusal refusal = level->tree.refusal;
    if (is_level_or_conflict(refusal) || input->must_be_level)
        return false;
    if (input_seems_damaged_level(level->arena, input, bytes))
        return false;
    if ((refusal == REFUSED_NO_SECTION || refusal == REFUSED_ENCODING) && !is_lfs_pointer(bytes))
        return true;
    if (os_receives_our_output(input->path))
        return true;
    /* The file shows no text of its own, so its folder decides. If it is all that a walk has found,
     * its own finding says more than "no level found" would. */
    const Plan *plan = input->folder->plan;
    const bool is_all = plan->inputs.count == 1 && plan->walked.count > 0 && !plan->store;
    return !is_all && !folder_shows(level->arena, input->folder, FACT_HAS_LEVEL);
}
