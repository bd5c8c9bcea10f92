/* The parts of os.h that are the same on every system. */
#include "os/internal.h"

#include <stdlib.h>

/* The first of these variables that is set decides, as it does for gettext. */
bool os_locale_is_chinese(void) {
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = getenv(names[i]);
        if (value && *value)
            return slice_starts(slice_of(value), "zh");
    }
    return false;
}

bool os_command_inherits(const OsCommand *command, const char *assignment) {
    const Slice name = {assignment, strcspn(assignment, "=")};
    for (const char *const *unset = command->unset; unset && *unset; unset++)
        if (slice_is(name, *unset))
            return false;
    return true;
}

OsError os_begin_reading(const char *path, OsKind listed, Buffer *into) {
    into->size = 0;
    into->failed = false;
    const OsError error = listed == OS_FILE ? 0 : os_kind(path, &listed);
    if (error || listed == OS_FILE)
        return error;
    return listed == OS_FOLDER ? EISDIR : OS_NOT_A_FILE;
}

OsError os_list_folder(Arena *arena, const char *path, OsEntries *entries) {
    OsListing *listing = NULL;
    const OsError error = os_listing_open(arena, path, &listing);
    return error ? error : os_listing_read(listing, arena, SIZE_MAX, entries);
}

static bool identities_equal(OsIdentity a, OsIdentity b) {
    return a.device == b.device && a.file == b.file;
}

bool os_same_file(const char *a, const char *b) {
    OsIdentity first;
    OsIdentity second;
    return os_identify(a, &first) && os_identify(b, &second) && identities_equal(first, second);
}

bool os_stream_writes_to(OsStream stream, const char *path) {
    OsIdentity first;
    OsIdentity second;
    return os_identify_stream(stream, &first) && os_identify(path, &second) &&
           identities_equal(first, second);
}

bool os_receives_our_output(const char *path) {
    return os_stream_writes_to(os_standard(OS_OUTPUT), path) ||
           os_stream_writes_to(os_standard(OS_ERRORS), path);
}

OsError os_read_all(OsStream stream, size_t most, Buffer *into) {
    while (into->size < most) {
        const size_t before = into->size;
        const OsError error = os_read_some(stream, most - before, into);
        if (error || into->size == before)
            return error;
    }
    return 0;
}

/* A thread that cannot be started leaves its share to the others. */
void os_run_threads(size_t count, void (*work)(void *context), void *context) {
    OsThread **threads = count > 1 ? calloc(count - 1, sizeof(OsThread *)) : NULL;
    size_t started = 0;
    for (; threads && started < count - 1; started++) {
        threads[started] = os_thread_start(work, context);
        if (!threads[started])
            break;
    }
    work(context);
    while (started > 0)
        os_thread_join(threads[--started]);
    free(threads);
}
