#include "lsp/document.h"

#include "base/path.h"

/* Returns NULL for anything but a file, such as a document that was never saved. */
const char *path_of_uri(Arena *arena, const char *uri) {
    if (!slice_is(slice_first(slice_of(uri), strlen("file:")), "file:"))
        return NULL;
    uri += strlen("file:");
    if (slice_starts(slice_of(uri), "//localhost/"))
        uri += strlen("//localhost");
    else if (slice_starts(slice_of(uri), "///"))
        uri += strlen("//");

    char *path = arena_zeroed(arena, strlen(uri) + 1);
    for (size_t size = 0; *uri; size++) {
        uint64_t byte = 0;
        const bool is_escape =
            uri[0] == '%' && uri[1] && uri[2] && slice_to_hex((Slice){uri + 1, 2}, &byte);
        path[size] = (char)(is_escape ? (char)byte : *uri);
        uri += is_escape ? 3 : 1;
    }
    /* On Windows, /C:/levels means C:/levels. */
    const bool has_drive = path[0] == '/' && is_letter(path[1]) && path_is_absolute(path + 1);
    return *path ? path_tidy(arena, path + has_drive) : NULL;
}

const char *uri_of_path(Arena *arena, const char *absolute) {
    const char *start = absolute[0] == '/' ? "file://" : "file:///";
    /* In a Windows path to a share, the server is the URI's host. */
    if (slice_starts(slice_of(absolute), "//"))
        start = "file:";
    return arena_format(arena, "%s%s", start, path_percent_encoded(arena, absolute, ":"));
}
