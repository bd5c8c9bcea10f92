/* Splits the lines of [config] and [target] into names and values. The notes do not fix how these
 * are written, so every likely spelling is read: `a=1`, `a: 1`, `a,1`, `a 1` and `[a]1[a]`. */
#include "level/pairs.h"

static bool is_assignment(char c) {
    return c == '=' || c == ':';
}

static bool parts_words(char c) {
    static const bool separators[256] = {
        ['='] = true, [':'] = true, [' '] = true, ['\t'] = true, [','] = true, [';'] = true};
    return separators[(uint8_t)c];
}

/* `a=1;b=2` holds two pairs, but `a=1 ; words` ends in a comment. After Chinese words, a colon is
 * punctuation. */
static bool starts_comment(const char *at, const char *end) {
    if (*at != ';' || !is_blank(at[-1]))
        return false;
    bool is_ascii = true;
    for (at++; at < end && *at != ';'; at++) {
        is_ascii &= (uint8_t)*at < 0x80;
        if (*at == '=' || (*at == ':' && is_ascii))
            return false;
    }
    return true;
}

/* Takes a word and the separators after it. The word assigns if one of those is `=` or `:`. */
static inline bool next_word(Slice *rest, Word *word) {
    const char *at = rest->data;
    const char *end = slice_end(*rest);
    if (at == end)
        return false;
    while (at < end && parts_words(*at))
        at++;
    const char *start = at;
    while (at < end && !parts_words(*at))
        at++;
    *word = (Word){slice_between(start, at), false};
    for (; at < end && parts_words(*at); at++) {
        word->assigns |= is_assignment(*at);
        if (starts_comment(at, end))
            at = end - 1;
    }
    *rest = slice_between(at, end);
    return word->text.size > 0;
}

bool pairs_next_word(Slice *rest, Word *word) {
    return next_word(rest, word);
}

static bool is_number(Slice text) {
    int32_t number = 0;
    return slice_to_number(text, &number);
}

/* The value is the next word, unless that is a name. Numbers after it join it, so that 1,000 is
 * not taken for 1. */
static Slice take_value(Slice *rest, Slice name) {
    Slice value = slice_after(name, name.size);
    Slice after = *rest;
    for (Word word; next_word(&after, &word) && !word.assigns; *rest = after) {
        if (value.size > 0 && (!is_number(word.text) || is_number(name)))
            break;
        value = slice_between(value.size > 0 ? value.data : word.text.data, slice_end(word.text));
    }
    return value;
}

/* line := (name ("=" | ":" | "," | blank) value)*, where the first name may be several words */
static bool read_line(PairReader *reader, Arena *arena) {
    /* A very long line is read in several calls, so that its pairs need not all be held at once. */
    enum { MOST_AT_ONCE = 256 };
    const Token *line = reader->token;
    Pairs *pairs = &reader->pairs;
    const bool from_start = reader->rest.size == 0;
    bool whole = true;
    Slice rest = from_start ? token_text(line) : reader->rest;
    for (Word name; pairs->count < MOST_AT_ONCE && next_word(&rest, &name);) {
        Slice after = rest;
        const Slice value = take_value(&after, name.text);
        const bool only_pair = name.text.data == line->data && after.size == 0;
        if (!name.assigns && !only_pair && !is_number(value)) {
            whole = false;
            continue;
        }
        if (name.assigns && !whole && from_start && pairs->count == 0) {
            name.text = slice_between(line->data, slice_end(name.text));
            whole = true;
        }
        Pair *pair = APPEND(arena, *pairs);
        pair_set(pair, line, name.text, value);
        pair->assigned = name.assigns;
        pair->alone = pair->text.size == line->size;
        rest = after;
    }
    reader->rest = rest;
    reader->token += rest.size == 0;
    return whole;
}

/* field := tag text? tag. The parser has paired these tags already. */
static const Token *read_field(Arena *arena, const Token *open, const Token *end, Pairs *pairs) {
    const Token *close = open + 1;
    Slice value = slice_after(token_text(open), open->size);
    for (; close < end && close->type != TOKEN_TAG; close++)
        if (close->type != TOKEN_COMMENT)
            value = slice_between(value.size > 0 ? value.data : close->data,
                                  slice_end(token_text(close)));
    Pair *pair = APPEND(arena, *pairs);
    pair_set(pair, open, tag_name(open), value);
    pair->assigned = true;
    if (close < end)
        pair->text = slice_between(open->data, slice_end(token_text(close++)));
    return close;
}

bool pairs_read(PairReader *reader, Arena *arena) {
    reader->pairs.count = 0;
    if (reader->token->type == TOKEN_TEXT)
        return read_line(reader, arena);
    if (reader->token->type == TOKEN_TAG)
        reader->token = read_field(arena, reader->token, reader->end, &reader->pairs);
    else
        reader->token++;
    return true;
}
