/* Memory that is released all at once.
 *
 * No allocation returns NULL. When memory runs out, or code gives up with a message, the arena
 * jumps back to the innermost arena_try. So code under it hands whatever else needs releasing to
 * arena_defer, and never allocates from inside a library's callback. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/buffer.h"

#include <setjmp.h>
#include <stdarg.h>

typedef struct {
    struct ArenaBlock *blocks;
    char *next;
    size_t room;
    struct Deferred *deferred;
    jmp_buf *on_failure;
    const char *failure; /* It says why the last try failed, and is NULL if memory ran out. */
} Arena;

/* Runs `work`. False if it gave up, or memory ran out on the way. */
bool arena_try(Arena *arena, void (*work)(void *context), void *context);
_Noreturn void arena_out_of_memory(Arena *arena);
_Noreturn void give_up(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
/* Passes the failure of an arena_try on to the try around it. */
_Noreturn void arena_fail_again(Arena *arena);
/* Calls `release` at the next reset. Defer first and acquire second, since this can fail. */
void arena_defer(Arena *arena, void (*release)(void *resource), void *resource);
/* A buffer that is freed with the arena, and its bytes once it is known to be whole. */
Buffer *arena_buffer(Arena *arena);
Slice arena_buffer_bytes(Arena *arena, const Buffer *buffer);
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size);
__attribute__((returns_nonnull)) void *arena_zeroed(Arena *arena, size_t size);
char *arena_string(Arena *arena, Slice text);
Slice arena_copy(Arena *arena, Slice text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
__attribute__((returns_nonnull)) void *arena_grow(Arena *arena, const void *items, size_t *capacity,
                                                  size_t item_size);

#define NEW(arena, Type) ((Type *)arena_zeroed(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_zeroed(arena, sizeof(Type) * (count)))

/* A growing array in an arena. A push may move the items, and free where they were. */
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define PUSH(arena, vector, ...)                                                                   \
    do {                                                                                           \
        if ((vector).count == (vector).capacity)                                                   \
            (vector).items = arena_grow(arena, (vector).items, &(vector).capacity,                 \
                                        sizeof(__typeof__(*(vector).items)));                      \
        (vector).items[(vector).count] = (__VA_ARGS__);                                            \
        (vector).count++;                                                                          \
    } while (0)
/* Adds an item that is not set, and points to it. Filling a large item in place spares a copy. */
#define APPEND(arena, vector)                                                                      \
    ((vector).items = (vector).count < (vector).capacity                                           \
                          ? (vector).items                                                         \
                          : arena_grow(arena, (vector).items, &(vector).capacity,                  \
                                       sizeof(__typeof__(*(vector).items))),                       \
     &(vector).items[(vector).count++])
/* Makes room in an empty vector. Room that is never used costs no memory. */
#define RESERVE(arena, vector, room)                                                               \
    ((vector).capacity = (room),                                                                   \
     (vector).items = arena_alloc(arena, (vector).capacity * sizeof(__typeof__(*(vector).items))))
#define FOR_EACH(Type, item, vector)                                                               \
    for (Type *item = (vector).items; item && item != (vector).items + (vector).count; item++)

typedef VECTOR(const char *) Strings;

#endif
