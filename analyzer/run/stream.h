/* Carries one report to standard output, or to a file that appears only once it is whole. */
#ifndef RUN_STREAM_H
#define RUN_STREAM_H

#include "run/result.h"

typedef struct {
    Output output;
    const Recorder *recorder; /* It is NULL for a plain report. */
    OsDraft draft;
    bool open, started;
    OsError error;
    Buffer *pending;
} Stream;

/* Makes a folder and those above it, or gives up on the arena. */
void make_folders(Arena *arena, Lang lang, const char *absolute);
/* Gives up on the arena if the file cannot be made. A stream that is never closed leaves none. */
Stream *stream_open(Output output);
Stream *stream_open_recorder(Output output, const Recorder *recorder);
/* Writes one file's part of the report into `out`. Any thread may call it. */
void stream_render(const Stream *stream, const Result *result, Buffer *out);
/* Takes what the writer made of some files. It never allocates from the arena. */
void stream_add(Stream *stream, const Buffer *records);
/* Both give up on the arena if the stream has failed. */
void stream_require_good(const Stream *stream);
void stream_close(Stream *stream, const Totals *totals);

#endif
