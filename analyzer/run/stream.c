/* A stream is one report on its way to a file or to standard output. The first error sticks, and is
 * reported when the stream is closed or asked. */
#include "run/stream.h"

#include "base/path.h"

enum { WRITE_SIZE = 48 * 1024 };

/* NOLINTNEXTLINE(misc-no-recursion) */
void make_folders(Arena *arena, Lang lang, const char *absolute) {
    OsKind kind = OS_UNKNOWN;
    if (!absolute || (os_kind(absolute, &kind) == 0 && kind == OS_FOLDER))
        return;
    make_folders(arena, lang, path_parent(arena, absolute));
    const OsError error = os_make_folder(absolute);
    if (error)
        fail_to_write(arena, lang, absolute, error);
}

/* If the run fails, the draft is dropped and the old report stays as it was. */
static void abandon(void *resource) {
    Stream *stream = resource;
    if (stream->open)
        os_draft_close(&stream->draft, ECANCELED);
}

void stream_require_good(const Stream *stream) {
    const Output *output = &stream->output;
    if (stream->error)
        fail_to_write(output->arena, output->lang,
                      output->path ? output->path : TR(output->lang, "standard output"),
                      stream->error);
}

Stream *stream_open(Output output) {
    Stream *stream = NEW(output.arena, Stream);
    output.held = arena_buffer(output.arena);
    output.to_terminal = !output.path && os_is_terminal(os_standard(OS_OUTPUT));
    *stream = (Stream){.output = output,
                       .draft.stream = os_standard(OS_OUTPUT),
                       .pending = arena_buffer(output.arena)};
    arena_defer(output.arena, abandon, stream);
    if (output.path) {
        stream->error = os_draft_open(output.arena, output.path, DRAFT_PLAIN, &stream->draft);
        stream_require_good(stream);
        stream->open = true;
    }
    if (output.writer->begin)
        output.writer->begin(&stream->output, stream->pending);
    return stream;
}

Stream *stream_open_recorder(Output output, const Recorder *recorder) {
    output.writer = &recorder->writer;
    Stream *stream = stream_open(output);
    stream->recorder = recorder;
    return stream;
}

void stream_render(const Stream *stream, const Result *result, Buffer *out) {
    if (stream->recorder)
        stream->recorder->record(&stream->output, result, out);
    else
        stream->output.writer->file(&stream->output, &result->report, out);
}

static void write_pending(Stream *stream) {
    if (!stream->error && stream->pending->failed)
        stream->error = ENOMEM;
    if (!stream->error)
        stream->error = os_write(stream->draft.stream, buffer_slice(stream->pending));
    stream->pending->size = 0;
}

/* Each record of a joined format starts with its separator, which the very first must lose. */
void stream_add(Stream *stream, const Buffer *records) {
    const Writer *writer = stream->output.writer;
    if (records->failed)
        stream->error = ENOMEM;
    if (records->size == 0 || stream->error)
        return;
    Slice bytes = buffer_slice(records);
    if (writer->joined && !stream->started)
        bytes = slice_after(bytes, 1);
    buffer_add(writer->holds ? stream->output.held : stream->pending, bytes);
    stream->started = true;
    if (stream->pending->size >= WRITE_SIZE || stream->output.to_terminal)
        write_pending(stream);
}

void stream_close(Stream *stream, const Totals *totals) {
    Output *output = &stream->output;
    stream->pending->failed |= output->held->failed;
    if (output->writer->end && !output->held->failed)
        output->writer->end(output, totals, stream->pending);
    write_pending(stream);
    buffer_free(output->held);
    buffer_free(stream->pending);
    if (stream->open)
        stream->error = os_draft_close(&stream->draft, stream->error);
    stream->open = false;
    stream_require_good(stream);
}
