#ifndef BASE_FORMAT_H
#define BASE_FORMAT_H

#include "base/slice.h"

#include <stdarg.h>
#include <stdio.h>

/* vsnprintf on a copy of the arguments, so that the caller can try again with more room. */
PRINTF_LIKE(3, 0)
static inline size_t format_text(char *into, size_t room, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int size = vsnprintf(into, room, format, copy);
    va_end(copy);
    return (size_t)MAX(size, 0);
}

#endif
