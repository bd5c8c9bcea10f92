#include "settings/values.h"

#include "settings/glob.h"

enum { LONGEST_NAME = 64 };

const Pattern *read_pattern(const NodeReader *reader, const Node *node, PatternMode mode,
                            const char *owner) {
    Pattern *pattern = NEW(reader->arena, Pattern);
    pattern->source = node_text(reader, node);
    pattern->folder_above = reader->folder_above;
    pattern->inherited = reader->inherited;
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

Severity read_severity(const NodeReader *reader, const Node *node, Severity lowest,
                       Severity highest) {
    return choose_severity(node_word(reader, node), lowest, highest);
}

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
