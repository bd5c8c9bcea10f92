/* The syntax tree: screens, sections and lines over the untouched input. Any bytes parse; what is
 * wrong is recorded on the nodes, for rules to report. */
#ifndef SYNTAX_TREE_H
#define SYNTAX_TREE_H

#include "base/names.h"
#include "diag/source.h"

enum {
    MAX_FILE_SIZE = 1024 * 1024,
    MAX_SCREENS = 64,
    MAX_SECTION_KINDS = MOST_NAMES_IN_INDEX,
    UNKNOWN_SECTION = NO_NAME
};

typedef enum {
    SCOPE_PAIRS, /* It stands at the top level and holds pairs, which may be written as tags. */
    SCOPE_TOP,   /* It stands at the top level, and may be a bare name=value line. */
    SCOPE_SCREEN,
    SCOPE_BOARD,
    SCOPE_ANYWHERE,
} Scope;

/* All that the parser knows of the format: the sections' names and where they belong. */
typedef struct {
    NameIndex index;
    Scope scopes[MAX_SECTION_KINDS];
    bool bare_initials[256]; /* These characters start a name of SCOPE_TOP, in either case. */
    int16_t count;
} Vocabulary;

typedef enum { TOKEN_TEXT, TOKEN_COMMENT, TOKEN_TAG, TOKEN_BARE_SECTION } TokenType;

/* A line, or a part of one, without the blanks around it and the commas after it. */
typedef struct {
    const char *data;
    uint32_t size;
    int16_t kind; /* For a tag or a bare section, this is its place in the vocabulary. */
    uint8_t type;
    bool loosely_spelt; /* It is a known tag with capitals, spaces or a slash. */
} Token;

typedef enum {
    CLOSED,
    LACKS_CLOSING_TAG,
    LACKS_OPENING_TAG,
    MISSPELT_TAG,
    /* It opens as one known section and closes as another, so its contents are unknown. */
    MIXED_TAGS,
    CUT_SHORT,    /* The file ends inside it, so its contents are unknown. */
    NEVER_TAGGED, /* This screen is made of the board sections that stand outside any. */
} Closure;

typedef struct Section {
    Slice name;
    const Token *open, *close;       /* Either may be NULL. */
    const Token *body;               /* A screen has no body, since its sections point to it. */
    uint32_t body_count, line_count; /* The count of lines leaves out comments. */
    int32_t screen;                  /* This is its place among the screens, or -1. */
    int16_t kind;
    uint8_t closure;
    bool misplaced, has_comment;
} Section;

typedef VECTOR(Section) Sections;

/* Why a file has no tree to speak of. */
typedef enum {
    NOT_REFUSED,
    REFUSED_EMPTY,
    REFUSED_BINARY,
    REFUSED_TOO_LARGE,
    REFUSED_NO_SECTION,
    REFUSED_CONFLICT,
    REFUSED_ENCODING
} Refusal;

/* Tokens point into `text`: the input with full-width characters folded to ASCII, so that every
 * later step goes on with what the designer meant. tree_span leads back to the input's bytes. */
typedef struct {
    Slice bytes, text;
    /* There is one for each byte of `text`. It is NULL if nothing was folded. */
    const uint32_t *origins;
    VECTOR(Token) tokens;
    Sections sections, screens;
    Sections loose; /* These are runs of text outside any section, after the first tag. */
    Refusal refusal;
    Span refusal_span;
    uint64_t
        refused_hash; /* This is a hash of a refused file's bytes, which `bytes` may not keep. */
    bool has_loose_spelling;
    bool has_foreign_bytes; /* Some bytes are not UTF-8. */
    bool truncated;         /* The file ends inside a section, so all that is absent is unknown. */
} Tree;

void tree_parse(Tree *tree, Arena *arena, const Vocabulary *vocabulary, Slice bytes);

/* Returns the refusal that a file gets by its size or for a NUL byte, whatever its encoding. */
Refusal refusal_of_bytes(Slice bytes);
/* Makes the tree of a file whose bytes are not even looked at. */
void tree_refuse_bytes(Tree *tree, Refusal refusal, Slice bytes);

static inline Slice token_text(const Token *token) {
    return (Slice){token->data, token->size};
}

static inline Span tree_span(const Tree *tree, Slice text) {
    const Span span = {(uint32_t)(text.data - tree->text.data),
                       (uint32_t)(slice_end(text) - tree->text.data)};
    return tree->origins ? (Span){tree->origins[span.start], tree->origins[span.end]} : span;
}

static inline Span token_span(const Tree *tree, const Token *token) {
    return tree_span(tree, token_text(token));
}

/* The tag, or else the line, that stands for a section in messages. */
static inline const Token *section_head(const Section *section) {
    if (section->open)
        return section->open;
    return section->close ? section->close : section->body;
}

static inline bool section_is_readable(const Section *section) {
    return section->closure != CUT_SHORT && section->closure != MIXED_TAGS;
}

#define FOR_EACH_LINE(line, section)                                                               \
    for (const Token *line = (section)->body; line != (section)->body + (section)->body_count;     \
         line++)                                                                                   \
        if (line->type != TOKEN_COMMENT)

Slice tag_name(const Token *tag);
static inline int16_t vocabulary_find(const Vocabulary *vocabulary, Slice name) {
    return (int16_t)names_find(&vocabulary->index, name);
}

/* The known section that `name` is a typing slip of. */
int16_t vocabulary_guess(const Vocabulary *vocabulary, Slice name);

#endif
