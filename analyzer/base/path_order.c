/* The natural order of paths. */
#include "base/path.h"

#include <stdlib.h>

static int compare_numbers(const char **a, const char **b) {
    while (**a == '0')
        ++*a;
    while (**b == '0')
        ++*b;
    int order = 0;
    for (; is_digit(**a) && is_digit(**b); ++*a, ++*b)
        if (order == 0)
            order = **a - **b;
    return is_digit(**a) ? 1 : is_digit(**b) ? -1 : order;
}

static int rank(char c) {
    return c == '\0' ? 0 : c == '/' ? 1 : (uint8_t)c + 1;
}

int path_compare(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] == b[same] && a[same] != '\0')
        same++;
    const int plain_order = rank(a[same]) - rank(b[same]);
    while (same > 0 && is_digit(a[same - 1]))
        same--;
    for (a += same, b += same; *a != '\0' || *b != '\0';) {
        const int order =
            is_digit(*a) && is_digit(*b) ? compare_numbers(&a, &b) : rank(*a++) - rank(*b++);
        if (order != 0)
            return order;
    }
    return plain_order;
}

/* Comparing paths takes longer than checking their files. So items are sorted by a number made of
 * the start of what differs, and only those with equal numbers are compared. */
typedef struct {
    uint64_t key;
    const char *const *item;
} Keyed;

enum { KEY_BITS = 64, DIGIT_BITS = 4, LONGEST_NUMBER = 9, RADIX = 256 };

static void append_bits(uint64_t *key, int *used, uint64_t bits, int count) {
    const int spare = KEY_BITS - *used - count;
    if (*used < KEY_BITS)
        *key |= spare >= 0 ? bits << spare : bits >> -spare;
    *used += count;
}

/* A smaller key means an earlier path. A number is the rank of '0', its length and its digits. */
static uint64_t key_of(const char *at) {
    uint64_t key = 0;
    for (int used = 0; *at && used < KEY_BITS;) {
        append_bits(&key, &used, (uint64_t)rank(is_digit(*at) ? '0' : *at), 9);
        if (!is_digit(*at)) {
            at++;
            continue;
        }
        while (*at == '0')
            at++;
        size_t size = 0;
        while (is_digit(at[size]))
            size++;
        append_bits(&key, &used, MIN(size, LONGEST_NUMBER + 1), DIGIT_BITS);
        if (size > LONGEST_NUMBER)
            break;
        for (; is_digit(*at); at++)
            append_bits(&key, &used, (uint64_t)(*at - '0'), DIGIT_BITS);
    }
    return key;
}

static size_t shared_start(const Keyed *keyed, size_t count) {
    const char *first = *keyed[0].item;
    size_t size = strlen(first);
    for (size_t i = 1; i < count; i++) {
        size_t same = 0;
        while (same < size && (*keyed[i].item)[same] == first[same])
            same++;
        size = same;
    }
    while (size > 0 && is_digit(first[size - 1]))
        size--;
    return size;
}

static void sort_by_key(Keyed *keyed, Keyed *spare, size_t count) {
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= keyed[i].key ^ keyed[0].key;
    for (int shift = 0; shift < KEY_BITS; shift += 8) {
        if ((uint8_t)(differing >> shift) == 0)
            continue;
        size_t starts[RADIX + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(uint8_t)(keyed[i].key >> shift) + 1]++;
        for (size_t digit = 1; digit < RADIX; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(uint8_t)(keyed[i].key >> shift)]++] = keyed[i];
        memcpy(keyed, spare, count * sizeof *keyed);
    }
}

static int by_path(const void *left, const void *right) {
    return path_compare(*((const Keyed *)left)->item, *((const Keyed *)right)->item);
}

/* NOLINTNEXTLINE(misc-no-recursion): each call has fewer items, and the depth is counted */
static void sort_range(Keyed *keyed, Keyed *spare, size_t count, int depth) {
    enum { FEW = 32, DEEPEST = 8 };
    if (count <= FEW || depth == DEEPEST) {
        qsort(keyed, count, sizeof *keyed, by_path);
        return;
    }
    const size_t skipped = shared_start(keyed, count);
    for (size_t i = 0; i < count; i++)
        keyed[i].key = key_of(*keyed[i].item + skipped);
    sort_by_key(keyed, spare, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && keyed[end].key == keyed[first].key)
            end++;
        if (end - first > 1)
            sort_range(keyed + first, spare, end - first,
                       end - first == count ? DEEPEST : depth + 1);
    }
}

void sort_by_path(Arena *arena, void *items, size_t count, size_t item_size) {
    if (count < 2)
        return;
    Keyed *keyed = malloc(count * (2 * sizeof *keyed + item_size));
    if (!keyed)
        arena_out_of_memory(arena);
    char *copy = memcpy(keyed + 2 * count, items, count * item_size);
    for (size_t i = 0; i < count; i++)
        keyed[i].item = (const char *const *)(const void *)(copy + i * item_size);
    sort_range(keyed, keyed + count, count, 0);
    for (size_t i = 0; i < count; i++)
        memcpy((char *)items + i * item_size, keyed[i].item, item_size);
    free(keyed);
}
