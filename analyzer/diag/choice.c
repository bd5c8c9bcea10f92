#include "diag/choice.h"

_Noreturn void word_fail(TypedWord word, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *reason = arena_vformat(word.arena, translate(word.lang, format), arguments);
    va_end(arguments);
    give_up(word.arena, "%s: %s", word.place, reason);
}

const char *word_quoted(TypedWord word) {
    return text_quote(word.arena, slice_of(word.text));
}

Words word_split(TypedWord word) {
    Words words = {0};
    Slice rest = slice_of(word.text);
    for (Slice part; slice_split(&rest, ',', &part);) {
        word.text = arena_string(word.arena, slice_trim(part));
        PUSH(word.arena, words, word);
    }
    return words;
}

/* The names for yes stand in the even places. */
bool choose_flag(TypedWord word) {
    static const char *const names[] = {"true", "false", "yes", "no", "on", "off"};
    return choose_name(word, names, COUNT_OF(names)) % 2 == 0;
}

int32_t choose_number(TypedWord word, int32_t lowest, int32_t highest) {
    int32_t number = 0;
    if (!slice_to_number(slice_of(word.text), &number) || number < lowest || number > highest)
        word_fail(word, N_("`%s` must be a whole number from %d to %d"), word_quoted(word), lowest,
                  highest);
    return number;
}

/* A near miss gets a suggestion, and anything else the whole list. */
size_t choose_name(TypedWord word, const char *const *names, size_t count) {
    assert(count > 0);
    Suggestion suggestion = {.typed = slice_of(word.text)};
    for (size_t i = 0; i < count; i++)
        if (slice_is(suggestion.typed, names[i]))
            return i;

    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, names[i]);
    if (suggestion.best)
        word_fail(word, N_("`%s` is not known here; did you mean `%s`?"), word_quoted(word),
                  suggestion.best);

    const char *all = names[0];
    for (size_t i = 1; i < count; i++)
        all = arena_format(word.arena, "%s, %s", all, names[i]);
    word_fail(word, N_("`%s` is not known here; use one of: %s"), word_quoted(word), all);
}

Severity choose_severity(TypedWord word, Severity lowest, Severity highest) {
    const char *const names[] = {severity_name(SEVERITY_OFF), severity_name(SEVERITY_NOTE),
                                 severity_name(SEVERITY_WARNING), severity_name(SEVERITY_ERROR),
                                 severity_name(SEVERITY_NEVER)};
    return (Severity)(lowest + choose_name(word, names + lowest, highest - lowest + 1));
}

_Noreturn void fail_unknown(TypedWord word, const char *what, const Suggestion *suggestion) {
    what = translate(word.lang, what);
    if (suggestion->best)
        word_fail(word, N_("unknown %s `%s`; did you mean `%s`?"), what, word_quoted(word),
                  suggestion->best);
    word_fail(word, N_("unknown %s `%s`"), what, word_quoted(word));
}
