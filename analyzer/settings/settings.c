/* The top level of levellint.yaml. */
#include "settings/parts.h"

#include "base/path.h"

const char *const top_key_names[TOP_KEYS] = {"include", "exclude",   "baseline",
                                             "fail-on", "lang",      "format",
                                             "rules",   "overrides", "house-rules"};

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

/* The language comes first, so that the file's other mistakes are named in it. */
static Lang find_language(const NodeReader *reader, const Node *root) {
    for (size_t i = 0; root->type == NODE_MAP && i < root->children.count / 2; i++) {
        const Node *value = node_value(root, i);
        if (!slice_is(slice_of(node_key(root, i)->text), top_key_names[TOP_LANG]) ||
            value->type == NODE_EMPTY)
            continue;
        const Lang lang = lang_named(slice_of(node_text(reader, value)));
        if (lang == LANG_UNSET)
            node_fail(reader, value, N_("the language must be `en` or `zh`"));
        return lang;
    }
    return LANG_UNSET;
}

const Settings *settings_read(Arena *arena, Lang lang, const Choices *choices, const char *name,
                              const char *path, Slice bytes) {
    NodeReader reader = {arena, lang};
    Settings *settings = NEW(arena, Settings);
    settings->name = name;
    settings->path = path;
    const char *folder = settings->folder = path ? path_parent(arena, path) : NULL;
    if (bytes.size > MAX_SETTINGS_SIZE)
        give_up(arena, TR(lang, "%s is larger than the limit of %d KiB"), name,
                MAX_SETTINGS_SIZE / 1024);
    const Node *root = name ? yaml_read(&reader, name, 1, bytes) : NULL;
    const Lang written = root ? find_language(&reader, root) : LANG_UNSET;
    if (choices->lang != LANG_UNSET)
        reader.lang = choices->lang;
    else if (written != LANG_UNSET)
        reader.lang = written;
    settings->lang = reader.lang;
    const Node **top = settings->top;
    node_fields(&reader, root, top_key_names, TOP_KEYS, top);
    settings->include = read_path_patterns(&reader, top[TOP_INCLUDE], top_key_names[TOP_INCLUDE]);
    settings->exclude = read_path_patterns(&reader, top[TOP_EXCLUDE], top_key_names[TOP_EXCLUDE]);
    settings->baseline = top[TOP_BASELINE]
                             ? path_absolute(arena, folder, node_text(&reader, top[TOP_BASELINE]))
                             : NULL;
    settings->fail_on =
        top[TOP_FAIL_ON] ? read_severity(&reader, top[TOP_FAIL_ON], SEVERITY_NOTE, SEVERITY_NEVER)
                         : SEVERITY_ERROR;
    read_format(&reader, settings, &choices->sets);
    settings->rules = rules_built_in(arena);
    read_house_rules(&reader, settings);
    read_rules(&reader, settings, choices);
    return settings;
}
