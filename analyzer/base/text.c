/* Users' text may hold anything: bytes that are not UTF-8, control characters, or codes that a
 * terminal would obey. All that is printed passes through here, where those are spelt out. */
#include "base/text.h"

#include <stdio.h>
#include <utf8proc.h>

enum { LONGEST_SPELLING = 12, LONGEST_QUOTE = 40, LONGEST_WORD = 48 };

/* A byte that starts no valid character counts as one U+FFFD, and reading goes on after it. */
int32_t text_next(Slice *rest) {
    int32_t character = (uint8_t)rest->data[0];
    utf8proc_ssize_t size = 1;
    if (character >= 0x80)
        size =
            utf8proc_iterate((const uint8_t *)rest->data, (utf8proc_ssize_t)rest->size, &character);
    *rest = slice_after(*rest, size > 0 ? (size_t)size : 1);
    return size > 0 ? character : REPLACEMENT_CHARACTER;
}

/* The loop has no early exit, so that it becomes vector code. */
bool text_is_ascii(Slice text) {
    uint8_t seen = 0;
    for (size_t i = 0; i < text.size; i++)
        seen |= (uint8_t)text.data[i];
    return seen < 0x80;
}

bool text_is_printable_ascii(Slice text) {
    uint8_t other = 0;
    for (size_t i = 0; i < text.size; i++)
        other |= (uint8_t)(text.data[i] - ' ') > '~' - ' ';
    return other == 0;
}

/* A real U+FFFD takes three bytes, which tells it from the mark for an invalid byte. */
bool text_is_utf8(Slice text) {
    if (text_is_ascii(text))
        return true;
    while (text.size > 0) {
        const size_t before = text.size;
        if (text_next(&text) == REPLACEMENT_CHARACTER && before - text.size == 1)
            return false;
    }
    return true;
}

/* These are the characters that show nothing, or that change how others are shown. */
bool character_is_hidden(int32_t character) {
    if (character < 0x80)
        return character < ' ' || character == 0x7F;
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           (character & 0xFFFE) == 0xFFFE;
}

static size_t encode(int32_t character, char *into) {
    return (size_t)utf8proc_encode_char(character, (uint8_t *)into);
}

static size_t spell(int32_t character, char into[LONGEST_SPELLING]) {
    if (!character_is_hidden(character))
        return encode(character, into);
    if (character == '\t' || is_line_end((char)MIN(character, ' ')))
        return (size_t)snprintf(into, LONGEST_SPELLING, "\\%c", "tn  r"[character - '\t']);
    return (size_t)snprintf(into, LONGEST_SPELLING, character < 0x100 ? "\\x%02x" : "\\u%04x",
                            (unsigned)character);
}

void buffer_utf8(Buffer *out, Slice text) {
    char bytes[4];
    while (text.size > 0) {
        const size_t size = encode(text_next(&text), bytes);
        buffer_add(out, (Slice){bytes, size});
    }
}

/* At worst, each byte becomes a U+FFFD of three bytes. */
Slice text_utf8(Arena *arena, Slice text) {
    if (text_is_utf8(text))
        return text;
    char *clean = arena_alloc(arena, text.size * 3 + 1);
    size_t size = 0;
    while (text.size > 0)
        size += encode(text_next(&text), clean + size);
    clean[size] = '\0';
    return (Slice){clean, size};
}

void buffer_visible_except(Buffer *out, Slice text, const char *kept) {
    if (text_is_printable_ascii(text)) {
        buffer_add(out, text);
        return;
    }
    char bytes[LONGEST_SPELLING];
    while (text.size > 0) {
        const int32_t character = text_next(&text);
        const bool keep = character > 0 && character < ' ' && strchr(kept, character);
        const size_t size = keep ? encode(character, bytes) : spell(character, bytes);
        buffer_add(out, (Slice){bytes, size});
    }
}

void buffer_visible(Buffer *out, Slice text) {
    buffer_visible_except(out, text, "");
}

