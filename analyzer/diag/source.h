/* Places in a file: as bytes, and as the lines and columns that people count. */
#ifndef DIAG_SOURCE_H
#define DIAG_SOURCE_H

#include "base/arena.h"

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

/* Splits text at LF, CRLF or CR. */
typedef struct {
    const char *at, *end, *next_lf, *next_cr;
} LineReader;

static inline const char *next_byte(const char *at, const char *end, char c) {
    const char *found = at < end ? memchr(at, c, (size_t)(end - at)) : NULL;
    return found ? found : end;
}

static inline LineReader lines_of(Slice text) {
    const char *end = slice_end(text);
    return (LineReader){text.data, end, next_byte(text.data, end, '\n'),
                        next_byte(text.data, end, '\r')};
}

static inline bool lines_next(LineReader *reader, Slice *line) {
    if (reader->at == reader->end)
        return false;
    if (reader->next_lf < reader->at)
        reader->next_lf = next_byte(reader->at, reader->end, '\n');
    if (reader->next_cr < reader->at)
        reader->next_cr = next_byte(reader->at, reader->end, '\r');
    const char *stop = MIN(reader->next_lf, reader->next_cr);
    *line = slice_between(reader->at, stop);
    reader->at = stop == reader->end ? stop : stop + 1;
    if (reader->at == reader->next_lf && reader->at != reader->end)
        reader->at++;
    return true;
}

#endif
