/* Places in a file: as bytes, and as the lines and columns that people count. */
#ifndef DIAG_SOURCE_H
#define DIAG_SOURCE_H

#include "base/arena.h"
#include "base/lines.h"

typedef struct {
    uint32_t start, end;
} Span;

/* Both count from 1. Columns are code points, without the byte order mark. */
typedef struct {
    uint32_t line, column;
} Position;

/* The number of characters before a byte offset. */
typedef struct {
    uint32_t offset, characters;
} Checkpoint;

typedef struct {
    Slice bytes;
    VECTOR(uint32_t) line_starts;
    /* One for every few hundred bytes, so that a position on a very long line is found as quickly
     * as any other. ASCII text has none, since its bytes are its characters. */
    VECTOR(Checkpoint) checkpoints;
} Source;

void source_index(Source *source, Arena *arena, Slice bytes);
Position source_position(const Source *source, uint32_t offset);
/* Without its line end. */
Slice source_line(const Source *source, uint32_t line);

static inline Slice span_text(Slice bytes, Span span) {
    return (Slice){bytes.data + span.start, span.end - span.start};
}

#endif
