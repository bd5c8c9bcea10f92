/* The parts of writing a file that are the same on every system. */
#include "os/internal.h"

#include "base/path.h"

enum { MOST_ATTEMPTS = 1000 };

static OsDraft *open_drafts;

/* The file is created and listed in one step, so that no signal can come between and leave it
 * behind. */
OsError os_draft_create(Arena *arena, uint32_t attributes, OsDraft *draft) {
    const Slice folder = slice_between(draft->target, path_name(draft->target));
    draft->folder = folder.size > 0 ? arena_string(arena, folder) : "./";
    OsError error = EEXIST;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && error == EEXIST; attempt++) {
        draft->temporary =
            arena_format(arena, "%s.levellint-%ld-%d.tmp", draft->folder, os_process_id(), attempt);
        os_hold_drafts();
        error = os_create_new(draft->temporary, attributes, &draft->stream);
        if (!error) {
            draft->next_open = open_drafts;
            open_drafts = draft;
        }
        os_release_drafts();
    }
    return error;
}

void os_remove_open_drafts(void) {
    os_hold_drafts();
    for (const OsDraft *draft = open_drafts; draft; draft = draft->next_open)
        os_remove(draft->temporary);
}

static void forget(const OsDraft *draft) {
    os_hold_drafts();
    OsDraft **link = &open_drafts;
    while (*link != draft)
        link = &(*link)->next_open;
    *link = draft->next_open;
    os_release_drafts();
}

/* Reading one byte more than is expected shows a file that has grown. */
static OsError compare_target(const OsDraft *draft) {
    Buffer now = {0};
    OsError error = os_read_file(draft->target, OS_UNKNOWN, draft->expected->bytes.size + 1, &now);
    if (error == ENOENT)
        error = draft->expected->exists ? OS_CHANGED : 0;
    else if (!error &&
             (!draft->expected->exists || !slice_equal(buffer_slice(&now), draft->expected->bytes)))
        error = OS_CHANGED;
    buffer_free(&now);
    return error;
}

/* The lock makes comparing and renaming one step for two writers of a baseline. */
static OsError put_in_place(const OsDraft *draft) {
    if (!draft->expected)
        return os_rename(draft->temporary, draft->target);
    OsStream lock;
    const bool locked = os_lock_folder(draft->folder, &lock);
    OsError error = compare_target(draft);
    if (!error)
        error = os_rename(draft->temporary, draft->target);
    if (locked)
        os_close(lock);
    return error;
}

OsError os_draft_close(OsDraft *draft, OsError error) {
    const OsError closing = os_close(draft->stream);
    if (!error)
        error = closing;
    if (!draft->temporary)
        return error;
    if (!error)
        error = put_in_place(draft);
    if (error)
        os_remove(draft->temporary);
    forget(draft);
    return error;
}

OsError os_write_file(Arena *arena, const char *path, DraftMode mode, const OsExpected *expected,
                      Slice bytes) {
    OsDraft draft;
    const OsError error = os_draft_open(arena, path, mode, &draft);
    if (error)
        return error;
    draft.expected = expected;
    return os_draft_close(&draft, os_write(draft.stream, bytes));
}
