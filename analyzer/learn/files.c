/* Learns which files are the levels, from what they hold. */
#include "learn/pass.h"

#include "base/path.h"
#include "plan/detection.h"

enum { MOST_EXCLUDED = 20 };

typedef struct {
    Seen seen;
    bool taken;
} Extension;

typedef struct {
    Study *study;
    Tally extensions;
} Survey;

/* A note that quotes one tag is no level. A level keeps its content for the later rounds. */
static void keep_if_level(void *context, const ParsedFile *file) {
    Survey *survey = context;
    Study *study = survey->study;
    if (file->error && file->error != OS_NOT_A_FILE && file->error != ENOENT &&
        file->error != ELOOP)
        fail_to_read(study->arena, study->lang, file->input->path, file->error);
    const Tree *tree = &file->level.tree;
    if (tree->refusal != REFUSED_CONFLICT && tree->screens.count == 0)
        return;
    Slice *kept = NEW(study->arena, Slice);
    *kept = arena_copy(study->arena, file->bytes);
    file->input->content = kept;
    tally_see(study, &survey->extensions, slice_of(path_extension(file->input->path)),
              sizeof(Extension));
}

static bool is_backup(Slice extension) {
    return slice_is(extension, ".bak") || slice_is(extension, ".orig") ||
           slice_is(extension, ".tmp") || (extension.size > 0 && slice_end(extension)[-1] == '~');
}

static const Extension *extension_of(const Tally *tally, const Input *input) {
    const size_t index =
        table_get(&tally->by_name, hash_words(slice_of(path_extension(input->path))));
    return index ? (const Extension *)tally->items.items[index - 1] : NULL;
}

/* An empty extension stands for the names that have no dot. */
static const char *extension_pattern(Arena *arena, Slice extension) {
    if (extension.size == 0)
        return "(?<![^/])[^./]+";
    return arena_format(arena, "[^/]%s", literal_pattern(arena, extension));
}

/* Backups and documents that quote a level are few, or say by their name what they are. */
static const char *choose_extensions(const Study *study, const Tally *tally, bool *all_default) {
    size_t most = 0;
    FOR_EACH (Seen *const, seen, tally->items)
        if (!is_backup((*seen)->name))
            most = MAX(most, (*seen)->files);
    const char *pattern = NULL;
    *all_default = true;
    FOR_EACH (Seen *const, seen, tally->items) {
        const Slice name = (*seen)->name;
        const bool is_default =
            has_level_extension(arena_format(study->arena, "level%s", name.data));
        const bool taken =
            most == 0 || (!is_backup(name) && ((*seen)->files == most || is_default ||
                                               is_common((*seen)->files, most)));
        ((Extension *)*seen)->taken = taken;
        *all_default &= !taken || is_default;
        if (taken)
            pattern = listed(study->arena, pattern, "|", extension_pattern(study->arena, name));
    }
    return pattern;
}

static bool is_taken(const Tally *tally, const Input *input) {
    const Extension *extension = extension_of(tally, input);
    return extension && extension->taken;
}

/* These are the values of a table of the folders that hold levels. */
enum { FREELY_NAMED_LEVELS = 1, NUMBERED_LEVELS };

/* Where levels have names of any kind, only the extension can tell them from notes. And that tells
 * unless it is .txt or there is none. */
static bool is_other_file(const Study *study, const Input *input, const HashTable *level_folders,
                          OsReader *reader) {
    const Slice extension = slice_of(path_extension(input->path));
    if (table_get(level_folders, hash_mix((uintptr_t)input->folder, 0)) == FREELY_NAMED_LEVELS &&
        extension.size > 0 && !slice_is(extension, ".txt"))
        return false;
    Slice bytes;
    const int error = input_read(input, study->arena, reader, &bytes);
    if (error == ENOMEM)
        arena_out_of_memory(study->arena);
    if (error)
        return false;
    Level level;
    level_read(&level, study->arena, study->dialect, study->plan->matcher, bytes);
    return input_is_other_text(input, &level, bytes);
}

