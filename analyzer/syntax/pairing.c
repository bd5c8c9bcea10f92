/* Pairs tags into sections. A section opens and closes with the same tag, so a missing one does
 * not say which it was; the rules here choose the reading with the fewest faults. */
#include "syntax/steps.h"

#include "base/text.h"

typedef struct {
    Parser *parser;
    const Token *unclaimed; /* This is the first token that no section has taken. */
    const Token *title;
    bool seen_section;
} Pairing;

static const Token *tokens_end(const Parser *parser) {
    return parser->tree->tokens.items + parser->tree->tokens.count;
}

/* Past the last tag this gives the end of the tokens, so that the last section has an end too. */
static const Token *tag_at(const Parser *parser, size_t index) {
    if (index >= parser->tags.count)
        return tokens_end(parser);
    return &parser->tree->tokens.items[parser->tags.items[index]];
}

/* Known tags are compared by their kind, and unknown ones by their names. */
static inline bool same_tag(const Token *a, const Token *b) {
    return a->kind == b->kind &&
           (a->kind != UNKNOWN_SECTION || slice_equal_any_case(tag_name(a), tag_name(b)));
}

/* Two [screen] tags in a row are no pair: one ends a screen, and the other starts the next. */
static inline bool pairs_with_next(const Parser *parser, size_t index) {
    return index + 1 < parser->tags.count &&
           same_tag(tag_at(parser, index), tag_at(parser, index + 1)) &&
           !has_scope(parser, tag_at(parser, index)->kind, SCOPE_SCREEN);
}

static bool has_data(const Token *from, const Token *to) {
    for (; from < to; from++)
        if (from->type == TOKEN_TEXT)
            return true;
    return false;
}

static bool data_follows(const Parser *parser, size_t index) {
    return has_data(tag_at(parser, index) + 1, tag_at(parser, index + 1));
}

/* `named` is the token that gives the section its kind and name. The body runs from `from` up to
 * `to`. */
static inline Section make_section(const Parser *parser, const Token *named, const Token *from,
                                   const Token *to) {
    Slice name = NO_TEXT;
    if (named->kind != UNKNOWN_SECTION)
        name = parser->vocabulary->index.names[named->kind];
    else if (named->type == TOKEN_TAG)
        name = tag_name(named);
    Section section = {.name = name,
                       .kind = named->kind,
                       .body = from,
                       .body_count = (uint32_t)(to - from),
                       .line_count = (uint32_t)(to - from),
                       .screen = -1};
    for (; parser->has_comment && from < to; from++)
        section.line_count -= from->type == TOKEN_COMMENT;
    section.has_comment = section.line_count != section.body_count;
    return section;
}

/* Gives the tokens before `until` to no section, except for bare name=value sections. */
static void leave_loose(Pairing *pairing, const Token *until) {
    Parser *parser = pairing->parser;
    while (pairing->unclaimed < until) {
        const Token *first = pairing->unclaimed++;
        while (first->type == TOKEN_TEXT && pairing->unclaimed < until &&
               pairing->unclaimed->type == TOKEN_TEXT)
            pairing->unclaimed++;
        Section run = make_section(parser, first, first, pairing->unclaimed);
        if (first->type == TOKEN_BARE_SECTION) {

            PUSH(parser->arena, parser->tree->sections, run);
        } else if (first->type == TOKEN_TEXT && pairing->seen_section) {
            PUSH(parser->arena, parser->tree->loose, run);
        }
    }
}

/* `end` is where the body stops if there is no closing tag. */
static void add_section(Pairing *pairing, const Token *open, const Token *close, const Token *end,
                        Closure closure) {
    Parser *parser = pairing->parser;
    if (open && open != pairing->unclaimed)
        leave_loose(pairing, open);
    /* Of a misspelt pair, the tag that is spelt right names the section. */
    const Token *named = open;
    if (!open || (close && open->kind == UNKNOWN_SECTION && close->kind != UNKNOWN_SECTION))
        named = close;
    Section *section = APPEND(parser->arena, parser->tree->sections);
    *section = make_section(parser, named, open ? open + 1 : pairing->unclaimed, end);
    section->open = open;
    section->close = close;
    section->closure = (uint8_t)closure;
    pairing->unclaimed = close ? close + 1 : end;
    pairing->seen_section = true;
}

static bool on_one_line(const Token *open, const Token *close) {
    const Slice text = slice_between(open->data, close->data);
    return !slice_has(text, '\n') && !slice_has(text, '\r');
}

