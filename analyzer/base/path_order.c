/* The natural order of paths, in which level_9 comes before level_10. */
#include "base/path.h"

#include <stdlib.h>

/* A digit grows the most, to three bytes. Paths that agree this far are told apart by strcmp. */
enum { KEY_ROOM = 3 * 1024, LONGEST_NUMBER = 250 };

/* Spells a path so that strcmp gives its natural order, and returns the key's size. A slash comes
 * before every other character. A number becomes '0', its length, and its digits without leading
 * zeros, so that a shorter one comes first. */
static size_t make_key(const char *path, char key[KEY_ROOM]) {
    size_t size = 0;
    while (*path && size + LONGEST_NUMBER + 3 < KEY_ROOM) {
        if (!is_digit(*path)) {
            const uint8_t c = (uint8_t)*path++;
            if (c == '/')
                key[size++] = 1;
            else
                key[size++] = (char)(c < '/' ? c + 1 : c);
            continue;
        }
        while (*path == '0')
            path++;
        uint8_t length = 0;
        for (; is_digit(*path) && length < LONGEST_NUMBER; length++)
            key[size + 2 + length] = *path++;
        key[size] = '0';
        key[size + 1] = (char)(length + 1);
        size += 2U + length;
    }
    key[size] = '\0';
    return size;
}

typedef struct {
    uint64_t head; /* Eight bytes of the key, as a number, decide most comparisons. */
    const char *key;
    const char *path;
    size_t index;
} Keyed;

/* level_7 and level_07 have the same key, so their own spelling decides between them. */
static int compare_keyed(const void *left, const void *right) {
    const Keyed *a = left;
    const Keyed *b = right;
    if (a->head != b->head)
        return a->head < b->head ? -1 : 1;
    const int order = strcmp(a->key, b->key);
    return order != 0 ? order : strcmp(a->path, b->path);
}

int path_compare(const char *a, const char *b) {
    char a_key[KEY_ROOM];
    char b_key[KEY_ROOM];
    make_key(a, a_key);
    make_key(b, b_key);
    return compare_keyed(&(Keyed){0, a_key, a, 0}, &(Keyed){0, b_key, b, 0});
}

/* The heads start after the part that all keys share, such as "level_". */
static void set_heads(Keyed *keyed, size_t count) {
    size_t shared = strlen(keyed[0].key);
    for (size_t i = 1; i < count; i++) {
        size_t same = 0;
        while (same < shared && keyed[i].key[same] == keyed[0].key[same])
            same++;
        shared = same;
    }
    for (size_t i = 0; i < count; i++) {
        const char *at = keyed[i].key + shared;
        for (int shift = 56; shift >= 0 && *at; shift -= 8)
            keyed[i].head |= (uint64_t)(uint8_t)*at++ << shift;
    }
}

/* Each key is made once, since making it in every comparison would take most of the time. */
const size_t *order_by_path(Arena *arena, const void *items, size_t count, size_t item_size) {
    Keyed *keyed = arena_alloc(arena, count * sizeof *keyed);
    for (size_t i = 0; i < count; i++) {
        const char *path = *(const char *const *)((const char *)items + i * item_size);
        char key[KEY_ROOM];
        keyed[i] = (Keyed){0, arena_string(arena, (Slice){key, make_key(path, key)}), path, i};
    }
    if (count > 1) {
        set_heads(keyed, count);
        qsort(keyed, count, sizeof *keyed, compare_keyed);
    }
    size_t *order = arena_alloc(arena, count * sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = keyed[i].index;
    return order;
}

void sort_by_path(Arena *arena, void *items, size_t count, size_t item_size) {
    if (count < 2)
        return;
    const size_t *order = order_by_path(arena, items, count, item_size);
    const char *copy = memcpy(arena_alloc(arena, count * item_size), items, count * item_size);
    for (size_t i = 0; i < count; i++)
        memcpy((char *)items + i * item_size, copy + order[i] * item_size, item_size);
}
