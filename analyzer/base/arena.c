/* An arena is a list of blocks from malloc, the newest first. Allocating moves a pointer along the
 * newest block, and nothing is freed on its own. */
#include "base/arena.h"

#include "base/format.h"

#include <stdlib.h>

/* With no shared block, every allocation is its own, so AddressSanitizer sees each overrun. */
#ifdef ARENA_EXACT
enum { BLOCK_SIZE = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_SIZE = 120 * 1024, ALIGNMENT = 16 };
#endif

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    _Alignas(16) char bytes[];
};

struct Deferred {
    struct Deferred *older;
    void (*release)(void *resource);
    void *resource;
};

/* Tries may nest. Each remembers the one around it, and puts that back however it ends. */
bool arena_try(Arena *arena, void (*work)(void *context), void *context) {
    jmp_buf boundary;
    jmp_buf *const outer = arena->on_failure;
    if (setjmp(boundary) != 0) {
        arena->on_failure = outer;
        return false;
    }
    arena->on_failure = &boundary;
    work(context);
    arena->on_failure = outer;
    return true;
}

_Noreturn void arena_out_of_memory(Arena *arena) {
    arena->failure = NULL;
    longjmp(*arena->on_failure, 1);
}

_Noreturn void give_up(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    arena->failure = arena_vformat(arena, format, arguments);
    va_end(arguments);
    longjmp(*arena->on_failure, 1);
}

_Noreturn void arena_fail_again(Arena *arena) {
    longjmp(*arena->on_failure, 1);
}

void arena_defer(Arena *arena, void (*release)(void *resource), void *resource) {
    struct Deferred *deferred = arena_alloc(arena, sizeof *deferred);
    *deferred = (struct Deferred){arena->deferred, release, resource};
    arena->deferred = deferred;
}

static void release_buffer(void *buffer) {
    buffer_free(buffer);
}

Buffer *arena_buffer(Arena *arena) {
    Buffer *buffer = NEW(arena, Buffer);
    arena_defer(arena, release_buffer, buffer);
    return buffer;
}

Slice arena_buffer_bytes(Arena *arena, const Buffer *buffer) {
    if (buffer->failed)
        arena_out_of_memory(arena);
    return buffer_slice(buffer);
}

/* Keeps the oldest block, so that an ordinary file costs no call to malloc. */
void arena_reset(Arena *arena) {
    for (; arena->deferred; arena->deferred = arena->deferred->older)
        arena->deferred->release(arena->deferred->resource);
    while (arena->blocks && (arena->blocks->older || arena->blocks->size != BLOCK_SIZE)) {
        struct ArenaBlock *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
    arena->next = arena->blocks ? arena->blocks->bytes : NULL;
    arena->room = arena->blocks ? BLOCK_SIZE : 0;
}

/* The arena can be used again afterwards, and stays under the same try. */
void arena_free(Arena *arena) {
    arena_reset(arena);
    free(arena->blocks);
    *arena = (Arena){.on_failure = arena->on_failure};
}

/* Whatever room the previous block had left is given up. */
static void add_block(Arena *arena, size_t size) {
    struct ArenaBlock *block = malloc(sizeof *block + size);
    if (!block)
        arena_out_of_memory(arena);
    block->older = arena->blocks;
    block->size = size;
    arena->blocks = block;
    arena->next = block->bytes;
    arena->room = size;
}

void *arena_alloc(Arena *arena, size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= arena->room)
        add_block(arena, MAX(size, BLOCK_SIZE));
    char *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    return memory;
}

void *arena_zeroed(Arena *arena, size_t size) {
    return memset(arena_alloc(arena, size), 0, size);
}

char *arena_string(Arena *arena, Slice text) {
    char *copy = arena_alloc(arena, text.size + 1);
    if (text.size > 0)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

Slice arena_copy(Arena *arena, Slice text) {
    return (Slice){arena_string(arena, text), text.size};
}

/* Most messages are short, so they are formatted on the stack and only long ones twice. */
char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    char guess[512];
    const size_t size = format_text(guess, sizeof guess, format, arguments);
    if (size < sizeof guess)
        return arena_string(arena, (Slice){guess, size});
    char *text = arena_alloc(arena, size + 1);
    format_text(text, size + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

/* A large array has a block to itself, so outgrowing it need not double what it costs. */
static void drop_block_of(Arena *arena, const void *items) {
    struct ArenaBlock **link = &arena->blocks->older;
    while (*link && (*link)->bytes != items)
        link = &(*link)->older;
    struct ArenaBlock *block = *link;
    if (block)
        *link = block->older;
    free(block);
}

/* Doubling keeps the cost of all pushes together linear. */
void *arena_grow(Arena *arena, const void *items, size_t *capacity, size_t item_size) {
    const size_t larger = MAX(*capacity * 2, 8);
    void *moved = arena_alloc(arena, larger * item_size);
    if (*capacity > 0)
        memcpy(moved, items, *capacity * item_size);
    if (*capacity * item_size > MAX(BLOCK_SIZE, 4096))
        drop_block_of(arena, items);
    *capacity = larger;
    return moved;
}
