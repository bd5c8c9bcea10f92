/* Runs the parser's steps in order, and refuses a file in which they find no level. */
#include "syntax/steps.h"

#include "base/hash.h"
#include "base/text.h"

enum { MARKER_SIZE = 7 };

/* Each offer that is taken is closer than the one before, so the last one wins. */
int16_t vocabulary_guess(const Vocabulary *vocabulary, Slice name) {
    Suggestion suggestion = {.typed = name};
    int16_t best = UNKNOWN_SECTION;
    for (int16_t kind = 0; kind < vocabulary->count; kind++)
        if (suggestion_offer(&suggestion, vocabulary->index.names[kind].data))
            best = kind;
    return best;
}

/* Whatever was parsed so far is dropped, so that rules cannot report on it. */
static void refuse(Tree *tree, Refusal refusal, Span span) {
    *tree =
        (Tree){.bytes = tree->bytes, .text = tree->bytes, .refusal = refusal, .refusal_span = span};
}

/* Alone, ======= is a marker only among data: elsewhere it may underline a title. */
static const char *find_divider(const Parser *parser) {
    FOR_EACH (const Section, section, parser->tree->sections) {
        if (!has_scope(parser, section->kind, SCOPE_BOARD) &&
            !has_scope(parser, section->kind, SCOPE_PAIRS))
            continue;
        FOR_EACH_LINE (line, section)
            if (slice_is(token_text(line), "======="))
                return line->data;
    }
    return NULL;
}

Refusal refusal_of_bytes(Slice bytes) {
    if (bytes.size > MAX_FILE_SIZE)
        return REFUSED_TOO_LARGE;
    return slice_has(bytes, '\0') ? REFUSED_BINARY : NOT_REFUSED;
}

void tree_refuse_bytes(Tree *tree, Refusal refusal, Slice bytes) {
    *tree = (Tree){
        .bytes = NO_TEXT, .text = NO_TEXT, .refusal = refusal, .refused_hash = hash_bytes(bytes)};
}

void tree_parse(Tree *tree, Arena *arena, const Vocabulary *vocabulary, Slice bytes) {
    *tree = (Tree){.bytes = bytes, .text = bytes};
    const Refusal refusal = refusal_of_bytes(bytes);
    if (refusal != NOT_REFUSED) {
        tree_refuse_bytes(tree, refusal, bytes);
        return;
    }
    Parser parser = {.tree = tree, .arena = arena, .vocabulary = vocabulary};
    fold_full_width(tree, arena);
    read_tokens(&parser);
    if (!parser.has_known_tag) {
        const bool empty = tree->tokens.count == 0;
        refuse(tree, empty ? REFUSED_EMPTY : REFUSED_NO_SECTION,
               empty ? (Span){0, 0} : token_span(tree, tree->tokens.items));
        return;
    }
    pair_tags(&parser);
    nest_screens(&parser);
    /* A merge conflict holds two versions of the level, and neither can be judged. */
    const char *marker = parser.conflict_marker;
    if (!marker && parser.conflict_divider)
        marker = find_divider(&parser);
    if (marker)
        refuse(tree, REFUSED_CONFLICT, tree_span(tree, (Slice){marker, MARKER_SIZE}));
}
