/* Users' bytes as text that is safe to show. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/arena.h"
#include "base/buffer.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Takes one character from text that is not empty. A byte that is no UTF-8 reads as U+FFFD. */
int32_t text_next(Slice *rest);
bool text_is_ascii(Slice text);
bool text_is_printable_ascii(Slice text);
bool text_is_utf8(Slice text);
/* Characters that steer a terminal, or that cannot be seen. */
bool character_is_hidden(int32_t character);

/* Valid UTF-8, and otherwise unchanged. */
void buffer_utf8(Buffer *out, Slice text);
Slice text_utf8(Arena *arena, Slice text);
/* Valid UTF-8 with hidden characters spelt out, such as \x1b, except for those in `kept`. */
void buffer_visible_except(Buffer *out, Slice text, const char *kept);
void buffer_visible(Buffer *out, Slice text);
const char *text_visible(Arena *arena, const char *text);
/* Visible, and cut short enough to stand in a sentence. */
const char *text_quote(Arena *arena, Slice text);
/* Terminal columns that buffer_visible's output takes. */
size_t text_width(Slice text);
/* Breaks prose into lines of `width` columns. The first line's indent is the caller's. */
void buffer_wrapped(Buffer *out, const char *prose, size_t indent, size_t width);

/* Finds the likeliest word for a typing slip: offer each candidate, then read `best`. */
typedef struct {
    Slice typed;
    const char *best; /* It is NULL if no name is close. */
    size_t distance;
} Suggestion;

/* True if the candidate is the best so far. */
bool suggestion_offer(Suggestion *suggestion, const char *candidate);
bool text_is_slip_of(Slice typed, const char *word);

#endif
