/* A word that a user typed, where only certain words will do. `place` says where it was typed, as
 * in "levellint.yaml:12" or "--level". The failures give up on the arena. */
#ifndef DIAG_CHOICE_H
#define DIAG_CHOICE_H

#include "base/text.h"
#include "diag/finding.h"
#include "diag/language.h"

typedef struct {
    Arena *arena;
    Lang lang;
    const char *place;
    const char *text;
} TypedWord;

typedef VECTOR(TypedWord) Words;

/* The format is translated here, and the message starts with the word's place. */
_Noreturn void word_fail(TypedWord word, const char *format, ...) PRINTF_LIKE(2, 3);
/* Returns the word as a message may quote it. */
const char *word_quoted(TypedWord word);
/* Splits "a, b" at its commas. */
Words word_split(TypedWord word);
bool choose_flag(TypedWord word);
int32_t choose_number(TypedWord word, int32_t lowest, int32_t highest);
/* Returns the word's index among the names, in either letter case. */
size_t choose_name(TypedWord word, const char *const *names, size_t count);
Severity choose_severity(TypedWord word, Severity lowest, Severity highest);
/* `what` is the kind of thing that was expected, such as "rule". It is translated here. */
_Noreturn void fail_unknown(TypedWord word, const char *what, const Suggestion *suggestion);

#endif
