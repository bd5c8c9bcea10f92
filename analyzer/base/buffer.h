/* Bytes that grow and are owned. When memory runs out, `failed` stays set and later additions
 * may be dropped, so that a writer checks once, at its end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/slice.h"

typedef struct {
    char *data;
    size_t size, capacity;
    bool failed;
} Buffer;

bool buffer_grow(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);
void buffer_repeat(Buffer *buffer, char c, size_t count);
void buffer_number(Buffer *buffer, int64_t number);
/* Right-aligned in `width` columns. */
void buffer_padded_number(Buffer *buffer, int64_t number, size_t width);
void buffer_hex(Buffer *buffer, uint64_t number, size_t digits);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ends the line, without blanks at its end. */
void buffer_end_line(Buffer *buffer);

static inline bool buffer_reserve(Buffer *buffer, size_t extra) {
    return extra < buffer->capacity - buffer->size || buffer_grow(buffer, extra);
}

static inline void buffer_add(Buffer *buffer, Slice bytes) {
    if (bytes.size > 0 && buffer_reserve(buffer, bytes.size)) {
        memcpy(buffer->data + buffer->size, bytes.data, bytes.size);
        buffer->size += bytes.size;
    }
}

static inline void buffer_char(Buffer *buffer, char c) {
    if (buffer_reserve(buffer, 1))
        buffer->data[buffer->size++] = c;
}

static inline void buffer_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, slice_of(text));
}

static inline Slice buffer_slice(const Buffer *buffer) {
    return buffer->data ? (Slice){buffer->data, buffer->size} : NO_TEXT;
}

#endif
