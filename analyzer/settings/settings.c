/* The top level of levellint.yaml, and the readers that its parts share. */
#include "settings/settings.h"

#include "base/path.h"
#include "settings/glob.h"

const char *const top_key_names[TOP_KEYS] = {"include", "exclude",   "baseline",
                                             "fail-on", "lang",      "format",
                                             "rules",   "overrides", "house-rules"};

const Pattern *read_pattern(const NodeReader *reader, const Node *node, PatternMode mode,
                            const char *owner) {
    Pattern *pattern = NEW(reader->arena, Pattern);
    pattern->source = node_text(reader, node);
    pattern->owner =
        arena_format(reader->arena, "`%s` (%s)", owner, node_place(reader->arena, node));
    const char *reason = pattern_compile(reader->arena, pattern, mode);
    const char *meant =
        reason && *pattern->source == '*' ? pattern_for_glob(reader->arena, pattern->source) : NULL;
    if (meant)
        node_fail(reader, node,
                  N_("`%s` is a glob, but PCRE2 patterns are expected here; for paths, write '%s'"),
                  text_quote(reader->arena, slice_of(pattern->source)),
                  text_visible(reader->arena, meant));
    if (reason)
        node_fail(reader, node, N_("`%s` is not a valid PCRE2 pattern: %s"),
                  text_quote(reader->arena, slice_of(pattern->source)), reason);
    return pattern;
}

Patterns read_path_patterns(const NodeReader *reader, const Node *node, const char *owner) {
    Patterns patterns = {0};
    const Node *list = node ? node_list(reader, node, false) : NULL;
    for (size_t i = 0; list && i < list->children.count; i++)
        PUSH(reader->arena, patterns,
             read_pattern(reader, list->children.items[i], PATTERN_SEARCH, owner));
    return patterns;
}

bool patterns_match(const Patterns *patterns, Arena *arena, Matcher *matcher, const char *path) {
    FOR_EACH (const Pattern *const, pattern, *patterns)
        if (pattern_match(*pattern, matcher, arena, slice_of(path), NULL))
            return true;
    return false;
}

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

Severity read_severity(const NodeReader *reader, const Node *node, Severity lowest,
                       Severity highest) {
    const char *names[SEVERITY_NEVER + 1];
    for (Severity severity = lowest; severity <= highest; severity++)
        names[severity - lowest] = severity_name(severity);
    return (Severity)(lowest + node_choice(reader, node, names, highest - lowest + 1));
}

enum { LONGEST_NAME = 64 };

bool is_plain_name(Slice name) {
    bool plain =
        name.size > 0 && name.size <= LONGEST_NAME && name.data[0] != '-' && text_is_utf8(name);
    while (plain && name.size > 0) {
        const int32_t c = text_next(&name);
        plain = c >= 0x80
                    ? !character_is_hidden(c)
                    : is_letter((char)c) || is_digit((char)c) || c == '-' || c == '_' || c == '.';
    }
    return plain;
}

void require_plain_name(const NodeReader *reader, const Node *name) {
    if (!is_plain_name(slice_of(node_text(reader, name))))
        node_fail(reader, name,
                  N_("the name `%s` may have only letters, digits, `-`, `_` and `.`, and at most "
                     "%d bytes"),
                  text_quote(reader->arena, slice_of(name->text)), LONGEST_NAME);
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
    settings->lang = reader.lang = choices->lang ? choices->lang : written ? written : lang;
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
    read_rules(&reader, settings, choices);
    return settings;
}
