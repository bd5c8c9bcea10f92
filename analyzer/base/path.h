/* Paths as text, with `/` on every system. Nothing here looks at the disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/arena.h"

bool path_is_absolute(const char *path);
const char *path_name(const char *path);
/* From the last dot of the name on; empty if there is none. */
const char *path_extension(const char *path);
/* Finds the last number in the file's name. `prefix` is all of the path before it. */
bool path_number(const char *path, Slice *prefix, int32_t *number);
/* NULL for a root. `path` is absolute. */
const char *path_parent(Arena *arena, const char *path);
/* An empty folder, or ".", adds nothing. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* Without `.`, doubled or final slashes, and without `..` if the path is absolute. */
const char *path_tidy(Arena *arena, const char *path);
const char *path_absolute(Arena *arena, const char *folder, const char *path);
/* Both are tidy and absolute. Empty if they are the same. */
const char *path_relative(Arena *arena, const char *folder, const char *path);
bool path_is_within(const char *folder, const char *path);

/* Spells the path for a URI. The characters in `kept` are left as they are, like letters. */
const char *path_percent_encoded(Arena *arena, const char *path, const char *kept);

/* Natural order: level_2 before level_10, and a folder's files together. */
int path_compare(const char *a, const char *b);
/* These take items that each start with a path. The first leaves them where they are, and returns
 * their indexes in that order. */
const size_t *order_by_path(Arena *arena, const void *items, size_t count, size_t item_size);
void sort_by_path(Arena *arena, void *items, size_t count, size_t item_size);

#endif
