/* Learns which files are the levels, from what they hold. */
#include "learn/study.h"

#include "base/path.h"

enum { MOST_EXCLUDED = 20 };

typedef struct {
    Seen seen;
    bool taken;
} Extension;

typedef struct {
    Study *study;
    Arena *scratch;
    Input *input;
    OsReader *reader;
    bool is_level;
} Probe;

/* A note that quotes one tag is no level. */
static void probe_file(void *context) {
    Probe *probe = context;
    Tree tree;
    tree_parse(&tree, probe->scratch, &probe->study->dialect->vocabulary,
               buffer_slice(&probe->reader->bytes));
    probe->is_level =
        tree.refusal == REFUSED_CONFLICT || (tree.refusal == NOT_REFUSED && tree.screens.count > 0);
}

static void keep_if_level(Probe *probe) {
    Study *study = probe->study;
    Slice bytes;
    const OsError error = input_read(probe->input, study->arena, probe->reader, &bytes);
    if (error && error != OS_NOT_A_FILE && error != ENOENT && error != ELOOP)
        give_up(study->arena, TR(study->lang, "cannot read %s: %s"),
                text_visible(study->arena, probe->input->path), error_reason(study->lang, error));
    probe->is_level = probe->input->content != NULL;
    if (!error && !probe->is_level && !arena_try(probe->scratch, probe_file, probe))
        arena_out_of_memory(study->arena);
    arena_reset(probe->scratch);
    Slice *kept = probe->is_level ? NEW(study->arena, Slice) : NULL;
    if (kept)
        *kept = arena_copy(study->arena, bytes);
    probe->input->content = kept;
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

/* Backups and documents that quote a level are few, or say by their name what they are. */
static const char *choose_extensions(const Study *study, const Tally *tally, bool *all_default) {
    size_t most = 0;
    FOR_EACH (Seen *const, seen, tally->items)
        most = is_backup((*seen)->name) ? most : MAX(most, (*seen)->files);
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
            pattern = listed(study->arena, pattern, "|",
                             name.size > 0 ? arena_format(study->arena, "[^/]%s",
                                                          literal_pattern(study->arena, name))
                                           : "(?<![^/])[^./]+");
    }
    return pattern;
}

/* level_12.dat and level_7.dat have one shape. */
static uint64_t shape_of(const Input *input) {
    uint64_t shape = 0;
    for (const char *at = path_name(input->path); *at; at++)
        shape = is_digit(*at) ? shape : hash_mix(shape, (uint8_t)to_lower(*at));
    return shape;
}

static const char *from_here(const Study *study, const Input *input) {
    return path_join(study->arena, input->folder->from_settings, path_name(input->path));
}

/* Once `include` is set, all that it matches has to be a level. So it names the levels' folder, and
 * other files there are excluded, unless they are named like a level and so are a broken one. */
static void write_include(Study *study, const Tally *tally, const char *endings) {
    const Plan *plan = study->plan;
    HashTable shapes = {0};
    const char *folder = NULL;
    FOR_EACH (const Input, input, plan->inputs) {
        if (!input->content)
            continue;
        *table_slot(study->arena, &shapes, shape_of(input)) = 1;
        folder = folder ? folder : input->folder->absolute;
        while (!path_is_within(folder, input->folder->absolute) &&
               path_parent(study->arena, folder))
            folder = path_parent(study->arena, folder);
    }
    const bool below = folder && path_is_within(plan->current_folder, folder) &&
                       strcmp(plan->current_folder, folder) != 0;
    const char *start =
        below ? arena_format(study->arena, "^%s/.*",
                             literal_pattern(study->arena,
                                             slice_of(path_relative(study->arena,
                                                                    plan->current_folder, folder))))
              : "";
    buffer_format(
        study->top, "include: %s  # ",
        yaml_quoted(study->arena, arena_format(study->arena, "%s(?i:%s)$", start, endings)));
    buffer_format(study->top, TR(study->lang, "files so named that read as levels: %zu\n"),
                  study->levels);
    size_t excluded = 0;
    FOR_EACH (const Input, input, plan->inputs) {
        const Extension *extension = extension_of(tally, input);
        if (input->content || !extension || !extension->taken ||
            !path_is_within(below ? folder : input->folder->absolute, input->folder->absolute) ||
            table_get(&shapes, shape_of(input)) || excluded == MOST_EXCLUDED)
            continue;
        if (excluded++ == 0)
            buffer_format(study->top, "exclude:  # %s\n",
                          TR(study->lang, "these are no levels, and are not named like them"));
        buffer_format(
            study->top, "  - %s\n",
            yaml_quoted(
                study->arena,
                arena_format(study->arena, "^%s$",
                             literal_pattern(study->arena, slice_of(from_here(study, input))))));
    }
}

void learn_files(Study *study, Arena *scratch) {
    Plan *plan = study->plan;
    Tally extensions = {0};
    Probe probe = {.study = study, .scratch = scratch, .reader = arena_reader(study->arena)};
    FOR_EACH (Input, input, plan->inputs) {
        probe.input = input;
        keep_if_level(&probe);
        study->file++;
        if (input->content)
            tally_see(study, &extensions, slice_of(path_extension(input->path)), sizeof(Extension));
    }
    if (extensions.items.count == 0)
        give_up(study->arena, "%s",
                TR(study->lang, "no level found: no file here has a board section such as [map]"));
    bool all_default = true;
    const char *endings = choose_extensions(study, &extensions, &all_default);
    FOR_EACH (Input, input, plan->inputs) {
        const Extension *extension = extension_of(&extensions, input);
        input->content = extension && extension->taken ? input->content : NULL;
        study->levels += input->content != NULL;
    }
    if (!all_default)
        write_include(study, &extensions, endings);
    size_t kept = 0;
    FOR_EACH (const Input, input, plan->inputs)
        if (input->content)
            plan->inputs.items[kept++] = *input;
    plan->inputs.count = kept;
}
