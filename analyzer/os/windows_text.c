/* UTF-16, paths, arguments and the console on Windows. */
#include "os/windows_api.h"

#include <shellapi.h>

enum { CONSOLE_CHUNK = 4096, VIRTUAL_TERMINAL = 0x0004, LONGEST_PLAIN_PATH = MAX_PATH - 20 };

wchar_t *widen(Arena *arena, const char *text) {
    const int size = (int)strlen(text) + 1;
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, (size_t)size);
    MultiByteToWideChar(CP_UTF8, 0, text, size, wide, size);
    return wide;
}

char *narrow(Arena *arena, const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = arena_zeroed(arena, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

/* Windows converts only to and from UTF-16, so this takes two steps. */
OsError os_convert(Arena *arena, OsConversion conversion, Slice text, Slice *converted) {
    enum { CP_GB18030 = 54936, MOST_BYTES_A_UNIT = 4 };
    const UINT from = conversion == FROM_GB18030 ? CP_GB18030 : CP_UTF8;
    const UINT to = conversion == FROM_GB18030 ? CP_UTF8 : CP_GB18030;
    *converted = NO_TEXT;
    if (text.size == 0)
        return 0;
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, text.size);
    const int units = MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, text.data, (int)text.size,
                                          wide, (int)text.size);
    if (units == 0)
        return GetLastError() == ERROR_NO_UNICODE_TRANSLATION ? EILSEQ : ENOTSUP;
    char *bytes = arena_alloc(arena, (size_t)units * MOST_BYTES_A_UNIT);
    const int size =
        WideCharToMultiByte(to, 0, wide, units, bytes, units * MOST_BYTES_A_UNIT, NULL, NULL);
    *converted = (Slice){bytes, (size_t)size};
    return size > 0 ? 0 : ENOTSUP;
}

/* Past MAX_PATH, a path must be absolute and start with \\?\ or \\?\UNC\. */
static void lift_length_limit(WidePath *wide) {
    enum { ROOM = 8 };
    WidePath full;
    const DWORD size = GetFullPathNameW(wide->text, LONGEST_PATH - ROOM, full.text, NULL);
    if (size < LONGEST_PLAIN_PATH || size >= LONGEST_PATH - ROOM)
        return;
    const bool network = full.text[0] == L'\\';
    wcscpy(wide->text, network ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(wide->text, full.text + network);
}

const wchar_t *widen_path(WidePath *wide, const char *path) {
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, LONGEST_PATH) == 0)
        wide->text[0] = L'\0';
    lift_length_limit(wide);
    return wide->text;
}

/* The rest of the program knows errors by their errno values, so that each has one message on every
 * system. */
OsError last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return OS_IN_USE;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    case ERROR_CANT_RESOLVE_FILENAME:
        return ELOOP;
    default:
        return EIO;
    }
}

/* A root is a drive such as C:/, or a share such as //server/share/. */
size_t os_root_size(const char *path) {
    if (is_letter(path[0]) && path[1] == ':' && path[2] == '/')
        return 3;
    if (path[0] != '/' || path[1] != '/')
        return 0;
    const char *share = strchr(path + 2, '/');
    const char *rest = share ? strchr(share + 1, '/') : NULL;
    return rest ? (size_t)(rest + 1 - path) : strlen(path);
}

/* Drops the prefix for long paths and makes the drive a capital, so that one file has one
 * spelling. */
void os_standard_path(char *path) {
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    size_t prefix = 0;
    if (slice_starts(slice_of(path), "//?/UNC/"))
        prefix = strlen("//?/UN");
    else if (slice_starts(slice_of(path), "//?/"))
        prefix = strlen("//?/");
    memmove(path, path + prefix, strlen(path + prefix) + 1);
    if (prefix == strlen("//?/UN")) /* The C that is left becomes the share's first slash. */
        path[0] = '/';
    if (os_root_size(path) == 3)
        path[0] = to_upper(path[0]);
}

bool os_paths_start_alike(const char *a, const char *b, size_t size) {
    return _strnicmp(a, b, size) == 0;
}

/* After a mismatch, the last `*` takes one more character and matching goes on from there. A `?`
 * takes a whole UTF-8 character. */
