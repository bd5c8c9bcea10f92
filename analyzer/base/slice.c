#include "base/slice.h"

bool slice_split(Slice *rest, char separator, Slice *part) {
    if (rest->size == 0)
        return false;
    const char *found = memchr(rest->data, separator, rest->size);
    *part = slice_between(rest->data, found ? found : slice_end(*rest));
    *rest = slice_after(*rest, part->size + (found ? 1 : 0));
    return true;
}

const char *slice_find(Slice slice, const char *needle) {
    while (slice.size > 0) {
        const char *found = memchr(slice.data, needle[0], slice.size);
        if (!found)
            break;
        slice = slice_between(found, slice_end(slice));
        if (slice_starts(slice, needle))
            return found;
        slice = slice_after(slice, 1);
    }
    return NULL;
}
