/* Splits lines into tags, text and comments. */
#include "syntax/steps.h"

enum { LONGEST_TAG = 80 };

typedef struct {
    Parser *parser;
    bool may_have_comments;
} Lexer;

/* What a character means to the lexer. Most have none of these classes. */
enum { PADDING = 1, COMMA = 2, OPENING = 4, CLOSING = 8, COMMENT_SIGN = 16, CONFLICT_SIGN = 32 };

static inline bool is_of_class(char c, uint8_t wanted) {
    /* Old editors leave a form feed between pages and Ctrl-Z at the end. */
    static const uint8_t classes[256] = {
        [' '] = PADDING,       ['\t'] = PADDING,     ['\f'] = PADDING,     ['\v'] = PADDING,
        ['\x1A'] = PADDING,    [','] = COMMA,        ['['] = OPENING,      [']'] = CLOSING,
        ['#'] = COMMENT_SIGN,  [';'] = COMMENT_SIGN, ['/'] = COMMENT_SIGN, ['<'] = CONFLICT_SIGN,
        ['='] = CONFLICT_SIGN, ['>'] = CONFLICT_SIGN};
    return (classes[(uint8_t)c] & wanted) != 0;
}

static inline Slice trim_line(Slice line) {
    while (line.size > 0 && is_of_class(line.data[line.size - 1], PADDING | COMMA))
        line.size--;
    while (line.size > 0 && is_of_class(line.data[0], PADDING))
        line = slice_after(line, 1);
    return line;
}

static inline void put_token(Token *token, TokenType type, Slice text, int16_t kind) {
    token->data = text.data;
    token->size = (uint32_t)text.size;
    token->kind = kind;
    token->type = (uint8_t)type;
    token->loosely_spelt = false;
}

static inline void add_token(Lexer *lexer, TokenType type, Slice text, int16_t kind) {
    put_token(APPEND(lexer->parser->arena, lexer->parser->tree->tokens), type, text, kind);
}

static inline Slice name_in_brackets(Slice text) {
    const Slice name = slice_trim((Slice){text.data + 1, text.size - 2});
    return slice_starts(name, "/") ? slice_trim(slice_after(name, 1)) : name;
}

/* A tag that lost a bracket is its own name, so that no known section matches it. */
Slice tag_name(const Token *tag) {
    const Slice text = token_text(tag);
    if (text.data[0] != '[' || text.data[text.size - 1] != ']')
        return text;
    return name_in_brackets(text);
}

typedef struct {
    Slice text, name;
} Tag;

/* tag := "[" "/"? name "]", where a name is not data such as 1,2 */
static inline bool read_tag(Slice text, Tag *tag) {
    if (text.size < 3 || text.data[0] != '[')
        return false;
    const size_t last = MIN(text.size - 1, LONGEST_TAG);
    size_t end = 1;
    while (end < last && !is_of_class(text.data[end], OPENING | CLOSING | COMMA))
        end++;
    if (text.data[end] != ']')
        return false;
    tag->text = slice_first(text, end + 1);
    tag->name = name_in_brackets(tag->text);
    return tag->name.size > 0;
}

/* The tags are also listed apart from the other tokens, since pairing looks only at them. */
static inline void add_tag(Lexer *lexer, Slice text, int16_t kind) {
    Parser *parser = lexer->parser;
    parser->has_known_tag |= kind != UNKNOWN_SECTION;
    parser->screen_tags += has_scope(parser, kind, SCOPE_SCREEN);
    PUSH(parser->arena, parser->tags, (uint32_t)parser->tree->tokens.count);
    add_token(lexer, TOKEN_TAG, text, kind);
}

/* numbered-screen := "screen" ("_" | "-" | " ")? digit+ */
static int16_t numbered_screen_kind(const Parser *parser, Slice name) {
    const size_t whole = name.size;
    while (name.size > 0 && is_digit(name.data[name.size - 1]))
        name.size--;
    if (name.size == whole || name.size == 0)
        return UNKNOWN_SECTION;
    if (strchr("_- ", name.data[name.size - 1]))
        name.size--;
    const int16_t kind = vocabulary_find(parser->vocabulary, name);
    return has_scope(parser, kind, SCOPE_SCREEN) ? kind : UNKNOWN_SECTION;
}

/* Returns the section if the text is its tag, in the documented spelling, and nothing more. */
static inline int16_t exact_tag_kind(const Parser *parser, Slice text) {
    assert(text.data[0] == '[');
    if (text.size < 3 || text.data[text.size - 1] != ']')
        return UNKNOWN_SECTION;
    return (int16_t)names_find_exactly(&parser->vocabulary->index,
                                       (Slice){text.data + 1, text.size - 2});
}

/* [Map], [ map ] and [/map] all mean [map]. They are marked, so that a rule can offer to respell
 * them. */
static void add_tag_in_any_spelling(Lexer *lexer, const Tag *tag) {
    Parser *parser = lexer->parser;
    int16_t kind = exact_tag_kind(parser, tag->text);
    bool loosely_spelt = false;
    if (kind == UNKNOWN_SECTION) {
        kind = vocabulary_find(parser->vocabulary, tag->name);
        loosely_spelt = kind != UNKNOWN_SECTION;
    }
    if (kind == UNKNOWN_SECTION)
        kind = numbered_screen_kind(parser, tag->name);
    add_tag(lexer, tag->text, kind);
    parser->tree->tokens.items[parser->tree->tokens.count - 1].loosely_spelt = loosely_spelt;
    parser->tree->has_loose_spelling |= loosely_spelt;
}

