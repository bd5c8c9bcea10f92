/* Reads a grid section's lines into values. */
#include "level/layer.h"

#include "base/text.h"

typedef enum { SPLIT_CHARACTERS, SPLIT_AT_COMMAS, SPLIT_AT_BLANKS, SPLIT_WHOLE } Split;

enum { COMMA = 1, SEMICOLON = 2, BLANK = 4 };
static const uint8_t separators[256] = {
    [','] = COMMA, [';'] = SEMICOLON, [' '] = BLANK, ['\t'] = BLANK};

typedef struct {
    const char *at, *end;
    Split split;
    bool wrong_separator;
} RowReader;

static inline uint8_t separator_at(const char *at) {
    return separators[(uint8_t)*at];
}

static inline RowReader row_reader(Slice line, bool packed, bool one_column) {
    RowReader reader = {.at = line.data, .end = slice_end(line)};
    while (reader.end > reader.at && separator_at(reader.end - 1))
        reader.end--;
    uint8_t seen = 0;
    for (const char *at = reader.at; at < reader.end; at++)
        seen |= separator_at(at);
    reader.wrong_separator = reader.end != slice_end(line) || (packed ? seen : seen & SEMICOLON);
    if (packed)
        reader.split = SPLIT_CHARACTERS;
    else if (seen != 0)
        reader.split = seen == BLANK ? SPLIT_AT_BLANKS : SPLIT_AT_COMMAS;
    else
        reader.split = one_column ? SPLIT_WHOLE : SPLIT_CHARACTERS;
    return reader;
}

/* The line never ends in a separator, so skipping separators needs no check for its end. */
static inline Slice next_cell(RowReader *reader, Split split) {
    while (separator_at(reader->at) &
           (split == SPLIT_AT_COMMAS ? BLANK : BLANK | COMMA | SEMICOLON))
        reader->at++;
    const char *start = reader->at;
    if (split == SPLIT_CHARACTERS) {
        Slice rest = slice_between(start, reader->end);
        if ((uint8_t)*start < 0x80)
            rest.data++;
        else
            text_next(&rest);
        reader->at = rest.data;
        return slice_between(start, reader->at);
    }
    const uint8_t stops = split == SPLIT_AT_COMMAS ? COMMA | SEMICOLON : BLANK;
    while (reader->at < reader->end && !(separator_at(reader->at) & stops))
        reader->at++;
    const Slice cell = slice_between(start, reader->at);
    reader->at += reader->at < reader->end;
    return cell.size > 1 ? slice_trim(cell) : cell;
}

/* Inlined once for each way of splitting, so that the loop over cells tests for none. */
__attribute__((always_inline)) static inline void read_cells(Layer *layer, int32_t row,
                                                             RowReader reader, Split split) {
    const SectionSpec *spec = layer->spec;
    Value *values = layer->values[row];
    uint32_t filled = 0;
    uint32_t invalid = 0;
    uint32_t width = 0;
    for (; reader.at < reader.end; width++) {
        const Value value = section_spec_value(spec, next_cell(&reader, split));
        if (width >= MAX_SIDE)
            continue;
        values[width] = value;
        filled |= (uint32_t)(value != VALUE_NONE) << width;
        if (value == VALUE_INVALID)
            invalid |= 1U << width;
    }
    layer->filled.rows[row] = filled & ~invalid;
    layer->invalid.rows[row] = invalid;
    layer->rows[row].width = width;
    layer->rows[row].wrong_separator = reader.wrong_separator && invalid == 0;
}

static void read_row(Layer *layer, int32_t row, Slice line, bool one_column) {
    const RowReader reader = row_reader(line, layer->spec->packed, one_column);
    if (reader.split == SPLIT_CHARACTERS)
        read_cells(layer, row, reader, SPLIT_CHARACTERS);
    else if (reader.split == SPLIT_AT_COMMAS)
        read_cells(layer, row, reader, SPLIT_AT_COMMAS);
    else
        read_cells(layer, row, reader, reader.split);
}

static void copy_row(Layer *layer, int32_t to, int32_t from) {
    layer->rows[to] = layer->rows[from];
    layer->filled.rows[to] = layer->filled.rows[from];
    layer->invalid.rows[to] = layer->invalid.rows[from];
    memcpy(layer->values[to], layer->values[from], sizeof layer->values[to]);
}

void grid_read(Layer *layer, Arena *arena, bool one_column) {
    layer->row_count = (int32_t)layer->section->line_count;
    int32_t row = MIN(layer->row_count, MAX_SIDE);
    layer->rows = arena_alloc(arena, (size_t)row * sizeof *layer->rows);
    layer->values = arena_alloc(arena, (size_t)row * sizeof *layer->values);
    layer->narrowest = UINT32_MAX;
    /* Most rows repeat one above them: the last, or the last that was blank. */
    int32_t model = -1;
    FOR_EACH_LINE (line, layer->section) {
        if (--row < 0)
            break;
        if (model >= 0 && slice_equal(token_text(line), token_text(layer->rows[model].line)))
            copy_row(layer, row, model);
        else
            read_row(layer, row, token_text(line), one_column);
        layer->rows[row].line = line;
        if (model < 0 || layer->filled.rows[row] == 0 || layer->filled.rows[model] != 0)
            model = row;
        layer->narrowest = MIN(layer->narrowest, layer->rows[row].width);
        layer->widest = MAX(layer->widest, layer->rows[row].width);
    }
}

void grid_fit(Layer *layer, int32_t rows, int32_t cols) {
    uint32_t unknown = 0;
    for (int32_t r = 0; r < MIN(layer->row_count, MAX_SIDE); r++) {
        GridRow *row = &layer->rows[r];
        const bool fits = row->width == (uint32_t)cols;
        if (!fits || layer->row_count != rows)
            layer->filled.rows[r] = layer->invalid.rows[r] = 0;
        row->wrong_separator &= fits;
        layer->wrong_separator |= row->wrong_separator;
        layer->unknown.rows[r] = fits ? layer->invalid.rows[r] : UINT32_MAX;
        unknown |= layer->unknown.rows[r];
    }
    if (layer->row_count != rows)
        memset(&layer->unknown, 0xFF, sizeof layer->unknown);
    layer->whole = unknown == 0 && layer->row_count == rows;
}

static size_t split_row(RowReader reader, Slice cells[MAX_SIDE]) {
    size_t count = 0;
    for (; reader.at < reader.end; count++) {
        const Slice cell = next_cell(&reader, reader.split);
        if (count < MAX_SIDE)
            cells[count] = cell;
    }
    return count;
}

size_t grid_split_line(Slice line, Slice cells[MAX_SIDE]) {
    return split_row(row_reader(line, false, false), cells);
}

Slice grid_cell_text(const Layer *layer, Cell cell, int32_t cols) {
    Slice cells[MAX_SIDE];
    const Slice line = token_text(layer->rows[cell.row].line);
    return split_row(row_reader(line, layer->spec->packed, cols == 1), cells) > (size_t)cell.col
               ? cells[cell.col]
               : line;
}

Slice grid_repaired_row(Arena *arena, const Layer *layer, const GridRow *row) {
    char *text = arena_alloc(arena, row->line->size);
    size_t size = 0;
    for (const char *at = row->line->data; at < row->line->data + row->line->size; at++)
        if (!layer->spec->packed || !separator_at(at))
            text[size++] = (char)(*at == ';' ? ',' : *at);
    return (Slice){text, size};
}
