/* The steps of tree_parse, in order. */
#ifndef SYNTAX_STEPS_H
#define SYNTAX_STEPS_H

#include "syntax/tree.h"

typedef struct {
    Tree *tree;
    Arena *arena;
    const Vocabulary *vocabulary;
    VECTOR(uint32_t) tags; /* These are places among the tokens. */
    bool has_known_tag, has_comment;
    const char *conflict_marker, *conflict_divider;
    bool ini_style;
    size_t screen_tags;
} Parser;

void fold_full_width(Tree *tree, Arena *arena);
void read_tokens(Parser *parser);
/* Leaves each [screen] tag among the sections, as one of SCOPE_SCREEN with only `open`. */
void pair_tags(Parser *parser);
void nest_screens(Parser *parser);

static inline bool has_scope(const Parser *parser, int16_t kind, Scope scope) {
    return kind != UNKNOWN_SECTION && parser->vocabulary->scopes[kind] == scope;
}

static inline bool is_top_level(const Parser *parser, int16_t kind) {
    return has_scope(parser, kind, SCOPE_PAIRS) || has_scope(parser, kind, SCOPE_TOP);
}

#endif
