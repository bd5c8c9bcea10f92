/* A borrowed run of bytes. Case is ASCII case, because the grammar is ASCII. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Slice;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define NO_TEXT ((Slice){"", 0})

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BIT(n) (UINT64_C(1) << (n))

/* Visits the set bits of a mask, from the lowest. */
#define FOR_EACH_BIT(index, mask)                                                                  \
    for (uint64_t index##_rest = (mask); index##_rest; index##_rest = 0)                           \
        for (int32_t index = 0; index##_rest && (index = __builtin_ctzll(index##_rest), true);     \
             index##_rest &= index##_rest - 1)

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t';
}
static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}
static inline char to_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c);
}
static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}
static inline const char *slice_end(Slice slice) {
    return slice.data + slice.size;
}
static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}
static inline Slice slice_first(Slice slice, size_t size) {
    return (Slice){slice.data, MIN(size, slice.size)};
}
static inline Slice slice_after(Slice slice, size_t skipped) {
    return (Slice){slice.data + skipped, slice.size - skipped};
}

static inline bool slice_equal(Slice a, Slice b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool slice_equal_any_case(Slice a, Slice b) {
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (a.data[i] != b.data[i] && to_lower(a.data[i]) != to_lower(b.data[i]))
            return false;
    return true;
}

static inline bool slice_is(Slice slice, const char *word) {
    for (size_t i = 0; i < slice.size; i++)
        if (word[i] == '\0' || to_lower(slice.data[i]) != to_lower(word[i]))
            return false;
    return word[slice.size] == '\0';
}

static inline bool slice_starts(Slice slice, const char *prefix) {
    return slice.size >= strlen(prefix) && memcmp(slice.data, prefix, strlen(prefix)) == 0;
}

static inline bool slice_has(Slice slice, char c) {
    return slice.size > 0 && memchr(slice.data, c, slice.size) != NULL;
}

static inline Slice slice_trim(Slice slice) {
    while (slice.size > 0 && is_blank(slice.data[0]))
        slice = slice_after(slice, 1);
    while (slice.size > 0 && is_blank(slice.data[slice.size - 1]))
        slice.size--;
    return slice;
}

static inline Slice slice_without_bom(Slice slice) {
    return slice_starts(slice, BYTE_ORDER_MARK) ? slice_after(slice, 3) : slice;
}

/* Takes from `rest` the part before the next separator. False when nothing is left. */
bool slice_split(Slice *rest, char separator, Slice *part);

/* Where `needle` first stands, or NULL. */
const char *slice_find(Slice slice, const char *needle);

/* Reads a whole number. One that is too long becomes +-INT32_MAX, which fails every range. */
static inline bool slice_to_number(Slice slice, int32_t *number) {
    const bool negative = slice.size > 0 && slice.data[0] == '-';
    if (negative || (slice.size > 0 && slice.data[0] == '+'))
        slice = slice_after(slice, 1);
    int64_t value = 0;
    for (size_t i = 0; i < slice.size; i++) {
        if (!is_digit(slice.data[i]))
            return false;
        value = MIN(value * 10 + (slice.data[i] - '0'), INT32_MAX);
    }
    *number = (int32_t)(negative ? -value : value);
    return slice.size > 0;
}

/* Reads up to 16 hexadecimal digits, in either case. */
bool slice_to_hex(Slice slice, uint64_t *number);

#endif
