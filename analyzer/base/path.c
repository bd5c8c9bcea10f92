#include "base/path.h"

#include "os/os.h"

bool path_is_absolute(const char *path) {
    return os_root_size(path) > 0;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The dot that starts a hidden file's name begins no extension. */
const char *path_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : "";
}

const char *path_parent(Arena *arena, const char *path) {
    const size_t root = os_root_size(path);
    if (path[root] == '\0')
        return NULL;
    const size_t size = (size_t)(path_name(path) - path);
    return arena_string(arena, (Slice){path, size > root ? size - 1 : root});
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    const size_t size = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    const size_t slash = size > 0 && folder[size - 1] != '/';
    const size_t name_size = strlen(name) + 1;
    char *path = arena_alloc(arena, size + slash + name_size);
    memcpy(path + size + slash, name, name_size);
    if (slash)
        path[size] = '/';
    /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): the name ends it */
    return memcpy(path, folder, size);
}

/* Returns the size that the path has without its last part. */
static size_t size_of_parent(const char *path, size_t size, size_t root) {
    while (size > root && path[size - 1] != '/')
        size--;
    return size > root ? size - 1 : root;
}

/* The path is rewritten in place, since it can only get shorter. `..` stays in a relative path,
 * where it may lead out of the folder. */
const char *path_tidy(Arena *arena, const char *path) {
    char *tidy = arena_string(arena, slice_of(path));
    os_standard_path(tidy);
    const size_t root = MAX(os_root_size(tidy), tidy[0] == '/');
    size_t size = root;
    Slice rest = slice_of(tidy + root);
    for (Slice part; slice_split(&rest, '/', &part);) {
        if (part.size == 0 || slice_is(part, "."))
            continue;
        if (root > 0 && slice_is(part, "..")) {
            size = size_of_parent(tidy, size, root);
            continue;
        }
        if (size > root)
            tidy[size++] = '/';
        memmove(tidy + size, part.data, part.size);
        size += part.size;
    }
    tidy[size] = '\0';
    return size == 0 && path[0] != '\0' ? "." : tidy;
}

const char *path_absolute(Arena *arena, const char *folder, const char *path) {
    path = path_tidy(arena, path);
    if (path_is_absolute(path))
        return path;
    if (path[0] == '/') /* On Windows this is a path from the top of the current drive. */
        folder = arena_string(arena, (Slice){folder, os_root_size(folder)});
    return path_tidy(arena, path_join(arena, folder, path));
}

bool path_is_within(const char *folder, const char *path) {
    const size_t size = strlen(folder);
    return os_paths_start_alike(folder, path, size) &&
           (path[size] == '\0' || path[size] == '/' || size == os_root_size(folder));
}

/* Climbs from the folder until the path lies within it, adding `..` for each step. */
const char *path_relative(Arena *arena, const char *folder, const char *path) {
    const char *climb = "";
    while (folder && !path_is_within(folder, path)) {
        folder = path_parent(arena, folder);
        climb = path_join(arena, climb, "..");
    }
    if (!folder) /* The path is on another drive. */
        return path;
    const char *rest = path + strlen(folder);
    if (*rest == '/')
        rest++;
    if (*climb == '\0')
        return rest;
    return *rest ? path_join(arena, climb, rest) : climb;
}

/* In "world2/level_17b.txt" the number is 17, and the prefix is "world2/level_". */
bool path_number(const char *path, Slice *prefix, int32_t *number) {
    const char *name = path_name(path);
    const char *end = name + strlen(name) - strlen(path_extension(name));
    while (end > name && !is_digit(end[-1]))
        end--;
    const char *start = end;
    while (start > name && is_digit(start[-1]))
        start--;
    *prefix = slice_between(path, start);
    return slice_to_number(slice_between(start, end), number) && *number < INT32_MAX;
}

const char *path_percent_encoded(Arena *arena, const char *path, const char *kept) {
    static const char digits[] = "0123456789ABCDEF";
    char *uri = arena_zeroed(arena, 3 * strlen(path) + 1);
    for (size_t size = 0; *path; path++) {
        if (is_letter(*path) || is_digit(*path) || strchr("/.-_~", *path) || strchr(kept, *path)) {
            uri[size++] = *path;
        } else {
            uri[size++] = '%';
            uri[size++] = digits[(uint8_t)*path / 16];
            uri[size++] = digits[(uint8_t)*path % 16];
        }
    }
    return uri;
}
