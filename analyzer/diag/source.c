#include "diag/source.h"

#include "base/text.h"

void source_index(Source *source, Arena *arena, Slice bytes) {
    *source = (Source){.bytes = bytes};
    RESERVE(arena, source->line_starts, bytes.size / 6 + 2);
    LineReader reader = lines_of(slice_without_bom(bytes));
    Slice line;
    do
        PUSH(arena, source->line_starts, (uint32_t)(reader.at - bytes.data));
    while (lines_next(&reader, &line) && slice_end(line) != reader.end);
}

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

Position source_position(Source *source, uint32_t offset) {
    const uint32_t line = line_at(source, offset);
    if (line != source->last.line || offset < source->last_offset) {
        source->last = (Position){line, 1};
        source->last_offset = source->line_starts.items[line - 1];
    }
    Slice rest = slice_after(source->bytes, source->last_offset);
    for (; rest.data < source->bytes.data + offset; text_next(&rest))
        source->last.column++;
    source->last_offset = (uint32_t)(rest.data - source->bytes.data);
    return source->last;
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