/* Skips the tag pairs that are fields of the section opened at `index`, such as [row]9[row].
 * A goal may be named like a board section, so those count too if `any_board_name` is set. */
static size_t skip_fields(const Parser *parser, size_t index, bool any_board_name) {
    const int16_t outer = tag_at(parser, index)->kind;
    size_t next = index + 1;
    for (; !has_scope(parser, outer, SCOPE_BOARD) && pairs_with_next(parser, next); next += 2) {
        const Token *field = tag_at(parser, next);
        const bool goal = is_top_level(parser, outer) && !is_top_level(parser, field->kind) &&
                          (any_board_name || on_one_line(field, tag_at(parser, next + 1)));
        if (field->kind != UNKNOWN_SECTION && !goal)
            break;
    }
    return next;
}

/* An unknown tag with no data after it is a misspelt [screen] if it looks like one, or if the file
 * has an odd number of them. */
static bool stands_for_screen(const Pairing *pairing, size_t index) {
    const Parser *parser = pairing->parser;
    const Token *tag = tag_at(parser, index);
    if (tag->kind != UNKNOWN_SECTION || data_follows(parser, index) ||
        pairs_with_next(parser, index))
        return has_scope(parser, tag->kind, SCOPE_SCREEN);
    const bool one_is_missing =
        parser->screen_tags % 2 == 1 && !parser->ini_style && pairing->seen_section;
    return one_is_missing || text_is_slip_of(tag_name(tag), "screen");
}

/* The tag stays among the sections until nest_screens pairs it. */
static void add_screen_tag(Pairing *pairing, const Token *tag) {
    Parser *parser = pairing->parser;
    parser->screen_tags += tag->kind == UNKNOWN_SECTION;
    add_section(pairing, tag, NULL, tag + 1, CLOSED);
    parser->tree->sections.items[parser->tree->sections.count - 1].kind =
        vocabulary_find(parser->vocabulary, slice_of("screen"));
}

/* Two leftover tags with data between them, and none after, are one misspelt pair. */
static bool is_misspelt_pair(const Pairing *pairing, size_t open_index, size_t close_index) {
    const Parser *parser = pairing->parser;
    if (close_index >= parser->tags.count || pairs_with_next(parser, close_index) ||
        data_follows(parser, close_index))
        return false;
    const Token *open = tag_at(parser, open_index);
    const Token *close = tag_at(parser, close_index);
    const size_t after_fields = skip_fields(parser, close_index, true);
    if (has_scope(parser, close->kind, SCOPE_SCREEN) ||
        (after_fields < parser->tags.count && same_tag(close, tag_at(parser, after_fields))))
        return false;
    if (open->kind == UNKNOWN_SECTION && close->kind == UNKNOWN_SECTION && !pairing->seen_section)
        return false;
    if (parser->ini_style && !has_scope(parser, open->kind, SCOPE_BOARD) &&
        !has_scope(parser, close->kind, SCOPE_BOARD))
        return false;
    return has_data(open + 1, close) ||
           vocabulary_guess(parser->vocabulary,
                            tag_name(open->kind == UNKNOWN_SECTION ? open : close)) ==
               MAX(open->kind, close->kind);
}

/* With no opening tag before them, fields such as [row]9[row] were taken for sections. */
static bool take_back_fields(Pairing *pairing, const Token *closing) {
    Sections *sections = &pairing->parser->tree->sections;
    const size_t before = sections->count;
    while (has_scope(pairing->parser, closing->kind, SCOPE_PAIRS) && sections->count > 0) {
        const Section *last = &sections->items[sections->count - 1];
        if (last->closure != CLOSED || !last->close || is_top_level(pairing->parser, last->kind) ||
            !on_one_line(last->open, last->close))
            break;
        pairing->unclaimed = last->open;
        sections->count--;
    }
    return sections->count < before;
}

/* A lone tag opens a section if data follows it, and otherwise closes the data before it. In INI
 * style, a top-level section needs no closing tag. */
