#include "base/slice.h"

bool slice_split(Slice *rest, char separator, Slice *part) {
    if (rest->size == 0)
        return false;
    const char *found = memchr(rest->data, separator, rest->size);
    *part = slice_between(rest->data, found ? found : slice_end(*rest));
    *rest = slice_after(*rest, part->size + (found ? 1 : 0));
    return true;
}

/* Does what strstr does, for text that need not end in a NUL. */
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

bool slice_to_hex(Slice slice, uint64_t *number) {
    /* A table spares the branches, which random digits would mispredict. 0 marks no digit. */
    static const uint8_t value_plus_one[256] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
    *number = 0;
    for (size_t i = 0; i < slice.size; i++) {
        const uint8_t digit = value_plus_one[(uint8_t)slice.data[i]];
        if (digit == 0)
            return false;
        *number = *number * 16 + digit - 1;
    }
    return slice.size > 0;
}
