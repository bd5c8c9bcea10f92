/* Files and folders on Linux and macOS. */
#include "os/internal.h"

#include "base/hash.h"

#include "base/path.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, MOST_LINKS = 40 };

size_t os_root_size(const char *path) {
    return path[0] == '/';
}

void os_standard_path(char *path) { /* NOLINT(readability-non-const-parameter): Windows writes */
    (void)path;
}

bool os_paths_start_alike(const char *a, const char *b, size_t size) {
    return strncmp(a, b, size) == 0;
}

OsStream os_standard(OsStandard which) {
    return (OsStream){which};
}

bool os_is_terminal(OsStream stream) {
    return isatty((int)stream.handle) == 1;
}

bool os_enable_color(OsStream stream) {
    const char *terminal = getenv("TERM");
    return os_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* A signal may interrupt the call before it has read anything, and it is then made again. */
OsError os_read_some(OsStream stream, size_t most, Buffer *into) {
    if (!buffer_reserve(into, MIN(most, READ_SIZE)))
        return ENOMEM;
    ssize_t size = 0;
    do
        size = read((int)stream.handle, into->data + into->size,
                    MIN(most, into->capacity - into->size));
    while (size < 0 && errno == EINTR);
    if (size < 0)
        return errno;
    into->size += (size_t)size;
    return 0;
}

static OsKind kind_of(mode_t mode) {
    if (S_ISREG(mode))
        return OS_FILE;
    if (S_ISDIR(mode))
        return OS_FOLDER;
    return S_ISLNK(mode) ? OS_LINK : OS_OTHER;
}

OsError os_kind(const char *path, OsKind *kind) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    *kind = kind_of(status.st_mode);
    return 0;
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *os_real_path(Arena *arena, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_string(arena, slice_of(real)) : NULL;
}

static bool identify(const struct stat *status, OsIdentity *identity) {
    *identity = (OsIdentity){(uint64_t)status->st_dev, (uint64_t)status->st_ino};
    return S_ISREG(status->st_mode);
}

bool os_identify(const char *path, OsIdentity *identity) {
    struct stat status;
    return stat(path, &status) == 0 && identify(&status, identity);
}

bool os_identify_stream(OsStream stream, OsIdentity *identity) {
    struct stat status;
    return fstat((int)stream.handle, &status) == 0 && identify(&status, identity);
}

static OsError read_from(int folder, const char *path, size_t most, Buffer *into) {
    /* O_NONBLOCK, in case a pipe has taken the file's place since. */
    const OsStream stream = {openat(folder, path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    if (stream.handle < 0)
        return errno;
    OsError error = os_read_some(stream, most, into);
    /* File systems hand out whole blocks, so a read that stops inside one has met the end. */
    if (!error && (into->size >= READ_SIZE || into->size % 512 == 0))
        error = os_read_all(stream, most, into);
    os_close(stream);
    return error;
}

OsError os_read_file(const char *path, OsKind listed, size_t most, Buffer *into) {
    const OsError error = os_begin_reading(path, listed, into);
    return error ? error : read_from(AT_FDCWD, path, most, into);
}

static int folder_size(const char *path) {
    return (int)(path_name(path) - path);
}

static void leave_folder(OsReader *reader) {
    if (reader->handle.handle > 0)
        os_close(reader->handle);
    reader->handle.handle = 0;
}

/* A folder is opened for its second file in a row. If that fails, whole paths still work. */
OsError os_reader_read(OsReader *reader, const char *path, OsKind listed, size_t most) {
    const Slice folder = {path, (size_t)folder_size(path)};
    if (!slice_equal(folder, reader->folder)) {
        leave_folder(reader);
        reader->folder = folder;
    } else if (reader->handle.handle == 0 && folder.size > 0 && folder.size < PATH_MAX) {
        char name[PATH_MAX];
        memcpy(name, path, folder.size);
        name[folder.size] = '\0';
        reader->handle.handle = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    if (reader->handle.handle <= 0)
        return os_read_file(path, listed, most, &reader->bytes);
    const OsError error = os_begin_reading(path, listed, &reader->bytes);
    if (error)
        return error;
    return read_from((int)reader->handle.handle, slice_end(folder), most, &reader->bytes);
}

void os_reader_free(OsReader *reader) {
    leave_folder(reader);
    buffer_free(&reader->bytes);
}

/* Most file systems give the kind with the name. For the others it takes a call. */
static OsKind kind_of_entry(DIR *folder, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_UNKNOWN)
        return kind_of((mode_t)DTTOIF(entry->d_type));
    if (fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return OS_UNKNOWN;
    return kind_of(status.st_mode);
}

struct OsListing {
    DIR *folder; /* It is NULL once the listing has ended. */
};

static void close_listing(void *resource) {
    OsListing *listing = resource;
    if (listing->folder)
        closedir(listing->folder);
    listing->folder = NULL;
}

OsError os_listing_open(Arena *arena, const char *path, OsListing **listing) {
    *listing = NEW(arena, OsListing);
    arena_defer(arena, close_listing, *listing);
    (*listing)->folder = opendir(path);
    return (*listing)->folder ? 0 : errno;
}

OsError os_listing_read(OsListing *listing, Arena *arena, size_t most, OsEntries *entries) {
    while (listing->folder && most > 0) {
        errno = 0;
        const struct dirent *entry = readdir(listing->folder);
        if (!entry) {
            const OsError error = errno;
            close_listing(listing);
            return error;
        }
        const Slice name = slice_of(entry->d_name);
        if (slice_is(name, ".") || slice_is(name, ".."))
            continue;
        PUSH(arena, *entries,
             (OsEntry){arena_string(arena, name), kind_of_entry(listing->folder, entry), 0});
        most--;
    }
    return 0;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* The inode is part of the stamp, since editors save by renaming a new file over the old. */
static uint64_t stamp_in(int folder, const char *path) {
    struct stat status;
    if (fstatat(folder, path, &status, 0) != 0)
        return 0;
    const uint64_t time =
        hash_mix((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec);
    return hash_mix(time, hash_mix((uint64_t)status.st_size, (uint64_t)status.st_ino));
}

uint64_t os_stamp(const char *path) {
    return stamp_in(AT_FDCWD, path);
}

OsError os_list_with_stamps(Arena *arena, const char *path, OsEntries *entries) {
    const OsError error = os_list_folder(arena, path, entries);
    if (error)
        return error;
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno;
    FOR_EACH (OsEntry, entry, *entries)
        entry->stamp = stamp_in(folder, entry->name);
    close(folder);
    return 0;
}

OsError os_write(OsStream stream, Slice bytes) {
    while (bytes.size > 0) {
        const ssize_t size = write((int)stream.handle, bytes.data, bytes.size);
        if (size < 0 && errno != EINTR)
            return errno;
        bytes = slice_after(bytes, (size_t)MAX(size, 0));
    }
    return 0;
}

OsError os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

OsError os_rename(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

OsError os_remove(const char *path) {
    return unlink(path) == 0 ? 0 : errno;
}

/* Unlike realpath, this also follows a link whose target does not exist yet. */
static const char *follow_links(Arena *arena, const char *path) {
    char target[PATH_MAX];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t size = readlink(path, target, sizeof target);
        if (size <= 0)
            break;
        path = arena_format(arena, "%.*s%.*s", target[0] == '/' ? 0 : folder_size(path), path,
                            (int)size, target);
    }
    return path;
}

OsError os_create_new(const char *path, uint32_t attributes, OsStream *stream) {
    stream->handle = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode_t)attributes);
    return stream->handle < 0 ? errno : 0;
}

bool os_lock_folder(const char *path, OsStream *lock) {
    lock->handle = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->handle < 0)
        return false;
    if (flock((int)lock->handle, LOCK_EX) == 0)
        return true;
    os_close(*lock);
    return false;
}

/* /dev/stdout may lead to a plain file, which the shell has open and which must stay in place. */
static bool names_open_stream(const char *path) {
    return slice_starts(slice_of(path), "/dev/std") || slice_starts(slice_of(path), "/dev/fd/");
}

/* A device or a pipe cannot be replaced, so it is written directly. */
OsError os_draft_open(Arena *arena, const char *path, DraftMode mode, OsDraft *draft) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && (!S_ISREG(old.st_mode) || names_open_stream(path))) {
        *draft = (OsDraft){.stream = {open(path, O_WRONLY | O_APPEND | O_CLOEXEC)}, .target = path};
        return draft->stream.handle < 0 ? errno : 0;
    }
    if (exists && old.st_nlink > 1 && mode == DRAFT_UNLESS_HARD_LINKED)
        return OS_HARD_LINKED;
    *draft = (OsDraft){.target = follow_links(arena, path)};
    const OsError error = os_draft_create(arena, mode == DRAFT_EXECUTABLE ? 0777 : 0666, draft);
    if (error || !exists)
        return error;
    /* Only root may hand a file to another owner. Anyone else keeps what they can. */
    const int file = (int)draft->stream.handle;
    if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= 0777;
    const mode_t kept = (old.st_mode & 07777) | (mode == DRAFT_EXECUTABLE ? 0111 : 0);
    return fchmod(file, kept) == 0 ? 0 : os_draft_close(draft, errno);
}

OsError os_close(OsStream stream) {
    return close((int)stream.handle) == 0 ? 0 : errno;
}