static void add_lone_tag(Pairing *pairing, const Token *tag, const Token *end) {
    const Parser *parser = pairing->parser;
    if (parser->ini_style && !has_scope(parser, tag->kind, SCOPE_BOARD)) {
        add_section(pairing, tag, NULL, end, CLOSED);
    } else if (!has_data(tag + 1, end) &&
               (take_back_fields(pairing, tag) || has_data(pairing->unclaimed, tag))) {
        add_section(pairing, NULL, tag, tag, LACKS_OPENING_TAG);
    } else {
        /* A closing tag that is glued to the last row spoils that row. */
        const bool spoilt = end[-1].type == TOKEN_TEXT && slice_has(token_text(&end[-1]), '[');
        if (end == tokens_end(parser))
            add_section(pairing, tag, NULL, end, CUT_SHORT);
        else
            add_section(pairing, tag, NULL, end, spoilt ? MIXED_TAGS : LACKS_CLOSING_TAG);
    }
}

/* An unknown tag before the first section, such as [Level 12], is a title. It may be closed
 * later. */
static bool is_title(const Pairing *pairing, const Token *tag) {
    return tag->kind == UNKNOWN_SECTION &&
           (!pairing->seen_section || (pairing->title && same_tag(tag, pairing->title)));
}

/* Deals with the tag at `index`, and returns the index of the next one to deal with. */
static size_t place_tag(Pairing *pairing, size_t index) {
    const Parser *parser = pairing->parser;
    const Token *tag = tag_at(parser, index);
    const bool closes_title = pairing->title && same_tag(tag, pairing->title);
    if (!closes_title && stands_for_screen(pairing, index)) {
        add_screen_tag(pairing, tag);
        return index + 1;
    }
    /* The usual case is that the next tag, after any fields, is the same one. */
    size_t next = pairs_with_next(parser, index) ? index + 1 : skip_fields(parser, index, true);
    if (next < parser->tags.count && same_tag(tag, tag_at(parser, next))) {
        add_section(pairing, tag, tag_at(parser, next), tag_at(parser, next), CLOSED);
        return next + 1;
    }
    /* Something is wrong. The tag is half of a misspelt pair, a title, or alone. */
    const bool may_have_fields =
        has_scope(parser, tag->kind, SCOPE_PAIRS) || !pairing->seen_section;
    next = may_have_fields ? skip_fields(parser, index, false) : index + 1;
    const Token *other = tag_at(parser, next);
    if (is_misspelt_pair(pairing, index, next)) {
        const bool both_known = tag->kind != UNKNOWN_SECTION && other->kind != UNKNOWN_SECTION;
        add_section(pairing, tag, other, other, both_known ? MIXED_TAGS : MISSPELT_TAG);
        return next + 1;
    }
    if (is_title(pairing, tag)) {
        leave_loose(pairing, tag + 1);
        pairing->title = tag;
        return index + 1;
    }
    add_lone_tag(pairing, tag, other);
    return next;
}

/* With [config] closed as [confg], no top-level tag is repeated, and yet the file is not in INI
 * style. */
static bool misspells_top_level_tag(const Parser *parser) {
    for (size_t i = 0; i < parser->tags.count; i++) {
        const Token *tag = tag_at(parser, i);
        if (tag->kind == UNKNOWN_SECTION &&
            (text_is_slip_of(tag_name(tag), "config") || text_is_slip_of(tag_name(tag), "target")))
            return true;
    }
    return false;
}

/* INI style: no top-level tag is repeated, and there are two that could have been. */
static bool is_ini_style(const Parser *parser) {
    uint64_t seen = 0;
    size_t top_level_tags = 0;
    bool ends_in_screen = false;
    for (size_t i = 0; i < parser->tags.count; i++) {
        const int16_t kind = tag_at(parser, i)->kind;
        if (is_top_level(parser, kind)) {
            if (seen >> kind & 1U)
                return false;
            seen |= UINT64_C(1) << kind;
            top_level_tags++;
        } else if (has_scope(parser, kind, SCOPE_SCREEN)) {
            ends_in_screen = i + 1 < parser->tags.count &&
                             has_scope(parser, tag_at(parser, i + 1)->kind, SCOPE_BOARD);
        }
    }
    return top_level_tags > 0 && top_level_tags + ends_in_screen >= 2 &&
           !misspells_top_level_tag(parser);
}

void pair_tags(Parser *parser) {
    Tree *tree = parser->tree;
    RESERVE(parser->arena, tree->sections, parser->tags.count);
    parser->ini_style = is_ini_style(parser);
    Pairing pairing = {.parser = parser, .unclaimed = tree->tokens.items};
    for (size_t index = 0; index < parser->tags.count;)
        index = place_tag(&pairing, index);
    leave_loose(&pairing, tokens_end(parser));
}
