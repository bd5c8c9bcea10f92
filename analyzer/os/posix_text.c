/* Encodings on Linux and macOS. */
#include "os/os.h"

#include <iconv.h>

OsError os_convert(Arena *arena, OsConversion conversion, Slice text, Slice *converted) {
    /* No character grows to more than twice its size, in either direction. */
    size_t room = 2 * text.size;
    char *const start = arena_alloc(arena, room + 1);
    const char *source = conversion == FROM_GB18030 ? "GB18030" : "UTF-8";
    const char *target = conversion == FROM_GB18030 ? "UTF-8" : "GB18030";
    iconv_t converter = iconv_open(target, source);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): That is how it fails. */
        return errno == ENOMEM ? ENOMEM : ENOTSUP;
    char *from = (char *)text.data;
    char *to = start;
    const size_t result = iconv(converter, &from, &text.size, &to, &room);
    iconv_close(converter);
    *converted = slice_between(start, to);
    return result == (size_t)-1 ? EILSEQ : 0;
}
