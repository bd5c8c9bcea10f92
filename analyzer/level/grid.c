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

/* Decides how a line is split from the separators that it has: at commas, else at blanks, else into
 * single characters. A packed grid is always split into characters. */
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
static inline Slice next_cell(RowReader *reader) {
    const Split split = reader->split;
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

/* Takes the cells that are one valid character each, `stride` bytes apart, if the line is all such.
 * It is the common spelling, and needs no splitting. */
static inline bool read_even_row(Layer *layer, int32_t row, Slice line, size_t stride) {
    const uint32_t width = (uint32_t)((line.size + stride - 1) / stride);
    if (width > MAX_SIDE || (line.size - 1) % stride != 0)
        return false;
    const Value *meanings = layer->spec->by_character;
    Value *values = layer->values[row];
    uint32_t filled = 0;
    for (size_t col = width; col-- > 0;) {
        const Value value = meanings[(uint8_t)line.data[col * stride]];
        if (value == VALUE_INVALID ||
            (stride == 2 && col > 0 && line.data[col * stride - 1] != ','))
            return false;
        values[col] = value;
        filled = filled * 2 + (value != VALUE_NONE);
    }
    layer->filled.rows[row] = filled;
    layer->rows[row].width = width;
    layer->rows[row].wrong_separator = false;
    return true;
}

/* Cells past the limit are counted but not kept, so that the message can give the row's true
 * width. */
static void read_any_row(Layer *layer, int32_t row, Slice line, bool one_column) {
    RowReader reader = row_reader(line, layer->spec->packed, one_column);
    uint32_t width = 0;
    for (; reader.at < reader.end; width++) {
        const Value value = section_spec_value(layer->spec, next_cell(&reader));
        if (width >= MAX_SIDE)
            continue;
        layer->values[row][width] = value;
        if (value != VALUE_NONE)
            cells_add(value == VALUE_INVALID ? &layer->invalid : &layer->filled,
                      (Cell){row, (int32_t)width});
    }
    layer->rows[row].width = width;
    layer->rows[row].wrong_separator = reader.wrong_separator && layer->invalid.rows[row] == 0;
    layer->irregular |= reader.wrong_separator || layer->invalid.rows[row] != 0;
}

/* Tries the two even spellings first, `0,1,2` and `012`. */
static void read_row(Layer *layer, int32_t row, Slice line, bool one_column) {
    const bool packed = layer->spec->packed;
    const bool commas = !packed && line.size > 1 && line.data[1] == ',';
    if (commas && read_even_row(layer, row, line, 2))
        return;
    if (!commas && (packed || !one_column) && read_even_row(layer, row, line, 1))
        return;
    read_any_row(layer, row, line, one_column);
}

void grid_read(Layer *layer, Arena *arena, bool one_column) {
    layer->row_count = (int32_t)layer->section->line_count;
    const int32_t count = MIN(layer->row_count, MAX_SIDE);
    GridRow *const rows = layer->rows =
        arena_alloc(arena, (size_t)count * (sizeof *layer->rows + sizeof *layer->values));
    layer->values = (void *)(rows + count);
    layer->narrowest = UINT32_MAX;
    int32_t index = 0;
    for (const Token *line = layer->section->body; index < count; line++) {
        if (line->type == TOKEN_COMMENT)
            continue;
        const int32_t row = grid_row_of_line(layer, index++);
        rows[row].line = line;
        read_row(layer, row, token_text(line), one_column);
        layer->narrowest = MIN(layer->narrowest, rows[row].width);
        layer->widest = MAX(layer->widest, rows[row].width);
    }
}

/* A row of the wrong width is unknown as a whole, since nothing says which cell is missing. With
 * the wrong number of rows, the whole grid is. */
void grid_fit(Layer *layer, int32_t rows, int32_t cols) {
    assert(rows <= MAX_SIDE && cols <= MAX_SIDE);
    layer->whole = !layer->irregular && layer->row_count == rows &&
                   layer->narrowest == (uint32_t)cols && layer->widest == (uint32_t)cols;
    if (layer->whole)
        return;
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

/* Returns the number of cells, which may be more than it can store. */
static size_t split_row(RowReader reader, Slice cells[MAX_SIDE]) {
    size_t count = 0;
    for (; reader.at < reader.end; count++) {
        const Slice cell = next_cell(&reader);
        if (count < MAX_SIDE)
            cells[count] = cell;
    }
    return count;
}

size_t grid_split_line(Slice line, Slice cells[MAX_SIDE]) {
    return split_row(row_reader(line, false, false), cells);
}

/* A cell's place in the text is not stored. It is found by splitting the line again. */
Slice grid_cell_text(const Layer *layer, Cell cell, int32_t cols) {
    Slice cells[MAX_SIDE];
    const Slice line = token_text(layer->rows[cell.row].line);
    const size_t count = split_row(row_reader(line, layer->spec->packed, cols == 1), cells);
    /* In a row that is too short, the whole line stands for the missing cell. */
    return (size_t)cell.col < count ? cells[cell.col] : line;
}

/* A packed row loses its separators, and any other gets commas for its semicolons. */
Slice grid_repaired_row(Arena *arena, const Layer *layer, const GridRow *row) {
    char *text = arena_alloc(arena, row->line->size);
    size_t size = 0;
    for (const char *at = row->line->data; at < row->line->data + row->line->size; at++)
        if (!layer->spec->packed || !separator_at(at))
            text[size++] = (char)(*at == ';' ? ',' : *at);
    return (Slice){text, size};
}
