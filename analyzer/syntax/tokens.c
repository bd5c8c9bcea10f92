/* Splits lines into tags, text and comments. */
#include "syntax/steps.h"

enum { LONGEST_TAG = 80 };

typedef struct {
    Parser *parser;
    bool may_have_comments;
    Token last_tag;
} Lexer;

static bool is_padding(char c) {
    /* Old editors leave a form feed between pages and Ctrl-Z at the end. */
    return is_blank(c) || c == '\f' || c == '\v' || c == '\x1A';
}

static inline Slice trim_line(Slice line) {
    /* Every padding character, and the comma, comes before '-' in ASCII. */
    while (line.size > 0 && line.data[line.size - 1] < '-' &&
           (is_padding(line.data[line.size - 1]) || line.data[line.size - 1] == ','))
        line.size--;
    while (line.size > 0 && line.data[0] < '!' && is_padding(line.data[0]))
        line = slice_after(line, 1);
    return line;
}

static inline void add_token(Lexer *lexer, TokenType type, Slice text, int16_t kind) {
    PUSH(lexer->parser->arena, lexer->parser->tree->tokens,
         (Token){text.data, (uint32_t)text.size, kind, (uint8_t)type, false});
}

Slice tag_name(const Token *tag) {
    const Slice text = token_text(tag);
    if (text.data[0] != '[' || text.data[text.size - 1] != ']')
        return text;
    const Slice name = slice_trim((Slice){text.data + 1, text.size - 2});
    return slice_starts(name, "/") ? slice_trim(slice_after(name, 1)) : name;
}

/* tag := "[" "/"? name "]", where a name is not data such as 1,2 */
static bool read_tag(Slice text, Token *tag) {
    if (text.size < 3 || text.data[0] != '[')
        return false;
    size_t size = 1;
    for (; size < MIN(text.size, LONGEST_TAG) && text.data[size] != ']'; size++)
        if (text.data[size] == '[' || text.data[size] == ',')
            return false;
    if (size == text.size || text.data[size] != ']')
        return false;
    *tag = (Token){text.data, (uint32_t)size + 1, UNKNOWN_SECTION, TOKEN_TAG, false};
    return tag_name(tag).size > 0;
}

static void add_tag(Lexer *lexer, Token tag) {
    Parser *parser = lexer->parser;
    if (slice_equal(token_text(&tag), token_text(&lexer->last_tag))) {
        tag.kind = lexer->last_tag.kind;
        tag.loosely_spelt = lexer->last_tag.loosely_spelt;
    } else {
        tag.kind = vocabulary_find(parser->vocabulary, tag_name(&tag));
        tag.loosely_spelt =
            tag.kind != UNKNOWN_SECTION &&
            !slice_equal((Slice){tag.data + 1, tag.size - 2}, parser->vocabulary->names[tag.kind]);
    }
    lexer->last_tag = tag;
    parser->tree->has_loose_spelling |= tag.loosely_spelt;
    parser->has_known_tag |= tag.kind != UNKNOWN_SECTION;
    parser->screen_tags += has_scope(parser, tag.kind, SCOPE_SCREEN);
    PUSH(parser->arena, parser->tags, (uint32_t)parser->tree->tokens.count);
    PUSH(parser->arena, parser->tree->tokens, tag);
}

/* A known tag that lost one bracket is a misspelt tag, not a line of data. */
static bool is_broken_tag(const Lexer *lexer, Slice line) {
    const bool opens = line.data[0] == '[';
    if (opens == (line.data[line.size - 1] == ']'))
        return false;
    return vocabulary_find(lexer->parser->vocabulary, (Slice){line.data + opens, line.size - 1}) !=
           UNKNOWN_SECTION;
}

static bool starts_comment(Slice text) {
    return text.data[0] == '#' || text.data[0] == ';' || slice_starts(text, "//");
}

/* Within a line, `;` is a separator, and `#` straight after a value is a mistyped value. */
static Slice before_comment(Slice text) {
    for (size_t i = 1; i < text.size; i++)
        if ((text.data[i] == '#' && is_blank(text.data[i - 1])) ||
            (text.data[i] == '/' && i + 1 < text.size && text.data[i + 1] == '/'))
            return slice_first(text, i);
    return text;
}

