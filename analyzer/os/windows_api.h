/* Shared by the windows_*.c files. */
#ifndef OS_WINDOWS_API_H
#define OS_WINDOWS_API_H

#include "os/internal.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LONGEST_PATH = 32768 };

typedef struct {
    wchar_t text[LONGEST_PATH];
} WidePath;

/* A path that is too long becomes one that no file has. */
const wchar_t *widen_path(WidePath *wide, const char *path);
wchar_t *widen(Arena *arena, const char *text);
char *narrow(Arena *arena, const wchar_t *text);
OsError last_error(void);

static inline HANDLE as_handle(intptr_t number) {
    return (HANDLE)number; /* NOLINT(performance-no-int-to-ptr): a handle points at nothing */
}

static inline HANDLE handle_of(OsStream stream) {
    return as_handle(stream.handle);
}

#endif
