#include "plan/content_cache.h"

#include "os/os.h"

struct ContentCache {
    OsMonitor *lock; /* It guards the other fields. */
    Arena arena;
    size_t room;
};

static void release(void *resource) {
    ContentCache *cache = resource;
    arena_free(&cache->arena);
    if (cache->lock)
        os_monitor_free(cache->lock);
}

ContentCache *content_cache_new(Arena *arena, size_t limit) {
    ContentCache *cache = NEW(arena, ContentCache);
    arena_defer(arena, release, cache);
    cache->room = limit;
    cache->lock = os_monitor_new();
    if (!cache->lock)
        arena_out_of_memory(arena);
    return cache;
}

typedef struct {
    ContentCache *cache;
    size_t size;
    char *memory;
} Allocation;

static void allocate(void *context) {
    Allocation *allocation = context;
    allocation->memory = arena_alloc(&allocation->cache->arena, allocation->size);
    allocation->cache->room -= allocation->size;
}

bool content_cache_add(ContentCache *cache, Slice bytes, Slice *copy) {
    Allocation allocation = {cache, bytes.size, NULL};
    os_lock(cache->lock);
    const bool fits = bytes.size <= cache->room && arena_try(&cache->arena, allocate, &allocation);
    os_unlock(cache->lock);
    if (fits)
        *copy = (Slice){memcpy(allocation.memory, bytes.data, bytes.size), bytes.size};
    return fits;
}
