/* A buffer never jumps when memory runs out. It sets `failed` and ignores all that follows, so that
 * a writer needs to check only once, at the end. */
#include "base/buffer.h"

#include "base/format.h"

#include <stdlib.h>

bool buffer_grow(Buffer *buffer, size_t extra) {
    const size_t capacity = MAX(buffer->capacity * 2, buffer->size + extra + 256);
    char *data = buffer->failed ? NULL : realloc(buffer->data, capacity);
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_repeat(Buffer *buffer, char c, size_t count) {
    if (count > 0 && buffer_reserve(buffer, count)) {
        memset(buffer->data + buffer->size, c, count);
        buffer->size += count;
    }
}

/* Reports are full of numbers, and printf would take most of their time. */
void buffer_padded_number(Buffer *buffer, int64_t number, size_t width) {
    /* The digits come out last first, so the array is filled from its end. */
    char digits[24];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--first] = '-';
    const size_t size = sizeof digits - first;
    if (!buffer_reserve(buffer, size + width))
        return;
    for (; width > size; width--)
        buffer->data[buffer->size++] = ' ';
    while (first < sizeof digits)
        buffer->data[buffer->size++] = digits[first++];
}

void buffer_number(Buffer *buffer, int64_t number) {
    buffer_padded_number(buffer, number, 0);
}

void buffer_hex(Buffer *buffer, uint64_t number, size_t digits) {
    if (!buffer_reserve(buffer, digits))
        return;
    for (size_t i = digits; i-- > 0; number >>= 4)
        buffer->data[buffer->size + i] = "0123456789abcdef"[number & 15];
    buffer->size += digits;
}

/* If the text does not fit, the first attempt tells how much room the second needs. */
void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (size_t size = 128; buffer_reserve(buffer, size);) {
        const size_t room = buffer->capacity - buffer->size;
        size = format_text(buffer->data + buffer->size, room, format, arguments);
        if (size < room) {
            buffer->size += size;
            break;
        }
    }
    va_end(arguments);
}

void buffer_end_line(Buffer *buffer) {
    while (buffer->size > 0 && buffer->data[buffer->size - 1] == ' ')
        buffer->size--;
    buffer_char(buffer, '\n');
}