/* A known tag that lost one bracket is a misspelt tag, not a line of data. */
static bool is_broken_tag(const Lexer *lexer, Slice line) {
    const bool opens = line.data[0] == '[';
    if (opens == (line.data[line.size - 1] == ']'))
        return false;
    if (slice_end(line) == slice_end(lexer->parser->tree->text))
        return false; /* The file was cut short. */
    return vocabulary_find(lexer->parser->vocabulary, (Slice){line.data + opens, line.size - 1}) !=
           UNKNOWN_SECTION;
}

static inline bool starts_comment(Slice text) {
    return is_of_class(text.data[0], COMMENT_SIGN) &&
           (text.data[0] != '/' || slice_starts(text, "//"));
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
static inline int16_t bare_section_kind(const Parser *parser, Slice text) {
    if (!parser->vocabulary->bare_initials[(uint8_t)text.data[0]])
        return UNKNOWN_SECTION;
    size_t size = 0;
    while (size < text.size && text.data[size] != '=' && text.data[size] != ':')
        size++;
    if (size == text.size)
        return UNKNOWN_SECTION;
    const int16_t kind = vocabulary_find(parser->vocabulary, slice_trim(slice_first(text, size)));
    return has_scope(parser, kind, SCOPE_TOP) ? kind : UNKNOWN_SECTION;
}

/* Adds what a line holds besides tags: its data, its comment, or both. */
static inline void add_text(Lexer *lexer, Slice text) {
    if (text.size == 0)
        return;
    Slice data = text;
    if (starts_comment(text))
        data.size = 0;
    else if (lexer->may_have_comments)
        data = before_comment(text);
    const Slice trimmed = data.size == text.size ? data : trim_line(data);
    if (trimmed.size > 0) {
        const int16_t kind = bare_section_kind(lexer->parser, trimmed);
        add_token(lexer, kind == UNKNOWN_SECTION ? TOKEN_TEXT : TOKEN_BARE_SECTION, trimmed, kind);
    }
    if (data.size == text.size)
        return;
    add_token(lexer, TOKEN_COMMENT, slice_after(text, data.size), UNKNOWN_SECTION);
    lexer->parser->has_comment = true;
}

/* The text of a one-line section runs to its own tag, or to a tag that ends the line. */
static Slice until_closing_tag(Slice rest, Slice name) {
    for (size_t i = 0; i < rest.size; i++) {
        Tag tag;
        if (!read_tag(slice_after(rest, i), &tag))
            continue;
        const Slice text = slice_first(rest, i);
        if (slice_equal_any_case(tag.name, name) ||
            (i + tag.text.size == rest.size && before_comment(text).size == i))
            return text;
    }
    return rest;
}

/* tag-line := (tag text?)+ comment? */
static Slice add_tags(Lexer *lexer, Slice rest) {
    for (Tag tag; read_tag(rest, &tag);) {
        add_tag_in_any_spelling(lexer, &tag);
        rest = trim_line(slice_after(rest, tag.text.size));
        Tag next;
        if (rest.size == 0 || starts_comment(rest))
            break;
        if (read_tag(rest, &next) && !is_digit(rest.data[1]))
            continue;
        const Slice text = until_closing_tag(rest, tag.name);
        add_text(lexer, trim_line(text));
        rest = slice_after(rest, text.size);
    }
    return rest;
}

/* Git's markers are seven signs, alone or before a branch's name. A title such as `<<<<<<< Level 3
 * >>>>>>>` is none. */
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

/* line := tag-line | text? comment? */
static void add_line(Lexer *lexer, Slice line) {
    line = trim_line(line);
    if (line.size == 0)
        return;
    if (is_of_class(line.data[0], CONFLICT_SIGN))
        note_conflict_marker(lexer->parser, line);
    const bool starts_with_tag = line.data[0] == '[';
    const int16_t kind = starts_with_tag ? exact_tag_kind(lexer->parser, line) : UNKNOWN_SECTION;
    if (kind != UNKNOWN_SECTION || is_broken_tag(lexer, line))
        add_tag(lexer, line, kind);
    else
        add_text(lexer, starts_with_tag ? add_tags(lexer, line) : line);
}

void read_tokens(Parser *parser) {
    Tree *tree = parser->tree;
    const Slice text = slice_without_bom(tree->text);
    /* Most files have neither sign, and then no line needs searching for a comment. */
    const bool may_have_comments = slice_has(text, '#') || slice_has(text, '/');
    Lexer lexer = {.parser = parser, .may_have_comments = may_have_comments};
    /* These are guesses, which spare most files any growing. */
    RESERVE(parser->arena, tree->tokens, text.size / 6 + 8);
    RESERVE(parser->arena, parser->tags, text.size / 32 + 8);
    LineReader reader = lines_of(text);
    for (Slice line; lines_next(&reader, &line);)
        add_line(&lexer, line);
}