static void put_exclusion(Study *study, const char *path, const char *ending) {
    const char *pattern =
        arena_format(study->arena, "^%s%s", literal_pattern(study->arena, slice_of(path)), ending);
    buffer_format(study->top, "  - %s\n", yaml_quoted(study->arena, pattern));
}

/* Once `include` is set, all that it matches has to be a level. So the files that plainly are none
 * are excluded by name. A damaged level is not, and so it fails the first check. */
static void write_exclude(Study *study, const Tally *tally) {
    const Plan *plan = study->plan;
    HashTable level_folders = {0};
    FOR_EACH (const Input, input, plan->inputs) {
        if (!input->content)
            continue;
        size_t *naming =
            table_slot(study->arena, &level_folders, hash_mix((uintptr_t)input->folder, 0));
        /* One level without a number is enough to show that the folder's names are free. */
        const bool is_numbered = strpbrk(path_name(input->path), "0123456789") != NULL;
        if (*naming != FREELY_NAMED_LEVELS)
            *naming = is_numbered ? NUMBERED_LEVELS : FREELY_NAMED_LEVELS;
    }
    OsReader *reader = arena_reader(study->arena);
    VECTOR(const Input *) others = {0};
    HashTable counts = {0};
    FOR_EACH (const Input, input, plan->inputs) {
        if (input->content || !is_taken(tally, input) ||
            !is_other_file(study, input, &level_folders, reader))
            continue;
        PUSH(study->arena, others, input);
        ++*table_slot(study->arena, &counts, hash_mix((uintptr_t)input->folder, 0));
    }
    if (others.count > 0)
        buffer_format(study->top, "exclude:  # %s\n",
                      TR(study->lang, "these are no levels, and are not named like them"));
    FOR_EACH (const Input *const, other, others) {
        const Folder *folder = (*other)->folder;
        const uint64_t key = hash_mix((uintptr_t)folder, 0);
        size_t *count = table_slot(study->arena, &counts, key);
        /* A folder with many such files and no level is excluded as a whole, but not what lies
         * below. */
        if (*count > MOST_EXCLUDED && *folder->from_settings && !table_get(&level_folders, key)) {
            put_exclusion(study, folder->from_settings, "/[^/]+$");
            *count = 0;
        } else if (*count > 0) {
            put_exclusion(study,
                          path_join(study->arena, folder->from_settings, path_name((*other)->path)),
                          "$");
        }
    }
}

static void name_levels_left_out(Study *study, const Tally *tally) {
    FOR_EACH (Seen *const, seen, tally->items)
        if (!((const Extension *)*seen)->taken && !is_backup((*seen)->name))
            PUSH(
                study->arena, study->open_points,
                arena_format(study->arena,
                             TR(study->lang, "Files that end in `%s` and read as levels: %zu. They "
                                             "are not checked unless `include` matches them."),
                             text_quote(study->arena, (*seen)->name), (*seen)->files));
}

/* Afterwards the plan holds only the levels, each with its content. */
void learn_files(Study *study) {
    Plan *plan = study->plan;
    Survey survey = {.study = study};
    pass_over_files(study, keep_if_level, &survey);
    const Tally *extensions = &survey.extensions;
    if (extensions->items.count == 0)
        give_up(study->arena, "%s",
                TR(study->lang, "no level found: no file here has a board section such as [map]"));

    bool all_default = true;
    const char *endings = choose_extensions(study, extensions, &all_default);
    name_levels_left_out(study, extensions);
    FOR_EACH (Input, input, plan->inputs) {
        if (!is_taken(extensions, input))
            input->content = NULL;
        study->levels += input->content != NULL;
    }
    /* The pattern names no folder, so that levels in a new one are checked too. */
    if (!all_default) {
        buffer_format(study->top, "include: %s  # ",
                      yaml_quoted(study->arena, arena_format(study->arena, "(?i:%s)$", endings)));
        buffer_format(study->top, TR(study->lang, "files so named that read as levels: %zu\n"),
                      study->levels);
        write_exclude(study, extensions);
    }
    size_t kept = 0;
    FOR_EACH (const Input, input, plan->inputs)
        if (input->content)
            plan->inputs.items[kept++] = *input;
    plan->inputs.count = kept;
}