/* Spells at most `most` characters, and adds "..." if there are more. The first loop measures and
 * the second writes. */
static const char *spell_start(Arena *arena, Slice text, size_t most) {
    if (text.size <= most && text_is_printable_ascii(text))
        return arena_string(arena, text);
    size_t room = sizeof "...";
    char bytes[LONGEST_SPELLING];
    Slice rest = text;
    for (size_t i = 0; i < most && rest.size > 0; i++)
        room += spell(text_next(&rest), bytes);
    char *spelt = arena_alloc(arena, room);
    char *end = spelt;
    while (text.data < rest.data) {
        const size_t size = spell(text_next(&text), bytes);
        end = (char *)memcpy(end, bytes, size) + size;
    }
    memcpy(end, rest.size > 0 ? "..." : "\0\0\0", sizeof "...");
    return spelt;
}

const char *text_visible(Arena *arena, const char *text) {
    return spell_start(arena, slice_of(text), SIZE_MAX);
}

const char *text_quote(Arena *arena, Slice text) {
    return spell_start(arena, text, LONGEST_QUOTE);
}

/* A Chinese character takes two columns, and a hidden one as many as its spelling. */
size_t text_width(Slice text) {
    if (text_is_printable_ascii(text))
        return text.size;
    size_t width = 0;
    char bytes[LONGEST_SPELLING];
    while (text.size > 0) {
        const int32_t character = text_next(&text);
        if (character_is_hidden(character))
            width += spell(character, bytes);
        else
            width += (size_t)utf8proc_charwidth(character);
    }
    return width;
}

/* A word runs to the next space. Chinese may break before any character but punctuation. */
static Slice take_word(Slice *rest) {
    const char *start = rest->data;
    text_next(rest);
    while (rest->size > 0 && rest->data[0] != ' ') {
        Slice after = *rest;
        const int32_t character = text_next(&after);
        if (character >= 0x80 && utf8proc_category(character) == UTF8PROC_CATEGORY_LO)
            break;
        *rest = after;
    }
    return slice_between(start, rest->data);
}

void buffer_wrapped(Buffer *out, const char *prose, size_t indent, size_t width) {
    size_t column = indent;
    for (Slice rest = slice_of(prose); rest.size > 0;) {
        Slice word = take_word(&rest);
        if (column > indent && column + text_width(word) > width) {
            buffer_end_line(out);
            buffer_repeat(out, ' ', indent);
            column = indent;
            word = slice_trim(word);
        }
        buffer_add(out, word);
        column += text_width(word);
    }
    buffer_end_line(out);
}

/* Edits that turn one word into the other, where swapping two neighbours is one. */
static size_t edit_distance(Slice a, Slice b) {
    /* cost[i][j] is the distance between the first i bytes of `a` and the first j of `b`. */
    uint8_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (uint8_t)(i + j);
                continue;
            }
            const char x = to_lower(a.data[i - 1]);
            const char y = to_lower(b.data[j - 1]);
            int best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (x != y));
            if (i > 1 && j > 1 && x == to_lower(b.data[j - 2]) && y == to_lower(a.data[i - 2]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a.size][b.size];
}

bool suggestion_offer(Suggestion *suggestion, const char *candidate) {
    const Slice word = slice_of(candidate);
    const Slice typed = suggestion->typed;
    /* A longer word may have more slips and still be told from the others. */
    size_t allowed = 1;
    if (word.size > 12)
        allowed = 3;
    else if (word.size > 5)
        allowed = 2;
    if (MAX(word.size, typed.size) > MIN(LONGEST_WORD, MIN(word.size, typed.size) + allowed))
        return false;
    const size_t distance = edit_distance(typed, word);
    if (distance > allowed || distance >= word.size ||
        (suggestion->best && distance >= suggestion->distance))
        return false;
    suggestion->best = candidate;
    suggestion->distance = distance;
    return true;
}

bool text_is_slip_of(Slice typed, const char *word) {
    Suggestion suggestion = {.typed = typed};
    return suggestion_offer(&suggestion, word);
}
