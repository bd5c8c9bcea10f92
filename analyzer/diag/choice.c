#include "diag/choice.h"

static _Noreturn void fail(TypedWord word, const char *reason) {
    give_up(word.arena, "%s: %s", word.place, reason);
}

size_t choose_name(TypedWord word, const char *const *names, size_t count) {
    assert(count > 0);
    Suggestion suggestion = {.typed = slice_of(word.text)};
    for (size_t i = 0; i < count; i++)
        if (slice_is(suggestion.typed, names[i]))
            return i;

    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, names[i]);
    const char *quoted = text_quote(word.arena, suggestion.typed);
    if (suggestion.best)
        fail(word,
             arena_format(word.arena, TR(word.lang, "`%s` is not known here; did you mean `%s`?"),
                          quoted, suggestion.best));

    const char *all = names[0];
    for (size_t i = 1; i < count; i++)
        all = arena_format(word.arena, "%s, %s", all, names[i]);
    fail(word, arena_format(word.arena, TR(word.lang, "`%s` is not known here; use one of: %s"),
                            quoted, all));
}

Severity choose_severity(TypedWord word, Severity lowest, Severity highest) {
    const char *const names[] = {severity_name(SEVERITY_OFF), severity_name(SEVERITY_NOTE),
                                 severity_name(SEVERITY_WARNING), severity_name(SEVERITY_ERROR),
                                 severity_name(SEVERITY_NEVER)};
    return (Severity)(lowest + choose_name(word, names + lowest, highest - lowest + 1));
}

_Noreturn void fail_unknown(TypedWord word, const char *what, const Suggestion *suggestion) {
    const char *quoted = text_quote(word.arena, slice_of(word.text));
    what = translate(word.lang, what);
    if (suggestion->best)
        fail(word, arena_format(word.arena, TR(word.lang, "unknown %s `%s`; did you mean `%s`?"),
                                what, quoted, suggestion->best));
    fail(word, arena_format(word.arena, TR(word.lang, "unknown %s `%s`"), what, quoted));
}
