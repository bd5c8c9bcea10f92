#include "settings/values.h"

#include "settings/glob.h"

enum { LONGEST_NAME = 64 };

const Pattern *read_pattern(const NodeReader *reader, TypedWord word, PatternMode mode,
                            const char *owner) {
    Pattern *pattern = NEW(reader->arena, Pattern);
    pattern->source = word.text;
    pattern->folder_above = reader->folder_above;
    pattern->inherited = reader->inherited;
    pattern->owner = arena_format(reader->arena, "`%s` (%s)", owner, word.place);
    const char *reason = pattern_compile(reader->arena, pattern, mode);
    const char *meant =
        reason && *pattern->source == '*' ? pattern_for_glob(reader->arena, pattern->source) : NULL;
    if (meant)
        word_fail(word,
                  N_("`%s` is a glob, but PCRE2 patterns are expected here; for paths, write '%s'"),
                  word_quoted(word), text_visible(reader->arena, meant));
    if (reason)
        word_fail(word, N_("`%s` is not a valid PCRE2 pattern: %s"), word_quoted(word), reason);
    return pattern;
}

Patterns read_path_patterns(const NodeReader *reader, const Node *node, const char *owner) {
    Patterns patterns = {0};
    if (!node)
        return patterns;
    /* A comma belongs to a pattern, so one text is not split. */
    if (node->type == NODE_TEXT) {
        if (*node->text)
            PUSH(reader->arena, patterns,
                 read_pattern(reader, node_word(reader, node), PATTERN_SEARCH, owner));
        return patterns;
    }
    const Words words = node_words(reader, node);
    FOR_EACH (const TypedWord, word, words)
        PUSH(reader->arena, patterns, read_pattern(reader, *word, PATTERN_SEARCH, owner));
    return patterns;
}

Severity read_severity(const NodeReader *reader, const Node *node, Severity lowest,
                       Severity highest) {
    return choose_severity(node_word(reader, node), lowest, highest);
}

/* Letters of any script are allowed, so that a studio can name things in Chinese. */
bool is_plain_name(Slice name) {
    bool plain =
        name.size > 0 && name.size <= LONGEST_NAME && name.data[0] != '-' && text_is_utf8(name);
    while (plain && name.size > 0) {
        const int32_t c = text_next(&name);
        if (c >= 0x80)
            plain = !character_is_hidden(c);
        else
            plain = is_letter((char)c) || is_digit((char)c) || c == '-' || c == '_' || c == '.';
    }
    return plain;
}

void require_plain_name(TypedWord name) {
    if (!is_plain_name(slice_of(name.text)))
        word_fail(name,
                  N_("the name `%s` may have only letters, digits, `-`, `_` and `.`, and at most "
                     "%d bytes"),
                  word_quoted(name), LONGEST_NAME);
}
