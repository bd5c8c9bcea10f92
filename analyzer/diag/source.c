/* Turns byte offsets into lines and columns. A column counts characters, so the text is marked at
 * regular distances with the number of characters so far. Many findings on one very long line then
 * cost no more than on short ones. */
#include "diag/source.h"

#include "base/text.h"

enum { CHECKPOINT_BYTES = 256 };

/* Goes on to the first character that starts at `offset` or after it. */
static Checkpoint count_up_to(Slice bytes, Checkpoint from, size_t offset) {
    Slice rest = slice_after(bytes, from.offset);
    for (; rest.data < bytes.data + offset; text_next(&rest))
        from.characters++;
    from.offset = (uint32_t)(rest.data - bytes.data);
    return from;
}

void source_index(Source *source, Arena *arena, Slice bytes) {
    *source = (Source){.bytes = bytes};
    RESERVE(arena, source->line_starts, bytes.size / 6 + 2);
    LineReader reader = lines_of(slice_without_bom(bytes));
    Slice line;
    do
        PUSH(arena, source->line_starts, (uint32_t)(reader.at - bytes.data));
    while (lines_next(&reader, &line) && slice_end(line) != reader.end);

    /* In ASCII a byte is a character, and no checkpoints are needed. */
    if (text_is_ascii(bytes))
        return;
    Checkpoint checkpoint = {0, 0};
    for (size_t offset = 0; offset <= bytes.size; offset += CHECKPOINT_BYTES) {
        checkpoint = count_up_to(bytes, checkpoint, offset);
        PUSH(arena, source->checkpoints, checkpoint);
    }
}

static uint32_t characters_before(const Source *source, uint32_t offset) {
    if (source->checkpoints.count == 0)
        return offset;
    const Checkpoint nearest = source->checkpoints.items[offset / CHECKPOINT_BYTES];
    return count_up_to(source->bytes, nearest, offset).characters;
}

/* Finds by halves the last line that starts at or before the offset. Lines count from 1. */
static uint32_t line_at(const Source *source, uint32_t offset) {
    size_t low = 1;
    for (size_t high = source->line_starts.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (source->line_starts.items[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint32_t)low;
}

Position source_position(const Source *source, uint32_t offset) {
    const uint32_t line = line_at(source, offset);
    const uint32_t line_start = source->line_starts.items[line - 1];
    /* An offset within the byte order mark counts as the start of the first line. */
    const uint32_t characters = characters_before(source, MAX(offset, line_start));
    return (Position){line, characters - characters_before(source, line_start) + 1};
}

Slice source_line(const Source *source, uint32_t line) {
    const bool last = line == source->line_starts.count;
    const Span span = {source->line_starts.items[line - 1],
                       last ? (uint32_t)source->bytes.size : source->line_starts.items[line]};
    Slice text = span_text(source->bytes, span);
    while (text.size > 0 && is_line_end(text.data[text.size - 1]))
        text.size--;
    return text;
}
