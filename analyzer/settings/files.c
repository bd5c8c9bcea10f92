/* Reads a settings file into nodes, and follows `extends`. */
#include "settings/parts.h"

#include "base/path.h"

enum { MOST_FILES = 16 };

const char *const top_key_names[TOP_KEYS] = {
    [TOP_INCLUDE] = "include",     [TOP_EXCLUDE] = "exclude",
    [TOP_BASELINE] = "baseline",   [TOP_FAIL_ON] = "fail-on",
    [TOP_LANG] = "lang",           [TOP_CHECK_CORPUS] = "check-corpus",
    [TOP_EXTENDS] = "extends",     [TOP_REQUIRED_VERSION] = "required-version",
    [TOP_FORMAT] = "format",       [TOP_RULES] = "rules",
    [TOP_OVERRIDES] = "overrides", [TOP_HOUSE_RULES] = "house-rules"};

NamedFile read_named_file(const NodeReader *reader, const FileReader *files, const Node *node,
                          const char *extension, const char *other_extension) {
    Arena *arena = reader->arena;
    char *written = arena_string(arena, slice_of(node_text(reader, node)));
    /* Settings are shared among systems, so a path that was typed on Windows must work anywhere. */
    for (char *at = written; (at = strchr(at, '\\'));)
        *at = '/';
    NamedFile file = {.absolute = path_absolute(arena, reader->folder, written)};
    const char *origin_folder =
        arena_string(arena, slice_between(node->origin, path_name(node->origin)));
    /* Messages show a relative path from where they show the settings file. */
    const char *shown = written;
    if (!path_is_absolute(written))
        shown = arena_format(arena, "%s%s", origin_folder, written);
    file.shown = text_visible(arena, shown);

    /* A mistake in a file is quoted, so settings must not be able to name just any file. */
    const Slice ending = slice_of(path_extension(written));
    if (!slice_is(ending, extension) && !slice_is(ending, other_extension))
        node_fail(reader, node, N_("this must name a file that ends in %s"), extension);
    Buffer *bytes = arena_buffer(arena);
    OsError error = ENOENT;
    if (files->read)
        error = files->read(files->context, file.absolute, MAX_SETTINGS_SIZE + 1, bytes);
    if (error)
        node_fail(reader, node, N_("cannot read %s: %s"), file.shown,
                  error_reason(reader->lang, error));
    file.bytes = buffer_slice(bytes);
    if (file.bytes.size > MAX_SETTINGS_SIZE)
        node_fail(reader, node, N_("%s is larger than the limit of %d KiB"), file.shown,
                  MAX_SETTINGS_SIZE / 1024);
    return file;
}

/* Finds a key before the others are looked at. Returns NULL if it has no value. */
static const Node *early_value(const Node *root, TopKey key) {
    for (size_t i = 0; root && root->type == NODE_MAP && i < root->children.count / 2; i++)
        if (slice_is(slice_of(node_key(root, i)->text), top_key_names[key]) &&
            node_value(root, i)->type != NODE_EMPTY)
            return node_value(root, i);
    return NULL;
}

/* The language comes first, so that the file's other mistakes are named in it. The version comes
 * next, since a key that we do not know may only be a later release's. */
static void read_top_keys(SettingsFile *file, const Node *root, Lang *chosen) {
    const Node *language = early_value(root, TOP_LANG);
    const Lang written =
        language ? lang_named(slice_of(node_text(&file->reader, language))) : LANG_UNSET;
    if (language && written == LANG_UNSET)
        node_fail(&file->reader, language, N_("the language must be `en` or `zh`"));
    if (*chosen == LANG_UNSET)
        *chosen = written;
    if (*chosen != LANG_UNSET)
        file->reader.lang = *chosen;
    if (early_value(root, TOP_REQUIRED_VERSION))
        require_version(&file->reader, early_value(root, TOP_REQUIRED_VERSION));
    node_fields(&file->reader, root, top_key_names, TOP_KEYS, file->top);
}

/* The path patterns of a file further up stay relative to its own folder. Those of a file that
 * lies anywhere else are taken as if they stood in the file that extends it. */
static NodeReader reader_for_base(const NodeReader *child, Settings *settings,
                                  const char *absolute) {
    NodeReader reader = *child;
    reader.folder = path_parent(reader.arena, absolute);
    reader.inherited = true;
    if (path_is_within(reader.folder, settings->outermost_folder) &&
        strcmp(reader.folder, settings->folder) != 0) {
        reader.folder_above = path_relative(reader.arena, reader.folder, settings->folder);
        settings->outermost_folder = reader.folder;
    }
    return reader;
}

/* Follows `extends` from the nearest file outwards, and returns the files the other way round, so
 * that a later one wins. */
SettingsFiles read_files(Arena *arena, Settings *settings, const Choices *choices, Slice bytes) {
    SettingsFile chain[MOST_FILES] = {
        {.reader = {arena, settings->lang, settings->folder, NULL, false}}};
    Lang chosen = choices->lang;
    if (bytes.size > MAX_SETTINGS_SIZE)
        give_up(arena, TR(settings->lang, "%s is larger than the limit of %d KiB"), settings->name,
                MAX_SETTINGS_SIZE / 1024);
    read_top_keys(&chain[0],
                  settings->name ? yaml_read(&chain[0].reader, settings->name, 1, bytes) : NULL,
                  &chosen);

    size_t count = 1;
    for (; chain[count - 1].top[TOP_EXTENDS]; count++) {
        const SettingsFile *child = &chain[count - 1];
        if (count == MOST_FILES)
            node_fail(&chain[0].reader, chain[0].top[TOP_EXTENDS],
                      N_("`extends` leads in a circle, or through more than %d files"), MOST_FILES);
        const NamedFile base = read_named_file(&child->reader, &choices->files,
                                               child->top[TOP_EXTENDS], ".yaml", ".yml");
        chain[count].reader = reader_for_base(&child->reader, settings, base.absolute);
        read_top_keys(&chain[count], yaml_read(&chain[count].reader, base.shown, 1, base.bytes),
                      &chosen);
    }

    settings->lang = chain[count - 1].reader.lang;
    SettingsFiles files = {0};
    while (count-- > 0) {
        chain[count].reader.lang = settings->lang;
        PUSH(arena, files, chain[count]);
    }
    return files;
}