/* bare-section := top-level-name ("=" | ":") anything */
static int16_t bare_section_kind(const Parser *parser, Slice text) {
    if (text.size <= sizeof "radio" || !is_letter(text.data[0]) || !is_letter(text.data[4]))
        return UNKNOWN_SECTION;
    size_t size = 0;
    while (size < text.size && text.data[size] != '=' && text.data[size] != ':')
        size++;
    const int16_t kind =
        size < text.size ? vocabulary_find(parser->vocabulary, slice_trim(slice_first(text, size)))
                         : UNKNOWN_SECTION;
    return has_scope(parser, kind, SCOPE_TOP) ? kind : UNKNOWN_SECTION;
}

static inline void add_text(Lexer *lexer, Slice text) {
    if (text.size == 0)
        return;
    const Slice data = starts_comment(text)       ? slice_first(text, 0)
                       : lexer->may_have_comments ? before_comment(text)
                                                  : text;
    const Slice trimmed = data.size == text.size ? data : trim_line(data);
    if (trimmed.size > 0) {
        const int16_t kind = bare_section_kind(lexer->parser, trimmed);
        add_token(lexer, kind == UNKNOWN_SECTION ? TOKEN_TEXT : TOKEN_BARE_SECTION, trimmed, kind);
    }
    if (data.size < text.size)
        add_token(lexer, TOKEN_COMMENT, slice_after(text, data.size), UNKNOWN_SECTION);
}

/* The text of a one-line section runs to its own tag, or to a tag that ends the line. */
static Slice until_closing_tag(Slice rest, Slice name) {
    for (size_t i = 0; i < rest.size; i++) {
        Token tag;
        if (!read_tag(slice_after(rest, i), &tag))
            continue;
        const Slice text = slice_first(rest, i);
        if (slice_equal_any_case(tag_name(&tag), name) ||
            (i + tag.size == rest.size && before_comment(text).size == i))
            return text;
    }
    return rest;
}

/* tag-line := (tag text?)+ comment? */
static Slice add_tags(Lexer *lexer, Slice rest) {
    for (Token tag; read_tag(rest, &tag);) {
        add_tag(lexer, tag);
        rest = trim_line(slice_after(rest, tag.size));
        Token next;
        if (rest.size == 0 || starts_comment(rest))
            break;
        if (read_tag(rest, &next) && !is_digit(rest.data[1]))
            continue;
        const Slice text = until_closing_tag(rest, tag_name(&tag));
        add_text(lexer, trim_line(text));
        rest = slice_after(rest, text.size);
    }
    return rest;
}

static void note_conflict_marker(Parser *parser, Slice line) {
    const bool ends_marker = line.size == 7 || (line.size > 7 && line.data[7] == ' ');
    const bool decorated_title =
        line.size > 7 && (line.data[line.size - 1] == '>' || line.data[line.size - 1] == '<');
    if (slice_is(line, "======="))
        parser->conflict_divider = line.data;
    else if (!parser->conflict_marker && ends_marker && !decorated_title &&
             (slice_starts(line, "<<<<<<<") || slice_starts(line, ">>>>>>>")))
        parser->conflict_marker = line.data;
}

void read_tokens(Parser *parser) {
    Tree *tree = parser->tree;
    const Slice text = slice_without_bom(tree->text);
    Lexer lexer = {.parser = parser,
                   .may_have_comments = slice_has(text, '#') || slice_has(text, '/')};
    tree->tokens.capacity = text.size / 8 + 8;
    tree->tokens.items = arena_alloc(parser->arena, tree->tokens.capacity * sizeof(Token));
    LineReader reader = lines_of(text);
    for (Slice line; lines_next(&reader, &line);) {
        line = trim_line(line);
        if (line.size == 0)
            continue;
        if (line.data[0] >= '<' && line.data[0] <= '>')
            note_conflict_marker(parser, line);
        if (is_broken_tag(&lexer, line))
            add_tag(&lexer,
                    (Token){line.data, (uint32_t)line.size, UNKNOWN_SECTION, TOKEN_TAG, false});
        else
            add_text(&lexer, line.data[0] == '[' ? add_tags(&lexer, line) : line);
    }
}
