/* Every call to the operating system. posix_*.c and windows_*.c implement it.
 * Paths and text are UTF-8. An OsError is an errno value, and 0 is success. */
#ifndef OS_OS_H
#define OS_OS_H

#include "base/arena.h"
#include "base/buffer.h"

#include <errno.h>

typedef int OsError;
/* What errno has no value for. */
enum {
    OS_NOT_A_FILE = -1,
    OS_HARD_LINKED = -2,
    OS_IN_USE = -3,
    OS_CHANGED = -4,
    OS_GIT_FAILED = -5
};

typedef enum { OS_UNKNOWN, OS_FILE, OS_FOLDER, OS_LINK, OS_OTHER } OsKind;

/* ---- The program's surroundings ---- */

/* Readies the process, and gives its arguments with wildcards expanded. */
Strings os_start(Arena *arena, int argc, char **argv);
/* NULL if it is unset or empty. */
const char *os_environment(Arena *arena, const char *name);
bool os_speaks_chinese(void);
/* These two give NULL if the system does not say. */
const char *os_current_folder(Arena *arena);
const char *os_program_path(Arena *arena);
int64_t os_milliseconds(void);
void os_sleep(int32_t milliseconds);

/* ---- The spelling of paths ---- */

/* The size of "/", "C:/" or "//server/share/" at the start; 0 for a relative path. */
size_t os_root_size(const char *path);
/* Rewrites a path as this program keeps it, with `/`. */
void os_standard_path(char *path);
bool os_paths_start_alike(const char *a, const char *b, size_t size);

/* ---- Encodings ---- */

typedef enum { FROM_GB18030, TO_GB18030 } OsConversion;

/* Converts between GB18030 and UTF-8. Fails with EILSEQ if the text is not what it should be. */
OsError os_convert(Arena *arena, OsConversion conversion, Slice text, Slice *converted);

/* ---- Reading ---- */

typedef struct {
    intptr_t handle;
} OsStream;

typedef enum { OS_INPUT, OS_OUTPUT, OS_ERRORS } OsStandard;

OsStream os_standard(OsStandard which);
bool os_is_terminal(OsStream stream);
/* True if the stream is a terminal that shows colour. */
bool os_enable_color(OsStream stream);
/* Appends what one read gives, at most `most` bytes. At the end, that is nothing. */
OsError os_read_some(OsStream stream, size_t most, Buffer *into);
/* Appends everything, but stops at `most` bytes in all. */
OsError os_read_all(OsStream stream, size_t most, Buffer *into);
/* Replaces `into` by the file, or its first `most` bytes. Pipes and devices are refused.
 * If a listing has shown the kind already, passing it saves a system call. */
OsError os_read_file(const char *path, OsKind listed, size_t most, Buffer *into);

/* Reads many listed files in turn. Where the system can, their folder stays open between them,
 * which spares it looking up the whole path each time. */
typedef struct {
    Buffer bytes;
    Slice folder; /* This is the start of the last path, which must stay valid. */
    OsStream handle;
} OsReader;

OsError os_reader_read(OsReader *reader, const char *path, OsKind listed, size_t most);
void os_reader_free(OsReader *reader);

/* Follows links. */
OsError os_kind(const char *path, OsKind *kind);
bool os_is_link(const char *path);
/* The absolute path with every link followed, or NULL if there is no such file. */
const char *os_real_path(Arena *arena, const char *path);

/* Two paths lead to one file, by any kind of link, if their identities are equal. */
typedef struct {
    uint64_t device, file;
} OsIdentity;

/* These return false for anything but a regular file. */
bool os_identify(const char *path, OsIdentity *identity);
bool os_identify_stream(OsStream stream, OsIdentity *identity);
bool os_same_file(const char *a, const char *b);
bool os_stream_writes_to(OsStream stream, const char *path);
/* Returns true if the shell has sent standard output or standard error to this file. */
bool os_receives_our_output(const char *path);

typedef struct {
    const char *name;
    OsKind kind;
    uint64_t stamp; /* Only os_list_with_stamps is sure to set it. */
} OsEntry;
typedef VECTOR(OsEntry) OsEntries;

OsError os_list_folder(Arena *arena, const char *path, OsEntries *entries);

/* These list a folder a part at a time. It is closed at its end, or else with the arena. */
typedef struct OsListing OsListing;
OsError os_listing_open(Arena *arena, const char *path, OsListing **listing);
/* Appends `most` entries. If it appends fewer, the listing has ended. */
OsError os_listing_read(OsListing *listing, Arena *arena, size_t most, OsEntries *entries);

/* A file's stamp changes whenever it is written. That of a file which is not there is 0. */
uint64_t os_stamp(const char *path);
OsError os_list_with_stamps(Arena *arena, const char *path, OsEntries *entries);

/* ---- Writing ---- */

OsError os_write(OsStream stream, Slice bytes);
OsError os_close(OsStream stream);
OsError os_make_folder(const char *path);
OsError os_rename(const char *from, const char *to);
OsError os_remove(const char *path);

/* What a file held when it was read. */
typedef struct {
    bool exists;
    Slice bytes;
} OsExpected;

/* A file that is written beside its target and then renamed, so that the target is always whole.
 * The target keeps its mode, and a symbolic link keeps pointing to it. If a signal ends the
 * program, the temporary file is removed. A draft must not move while it is open. */
typedef struct OsDraft {
    OsStream stream;
    const char *target;
    const char *temporary; /* It is NULL for a device or a pipe, which is written directly. */
    const char *folder;
    /* If the caller sets this, closing fails with OS_CHANGED unless the target is still so. */
    const OsExpected *expected;
    struct OsDraft *next_open;
} OsDraft;

typedef enum { DRAFT_PLAIN, DRAFT_EXECUTABLE, DRAFT_UNLESS_HARD_LINKED } DraftMode;

OsError os_draft_open(Arena *arena, const char *path, DraftMode mode, OsDraft *draft);
/* Puts the draft in place, or drops it if `error` is set. Returns the first error. */
OsError os_draft_close(OsDraft *draft, OsError error);
/* `expected` may be NULL. */
OsError os_write_file(Arena *arena, const char *path, DraftMode mode, const OsExpected *expected,
                      Slice bytes);

/* ---- Threads ---- */

typedef struct OsThread OsThread;
typedef struct OsMonitor OsMonitor;

size_t os_core_count(void);
/* Returns NULL if the system cannot start another thread. */
OsThread *os_thread_start(void (*work)(void *context), void *context);
/* Waits for the thread to end, and frees it. */
void os_thread_join(OsThread *thread);
/* Runs `work` on up to `count` threads, this one among them, and waits for all. */
void os_run_threads(size_t count, void (*work)(void *context), void *context);
/* A lock with a condition. NULL if memory ran out. */
OsMonitor *os_monitor_new(void);
void os_monitor_free(OsMonitor *monitor);
void os_lock(OsMonitor *monitor);
void os_unlock(OsMonitor *monitor);
void os_wait(OsMonitor *monitor);
void os_wake_all(OsMonitor *monitor);

/* ---- Child processes ---- */

typedef struct {
    OsStream input, output;
    intptr_t process;
} OsChild;

typedef struct {
    const char *const *arguments; /* The list ends in NULL. */
    bool with_errors;             /* The child's errors join its output, or else are dropped. */
    const char *const *unset;     /* The child does not get these variables. It may be NULL. */
} OsCommand;

/* Starts a program from the PATH, with no shell. */
OsError os_spawn(Arena *arena, const OsCommand *command, OsChild *child);
/* Closes both streams and returns the exit status. */
int os_finish(const OsChild *child);

#endif
