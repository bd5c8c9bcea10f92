/* The top level of levellint.yaml. */
#include "settings/parts.h"

#include "base/path.h"

void require_patterns_finished(const Matcher *matcher, Arena *arena, Lang lang) {
    if (!matcher->failed)
        return;
    if (matcher->subject_too_long)
        give_up(arena,
                TR(lang, "the pattern of %s was stopped: it met a line longer than %d bytes"),
                matcher->failed->owner, LONGEST_SUBJECT);
    give_up(arena,
            TR(lang,
               "the pattern of %s was stopped: it needs too much time or memory; make it simpler"),
            matcher->failed->owner);
}

/* A later file's value replaces an earlier one's, except that all of them add to `exclude`. */
static void read_plain_keys(const SettingsFile *file, Settings *settings) {
    const NodeReader *reader = &file->reader;
    const Node *const *top = file->top;
    for (size_t key = 0; key < TOP_KEYS; key++)
        if (top[key])
            settings->top[key] = top[key];
    if (top[TOP_INCLUDE])
        settings->include =
            read_path_patterns(reader, top[TOP_INCLUDE], top_key_names[TOP_INCLUDE]);
    const Patterns exclude =
        read_path_patterns(reader, top[TOP_EXCLUDE], top_key_names[TOP_EXCLUDE]);
    FOR_EACH (const Pattern *const, pattern, exclude)
        PUSH(reader->arena, settings->exclude, *pattern);
    if (top[TOP_BASELINE])
        settings->baseline =
            path_absolute(reader->arena, reader->folder, node_text(reader, top[TOP_BASELINE]));
    if (top[TOP_FAIL_ON])
        settings->fail_on = read_severity(reader, top[TOP_FAIL_ON], SEVERITY_NOTE, SEVERITY_NEVER);
    if (top[TOP_CHECK_CORPUS])
        settings->checks_corpus = node_flag(reader, top[TOP_CHECK_CORPUS]);
}

/* The order matters: house rules may name a studio's own sections, and `rules` may name house
 * rules. */
Settings *settings_read(Arena *arena, Lang lang, const Choices *choices, const char *name,
                        const char *path, Slice bytes) {
    Settings *settings = NEW(arena, Settings);
    settings->name = name;
    settings->path = path;
    settings->outermost_folder = settings->folder = path ? path_parent(arena, path) : NULL;
    settings->lang = lang;
    settings->fail_on = SEVERITY_ERROR;
    const SettingsFiles files = read_files(arena, settings, choices, bytes);
    FOR_EACH (const SettingsFile, file, files)
        read_plain_keys(file, settings);
    read_format(&files, settings, &choices->sets);
    settings->rules = rules_built_in(arena);
    read_house_rules(&files, settings, &choices->files);
    settings->rule_filters = rule_filters_of(arena, &settings->rules);
    read_rules(&files, settings, choices);
    return settings;
}
