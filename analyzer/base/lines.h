/* Splits text at LF, CRLF or CR. Lines are too short for memchr to pay, so the line ends of a whole
 * block are found at once, as a mask. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/slice.h"

enum { LINE_BLOCK = 64 };

typedef struct {
    const char *at, *end;
    const char *block;
    uint64_t line_ends; /* These lie in the block, and have not been passed yet. */
} LineReader;

/* A bit for each CR or LF among the first LINE_BLOCK bytes. */
uint64_t find_line_ends(Slice text);

static inline LineReader lines_of(Slice text) {
    return (LineReader){text.data, slice_end(text), text.data, find_line_ends(text)};
}

static inline const char *next_line_end(LineReader *reader) {
    while (reader->line_ends == 0) {
        if (reader->end - reader->block <= LINE_BLOCK)
            return reader->end;
        reader->block += LINE_BLOCK;
        reader->line_ends = find_line_ends(slice_between(reader->block, reader->end));
    }
    const char *found = reader->block + __builtin_ctzll(reader->line_ends);
    reader->line_ends &= reader->line_ends - 1;
    return found;
}

static inline bool lines_next(LineReader *reader, Slice *line) {
    if (reader->at == reader->end)
        return false;
    const char *stop = next_line_end(reader);
    *line = slice_between(reader->at, stop);
    if (stop != reader->end && stop[0] == '\r' && stop + 1 != reader->end && stop[1] == '\n')
        stop = next_line_end(reader);
    reader->at = stop == reader->end ? stop : stop + 1;
    return true;
}

#endif
