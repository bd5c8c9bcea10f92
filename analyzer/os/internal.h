/* What each system's files and the common ones offer one another. */
#ifndef OS_INTERNAL_H
#define OS_INTERNAL_H

#include "os/os.h"

/* ---- In common.c and draft.c ---- */

bool os_locale_is_chinese(void);
/* `assignment` is NAME=value. */
bool os_command_inherits(const OsCommand *command, const char *assignment);
/* Empties the buffer, and refuses what is no regular file. */
OsError os_begin_reading(const char *path, OsKind listed, Buffer *into);
/* Creates the temporary file beside the draft's target. `attributes` go to os_create_new. */
OsError os_draft_create(Arena *arena, uint32_t attributes, OsDraft *draft);
/* This is for a signal handler. It never lets go of the drafts, so that no new one appears. */
void os_remove_open_drafts(void);

/* ---- In each system's files ---- */

long os_process_id(void);
/* Fails with EEXIST if the file is there. `attributes` are a POSIX mode or Windows' attributes. */
OsError os_create_new(const char *path, uint32_t attributes, OsStream *stream);
/* Between these two, neither another thread nor a signal handler touches the list of drafts. */
void os_hold_drafts(void);
void os_release_drafts(void);
/* Waits until no other levellint replaces a file in the folder. Returns false if the system has no
 * such lock there. Closing the stream lets go of it. */
bool os_lock_folder(const char *path, OsStream *lock);

#endif
