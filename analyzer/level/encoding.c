#include "level/encoding.h"

#include "base/text.h"
#include "diag/language.h"

/* ASCII is the same in both encodings, so most files need no conversion. */
static bool convert(Arena *arena, const Dialect *dialect, OsConversion conversion, Slice from,
                    Slice *to) {
    *to = from;
    if (!dialect->gb18030 || text_is_ascii(from))
        return true;
    const OsError error = os_convert(arena, conversion, from, to);
    if (error == ENOMEM)
        arena_out_of_memory(arena);
    if (error == ENOTSUP)
        give_up(arena, "this system cannot convert GB18030");
    return error == 0;
}

bool decode_level(Arena *arena, const Dialect *dialect, Slice bytes, Slice *text) {
    /* UTF-8's byte order mark would swallow the bracket of the first tag. */
    if (dialect->gb18030 && slice_starts(bytes, BYTE_ORDER_MARK))
        return false;
    return convert(arena, dialect, FROM_GB18030, bytes, text);
}

bool encode_level(Arena *arena, const Dialect *dialect, Slice text, Slice *bytes) {
    return convert(arena, dialect, TO_GB18030, text, bytes);
}
