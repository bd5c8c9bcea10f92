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

typedef struct {
    Slice bytes;
    VECTOR(uint32_t) line_starts;
    /* The last answer. Going on from it keeps many findings on one long line linear. */
    uint32_t last_offset;
    Position last;
} Source;

void source_index(Source *source, Arena *arena, Slice bytes);
Position source_position(Source *source, uint32_t offset);
/* Without its line end. */
Slice source_line(const Source *source, uint32_t line);

static inline Slice span_text(Slice bytes, Span span) {
    return (Slice){bytes.data + span.start, span.end - span.start};
}

#endif