static bool fits_wildcard(Slice pattern, const char *name) {
    size_t at = 0;
    size_t after_star = 0;
    for (const char *retry = NULL; *name || at < pattern.size;) {
        if (at < pattern.size && pattern.data[at] == '*') {
            after_star = ++at;
            retry = name;
        } else if (at < pattern.size && *name &&
                   (pattern.data[at] == '?' || to_lower(pattern.data[at]) == to_lower(*name))) {
            do
                name++;
            while (pattern.data[at] == '?' && ((uint8_t)*name & 0xC0) == 0x80);
            at++;
        } else if (retry && *retry) {
            at = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return true;
}

/* cmd leaves wildcards to the program. They may stand in folder names too. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_matches(Arena *arena, const char *pattern, Strings *matches) {
    const char *start = strpbrk(pattern, "*?");
    OsKind kind = OS_UNKNOWN;
    if (!start && os_kind(pattern, &kind) == 0)
        PUSH(arena, *matches, pattern);
    if (!start)
        return;
    const char *end = start + strcspn(start, "/");
    while (start > pattern && start[-1] != '/')
        start--;
    const char *folder = arena_string(arena, slice_between(pattern, start));
    OsEntries entries = {0};
    os_list_folder(arena, *folder ? folder : ".", &entries);
    FOR_EACH (const OsEntry, entry, entries)
        if ((entry->name[0] != '.' || *start == '.') && !strpbrk(entry->name, "*?") &&
            fits_wildcard(slice_between(start, end), entry->name))
            add_matches(arena, arena_format(arena, "%s%s%s", folder, entry->name, end), matches);
}

static void release_arguments(void *holder) {
    LocalFree(*(wchar_t ***)holder);
}

/* Windows runs this on a thread of its own for Ctrl-C, and then ends the process. */
static BOOL WINAPI end_by_signal(DWORD kind) {
    (void)kind;
    os_remove_open_drafts();
    return FALSE;
}

/* `argv` is in the ANSI code page, which loses Chinese on other systems. */
Strings os_start(Arena *arena, int argc, char **argv) {
    (void)argv;
    SetConsoleCtrlHandler(end_by_signal, TRUE);
    wchar_t ***wide = NEW(arena, wchar_t **);
    arena_defer(arena, release_arguments, wide);
    *wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    if (!*wide)
        arena_out_of_memory(arena);
    Strings arguments = {0};
    for (int i = 0; i < argc; i++) {
        const size_t before = arguments.count;
        char *pattern = narrow(arena, (*wide)[i]);
        os_standard_path(pattern);
        if (i > 0 && pattern[0] != '-' && strpbrk(pattern, "*?"))
            add_matches(arena, pattern, &arguments);
        if (arguments.count == before)
            PUSH(arena, arguments, narrow(arena, (*wide)[i]));
    }
    return arguments;
}

OsStream os_standard(OsStandard which) {
    static const DWORD handles[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return (OsStream){(intptr_t)GetStdHandle(handles[which])};
}

bool os_is_terminal(OsStream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool os_enable_color(OsStream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | VIRTUAL_TERMINAL);
}

/* The console takes UTF-16 whatever its code page is. Returns the bytes written, or 0. */
static size_t write_to_console(OsStream stream, Slice bytes) {
    wchar_t wide[CONSOLE_CHUNK];
    size_t size = MIN(bytes.size, CONSOLE_CHUNK);
    /* A chunk must not end inside a character. */
    for (int i = 0; i < 3 && size < bytes.size && ((uint8_t)bytes.data[size] & 0xC0) == 0x80; i++)
        size--;
    DWORD written = 0;
    const int count = MultiByteToWideChar(CP_UTF8, 0, bytes.data, (int)size, wide, CONSOLE_CHUNK);
    return WriteConsoleW(handle_of(stream), wide, (DWORD)count, &written, NULL) ? size : 0;
}

/* Straight to the handle, since the C library would turn LF into CRLF. */
OsError os_write(OsStream stream, Slice bytes) {
    const bool console = bytes.size > 0 && os_is_terminal(stream);
    while (bytes.size > 0) {
        DWORD written = 0;
        if (console)
            written = (DWORD)write_to_console(stream, bytes);
        else
            WriteFile(handle_of(stream), bytes.data, (DWORD)MIN(bytes.size, INT32_MAX), &written,
                      NULL);
        if (written == 0)
            return last_error();
        bytes = slice_after(bytes, written);
    }
    return 0;
}
