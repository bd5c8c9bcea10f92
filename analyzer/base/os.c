/* The parts of os.h that are the same on every system. */
#include "base/os.h"

OsError os_read_all(OsStream stream, size_t most, Buffer *into) {
    while (into->size < most) {
        const size_t before = into->size;
        const OsError error = os_read_some(stream, most - before, into);
        if (error || into->size == before)
            return error;
    }
    return 0;
}

OsError os_write_file(Arena *arena, const char *path, DraftMode mode, Slice bytes) {
    OsDraft draft;
    const OsError error = os_draft_open(arena, path, mode, &draft);
    return error ? error : os_draft_close(&draft, os_write(draft.stream, bytes));
}
