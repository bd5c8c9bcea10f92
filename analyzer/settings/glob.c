/* People write globs where patterns are expected. This gives the pattern that was meant, for the
 * message. */
#include "settings/glob.h"

/* Returns NULL if the text has a sign that only patterns use, or none that only globs do. */
const char *pattern_for_glob(Arena *arena, const char *text) {
    const bool anchored = text[0] == '/' || slice_starts(slice_of(text), "./");
    if (strpbrk(text, "^$()|") || (!anchored && !strpbrk(text, "*?\\")))
        return NULL;
    if (anchored)
        text = strchr(text, '/') + 1;
    Buffer *out = arena_buffer(arena);
    buffer_text(out, anchored ? "^" : "(^|/)");
    for (const char *at = text; *at; at++) {
        if (slice_starts(slice_of(at), "**/")) {
            buffer_text(out, "(.*/)?");
            at += 2;
        } else if (slice_starts(slice_of(at), "**")) {
            buffer_text(out, ".*");
            at++;
        } else if (*at == '*') {
            buffer_text(out, "[^/]*");
        } else if (*at == '?') {
            buffer_text(out, "[^/]");
        } else if (*at == '\\') {
            buffer_char(out, '/');
        } else {
            buffer_text(out, strchr(".+{}", *at) ? "\\" : "");
            buffer_char(out, *at);
        }
    }
    if (*text && !strchr("/\\", text[strlen(text) - 1]))
        buffer_text(out, "(/|$)");
    return arena_string(arena, arena_buffer_bytes(arena, out));
}
