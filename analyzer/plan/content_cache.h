/* Keeps copies of files, so that a later step need not read them again. */
#ifndef PLAN_CONTENT_CACHE_H
#define PLAN_CONTENT_CACHE_H

#include "base/arena.h"

typedef struct ContentCache ContentCache;

/* The copies last as long as the arena. `limit` is the most bytes that they may have in all. */
ContentCache *content_cache_new(Arena *arena, size_t limit);
/* Any thread may call this. Returns false if the bytes do not fit in the limit or in memory, which
 * is no failure: the file is then read again. */
bool content_cache_add(ContentCache *cache, Slice bytes, Slice *copy);

#endif
