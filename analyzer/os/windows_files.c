/* Files and folders on Windows. */
#include "base/hash.h"
#include "os/windows_api.h"

enum { READ_SIZE = 64 * 1024, LOCK_TRIES = 200, RENAME_TRIES = 10, RENAME_PAUSE = 30 };
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* Every kind of sharing is allowed, so that a check never keeps an editor from saving. */
static HANDLE open_path(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    WidePath wide;
    return CreateFileW(widen_path(&wide, path), access, SHARE_ALL, NULL, disposition, flags, NULL);
}

static DWORD attributes_of(const char *path) {
    WidePath wide;
    return GetFileAttributesW(widen_path(&wide, path));
}

OsError os_read_some(OsStream stream, size_t most, Buffer *into) {
    if (!buffer_reserve(into, MIN(most, READ_SIZE)))
        return ENOMEM;
    DWORD size = 0;
    const size_t room = MIN(MIN(most, into->capacity - into->size), INT32_MAX);
    OsError error = 0;
    if (!ReadFile(handle_of(stream), into->data + into->size, (DWORD)room, &size, NULL))
        error = last_error();
    into->size += size;
    return error == EPIPE ? 0 : error; /* That is how a pipe ends. */
}

/* The file is opened, since that follows links as its attributes do not. */
OsError os_kind(const char *path, OsKind *kind) {
    HANDLE file = open_path(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return last_error();
    BY_HANDLE_FILE_INFORMATION about;
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    if (on_disk)
        *kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
    else
        *kind = OS_OTHER;
    CloseHandle(file);
    return 0;
}

/* Cloud placeholders are reparse points too, but are the file or folder that they stand for. */
static OsKind kind_of_entry(const WIN32_FIND_DATAW *entry) {
    if ((entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
        IsReparseTagNameSurrogate(entry->dwReserved0))
        return OS_LINK;
    return entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
}

bool os_is_link(const char *path) {
    WidePath wide;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen_path(&wide, path), &entry);
    return search != INVALID_HANDLE_VALUE && FindClose(search) && kind_of_entry(&entry) == OS_LINK;
}

const char *os_real_path(Arena *arena, const char *path) {
    HANDLE file = open_path(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    WidePath final;
    const DWORD size = GetFinalPathNameByHandleW(file, final.text, LONGEST_PATH, 0);
    CloseHandle(file);
    if (size == 0 || size >= LONGEST_PATH)
        return NULL;
    char *real = narrow(arena, final.text);
    os_standard_path(real);
    return real;
}

bool os_identify_stream(OsStream stream, OsIdentity *identity) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle_of(stream)) != FILE_TYPE_DISK ||
        !GetFileInformationByHandle(handle_of(stream), &about))
        return false;
    *identity = (OsIdentity){about.dwVolumeSerialNumber,
                             (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return true;
}

/* Without FILE_FLAG_BACKUP_SEMANTICS, a folder does not open. */
bool os_identify(const char *path, OsIdentity *identity) {
    HANDLE file = open_path(path, 0, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool found = os_identify_stream((OsStream){(intptr_t)file}, identity);
    CloseHandle(file);
    return found;
}

OsError os_read_file(const char *path, OsKind listed, size_t most, Buffer *into) {
    OsError error = os_begin_reading(path, listed, into);
    if (error)
        return error;
    HANDLE file = open_path(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
    if (file == INVALID_HANDLE_VALUE)
        return last_error();
    error = os_read_all((OsStream){(intptr_t)file}, most, into);
    CloseHandle(file);
    return error;
}

OsError os_reader_read(OsReader *reader, const char *path, OsKind listed, size_t most) {
    return os_read_file(path, listed, most, &reader->bytes);
}

void os_reader_free(OsReader *reader) {
    buffer_free(&reader->bytes);
}

static uint64_t stamp_of(FILETIME written, DWORD size) {
    return hash_mix(hash_mix(written.dwHighDateTime, written.dwLowDateTime), size);
}

uint64_t os_stamp(const char *path) {
    WidePath wide;
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(widen_path(&wide, path), GetFileExInfoStandard, &data))
        return 0;
    return stamp_of(data.ftLastWriteTime, data.nFileSizeLow);
}

struct OsListing {
    HANDLE search; /* It is INVALID_HANDLE_VALUE once the listing has ended. */
    WIN32_FIND_DATAW next;
};

static void close_listing(void *resource) {
    OsListing *listing = resource;
    if (listing->search != INVALID_HANDLE_VALUE)
        FindClose(listing->search);
    listing->search = INVALID_HANDLE_VALUE;
}

OsError os_listing_open(Arena *arena, const char *path, OsListing **listing) {
    OsListing *opened = *listing = NEW(arena, OsListing);
    opened->search = INVALID_HANDLE_VALUE;
    arena_defer(arena, close_listing, opened);
    WidePath wide;
    opened->search =
        FindFirstFileExW(widen_path(&wide, arena_format(arena, "%s/*", path)), FindExInfoBasic,
                         &opened->next, FindExSearchNameMatch, NULL, FIND_FIRST_EX_LARGE_FETCH);
    /* An empty drive does not even have the entry ".". */
    if (opened->search == INVALID_HANDLE_VALUE && GetLastError() != ERROR_FILE_NOT_FOUND)
        return last_error();
    return 0;
}

OsError os_listing_read(OsListing *listing, Arena *arena, size_t most, OsEntries *entries) {
    while (listing->search != INVALID_HANDLE_VALUE && most > 0) {
        const WIN32_FIND_DATAW *entry = &listing->next;
        if (wcscmp(entry->cFileName, L".") != 0 && wcscmp(entry->cFileName, L"..") != 0) {
            PUSH(arena, *entries,
                 (OsEntry){narrow(arena, entry->cFileName), kind_of_entry(entry),
                           stamp_of(entry->ftLastWriteTime, entry->nFileSizeLow)});
            most--;
        }
        if (!FindNextFileW(listing->search, &listing->next)) {
            const OsError error = GetLastError() == ERROR_NO_MORE_FILES ? 0 : last_error();
            close_listing(listing);
            return error;
        }
    }
    return 0;
}

/* A listing has the times and sizes already, so a network drive is asked only once. */
OsError os_list_with_stamps(Arena *arena, const char *path, OsEntries *entries) {
    return os_list_folder(arena, path, entries);
}

OsError os_make_folder(const char *path) {
    WidePath wide;
    return CreateDirectoryW(widen_path(&wide, path), NULL) ? 0 : last_error();
}

/* MoveFileExW says "access denied" both for a file that we may not replace and for one that Excel
 * has open. Opening it for deletion tells the two apart. */
static OsError reason_for_denial(const char *path) {
    HANDLE file = open_path(path, DELETE, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return last_error() == OS_IN_USE ? OS_IN_USE : EACCES;
    CloseHandle(file);
    return EACCES;
}

/* Virus scanners and indexers hold a new file open for a moment, so this tries several times. */
OsError os_rename(const char *from, const char *to) {
    WidePath source;
    WidePath target;
    OsError error = 0;
    for (int i = 0; i < RENAME_TRIES; i++) {
        if (MoveFileExW(widen_path(&source, from), widen_path(&target, to),
                        MOVEFILE_REPLACE_EXISTING))
            return 0;
        error = last_error();
        if (error != EACCES && error != OS_IN_USE)
            return error;
        Sleep(RENAME_PAUSE);
    }
    return error == EACCES ? reason_for_denial(to) : error;
}

/* Windows cannot lock a folder. A file that nobody may share, and that vanishes when it is closed,
 * serves as well. */
bool os_lock_folder(const char *path, OsStream *lock) {
    WidePath wide;
    Buffer name = {0};
    buffer_format(&name, "%s.levellint-lock.tmp", path);
    widen_path(&wide, name.failed ? "" : name.data);
    buffer_free(&name);
    for (int i = 0; i < LOCK_TRIES; i++) {
        HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                  FILE_FLAG_DELETE_ON_CLOSE, NULL);
        lock->handle = (intptr_t)file;
        if (file != INVALID_HANDLE_VALUE)
            return true;
        if (last_error() != OS_IN_USE && last_error() != EACCES)
            return false;
        Sleep(1);
    }
    return false;
}

OsError os_remove(const char *path) {
    WidePath wide;
    return DeleteFileW(widen_path(&wide, path)) ? 0 : last_error();
}

/* Sets the draft's target to where links lead. */
static OsError inspect_target(Arena *arena, DraftMode mode, OsDraft *draft) {
    BY_HANDLE_FILE_INFORMATION about = {0};
    HANDLE file = open_path(draft->target, 0, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return last_error();
    GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    const char *real = os_is_link(draft->target) ? os_real_path(arena, draft->target) : NULL;
    if (real)
        draft->target = real;
    /* Perforce and its like keep a file read-only until it is checked out. */
    if (about.dwFileAttributes & FILE_ATTRIBUTE_READONLY)
        return EACCES;
    return about.nNumberOfLinks > 1 && mode == DRAFT_UNLESS_HARD_LINKED ? OS_HARD_LINKED : 0;
}

static OsError take_handle(OsStream *stream, HANDLE file) {
    stream->handle = (intptr_t)file;
    return file == INVALID_HANDLE_VALUE ? last_error() : 0;
}

OsError os_create_new(const char *path, uint32_t attributes, OsStream *stream) {
    return take_handle(stream, open_path(path, GENERIC_WRITE, CREATE_NEW,
                                         attributes ? attributes : FILE_ATTRIBUTE_NORMAL));
}

/* A device such as NUL is written directly. A new file keeps the old one's hidden attribute. */
OsError os_draft_open(Arena *arena, const char *path, DraftMode mode, OsDraft *draft) {
    *draft = (OsDraft){.target = path};
    OsKind kind = OS_UNKNOWN;
    OsError error = os_kind(path, &kind);
    if (error)
        return error == ENOENT ? os_draft_create(arena, 0, draft) : error;
    if (kind == OS_OTHER)
        return take_handle(&draft->stream, open_path(path, GENERIC_WRITE, OPEN_EXISTING, 0));
    error = kind == OS_FOLDER ? EISDIR : inspect_target(arena, mode, draft);
    if (error)
        return error;
    const DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    return os_draft_create(arena, attributes_of(draft->target) & kept, draft);
}

OsError os_close(OsStream stream) {
    return CloseHandle(handle_of(stream)) ? 0 : last_error();
}
