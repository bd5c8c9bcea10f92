/* The protocol counts columns in UTF-16 units unless the editor offers another kind. A character of
 * four bytes in UTF-8 is two such units, so the places of those characters are kept in a sorted
 * list. */
#include "lsp/positions.h"

#include "base/text.h"

enum { FIRST_BYTE_OF_A_PAIR = 0xF0, LAST_SINGLE_UNIT = 0xFFFF };

void positions_index(Positions *positions, Arena *arena, Slice text, Units units) {
    *positions = (Positions){.units = units};
    source_index(&positions->source, arena, text);
    for (uint32_t i = 0; units == UNITS_UTF16 && i < text.size; i++)
        if ((uint8_t)text.data[i] >= FIRST_BYTE_OF_A_PAIR)
            PUSH(arena, positions->pairs, i);
}

static uint32_t pairs_before(const Positions *positions, uint32_t offset) {
    size_t low = 0;
    for (size_t high = positions->pairs.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (positions->pairs.items[middle] < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint32_t)low;
}

/* Unlike our own columns, the protocol's count a byte order mark. */
static uint32_t line_start(const Positions *positions, uint32_t line) {
    return line == 0 ? 0 : positions->source.line_starts.items[line];
}

/* A position past the end of its line, or of the text, means that end. */
uint32_t positions_offset(const Positions *positions, int64_t line, int64_t character) {
    const Slice text = positions->source.bytes;
    if (line < 0 || line >= (int64_t)positions->source.line_starts.count)
        return (uint32_t)text.size;
    Slice rest = slice_after(text, line_start(positions, (uint32_t)line));
    while (character > 0 && rest.size > 0 && !is_line_end(rest.data[0])) {
        const char *start = rest.data;
        const bool is_pair = text_next(&rest) > LAST_SINGLE_UNIT && positions->units == UNITS_UTF16;
        character -= positions->units == UNITS_UTF8 ? rest.data - start : 1 + is_pair;
    }
    return (uint32_t)(rest.data - text.data);
}

static uint32_t within_text(const Positions *positions, uint32_t offset) {
    return MIN(offset, (uint32_t)positions->source.bytes.size);
}

uint32_t positions_line(const Positions *positions, uint32_t offset) {
    return source_position(&positions->source, within_text(positions, offset)).line - 1;
}

void put_position(Json *json, const char *key, const Positions *positions, uint32_t offset) {
    offset = within_text(positions, offset);
    const Position position = source_position(&positions->source, offset);
    const uint32_t start = line_start(positions, position.line - 1);
    const bool after_mark =
        offset > 0 && start != positions->source.line_starts.items[position.line - 1];
    const uint32_t characters = position.column - 1 + after_mark;
    json_open_object(json, key);
    json_number(json, "line", position.line - 1);
    if (positions->units == UNITS_UTF8)
        json_number(json, "character", offset - start);
    else
        json_number(json, "character",
                    characters + pairs_before(positions, offset) - pairs_before(positions, start));
    json_close(json);
}

void put_range(Json *json, const char *key, const Positions *positions, Span span) {
    json_open_object(json, key);
    put_position(json, "start", positions, span.start);
    put_position(json, "end", positions, span.end);
    json_close(json);
}
